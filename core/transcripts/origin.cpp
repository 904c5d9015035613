#include "core/transcripts/origin.h"

#include "core/model/text.h"

namespace droll {

QString originText(const Transcript& transcript) {
    const QString text = transcript.origin == Transcript::Origin::Imported      ? Tr::tr("imported from %1")
                         : transcript.origin == Transcript::Origin::Transcribed ? Tr::tr("transcribed by %1")
                                                                                : Tr::tr("corrected, aligned by %1");
    return text.arg(transcript.source);
}

} // namespace droll
