#pragma once

#include "core/model/time.h"

#include <QStringList>

#include <vector>

// Files of text with times, from which both clips and transcripts come. The readers throw Error for a bad file.
namespace droll {

struct TimedText {
    TimeRange time; ///< May be empty, and is negative where the file does not give it.
    QString text;
    qint64 line = 0;
    bool aligned = true; ///< False if the time is that of a longer stretch around it.
};

struct TextTier {
    QString name;
    std::vector<TimedText> entries = {}; ///< In the file's order.
    bool ownTimes = true; ///< False for an ELAN tier that is empty, or only refers to another's annotations.
};

struct TimedTextFile {
    QString video; ///< As the file or its name has it.
    std::vector<TextTier> tiers;
};

/// Throws Error for a file that is too large to be one of these.
void requireTimedTextSize(const QString& path);

[[nodiscard]] QStringList tierNames(const std::vector<TextTier>& tiers);
/// An exact match, or else one in other letter case. Null if there is none.
[[nodiscard]] const TextTier* findTier(const std::vector<TextTier>& tiers, const QString& name);

/// SRT or WebVTT, as one tier with no name. The texts keep their markup and line ends.
/// The video is the file's stem without a language such as ".en".
[[nodiscard]] TimedTextFile readSubtitles(const QString& path);
/// A time of a subtitle file, such as "00:01:02,500"; negative if it is none.
[[nodiscard]] Time subtitleTime(const QString& text);

[[nodiscard]] TimedTextFile readElan(const QString& path);

/// Praat's long or short text format. Point tiers are left out.
[[nodiscard]] TimedTextFile readTextGrid(const QString& path);

} // namespace droll
