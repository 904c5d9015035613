#pragma once

#include "core/formats/timed_text.h"
#include "core/model/transcript.h"

namespace droll {

/// An SRT, WebVTT, TextGrid or ELAN file, read as a transcript.
class TranscriptFile {
public:
    /// Such as "*.srt".
    [[nodiscard]] static QStringList namePatterns();

    /// Throws Error if it cannot be read, or holds no text.
    explicit TranscriptFile(const QString& path);

    /// The video as the file or its name has it.
    [[nodiscard]] const QString& video() const { return file_.video; }
    /// Those that hold text. Subtitles have one, with an empty name.
    [[nodiscard]] QStringList tiers() const { return tierNames(file_.tiers); }
    /// The tier that looks most like speech, and those of its kind that take turns with it, as speakers do.
    [[nodiscard]] QStringList likelyTiers() const;

    /// Of the named tiers together, or with none of the likely ones. Subtitles ignore the names.
    /// Throws Error for a tier that it lacks.
    [[nodiscard]] Transcript transcript(const QStringList& tiers = {}) const;

private:
    QString path_;
    bool subtitles_ = false;
    TimedTextFile file_;
};

} // namespace droll
