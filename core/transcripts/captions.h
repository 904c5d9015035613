#pragma once

#include "core/model/transcript.h"

#include <QByteArray>
#include <QStringList>

namespace droll {

struct Caption {
    TimeRange time;
    QString text;

    bool operator==(const Caption&) const = default;
};

/// The transcript in pieces of two lines, sorted by start: its subtitles where it came from some, else its sentences.
[[nodiscard]] std::vector<Caption> captionsOf(const Transcript& transcript);

/// "srt", "vtt" and "txt", which are their files' extensions too.
[[nodiscard]] QStringList transcriptFormats();
/// UTF-8, in one of these formats.
[[nodiscard]] QByteArray transcriptBytes(const Transcript& transcript, const QString& format);

} // namespace droll
