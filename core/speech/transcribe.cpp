#include "core/speech/transcribe.h"

#include "core/formats/decode.h"
#include "core/formats/table.h"
#include "core/model/error.h"
#include "core/model/text.h"
#include "core/speech/listening.h"
#include "core/transcripts/spoken_text.h"
#include "core/transcripts/transcript_file.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <iterator>

namespace droll {

std::vector<SpokenWord> transcribeSpeech(SpeechAudio& audio, const SpeechModel& model, const Job& job) {
    speech::Decoder decoder(model.alphabet);
    speech::listen(audio, model, std::bind_front(&speech::Decoder::add, &decoder), job, Tr::tr("Transcribing"));
    if (decoder.words().empty()) {
        throw Error(Tr::tr("No speech was heard in the sound."), {}, audio.path());
    }
    return speech::spokenTimesOf(decoder.words(), model, audio.duration());
}

Alignment alignText(SpeechAudio& audio, const QStringList& words, const SpeechModel& model, const Job& job) {
    speech::Aligner aligner(words, model, audio.duration());
    speech::listen(audio, model, std::bind_front(&speech::Aligner::add, &aligner), job, Tr::tr("Aligning the text"));
    return aligner.finish(job);
}

QStringList readWordsToAlign(const QString& path) {
    std::vector<SpokenWord> spoken;
    if (QDir::match(TranscriptFile::namePatterns(), QFileInfo(path).fileName())) {
        spoken = TranscriptFile(path).transcript().words();
    } else {
        QString text = QString::fromUtf8(decodeText(readFileBytes(path), path));
        spoken = wordsOfCues({TimedText{{}, text.replace('\r', '\n')}});
    }
    if (spoken.empty()) {
        throw Error(Tr::tr("The text has no words."), Tr::tr("Choose the file with what is said in the video."), path);
    }
    QStringList words;
    std::ranges::transform(spoken, std::back_inserter(words), &SpokenWord::text);
    return words;
}

} // namespace droll
