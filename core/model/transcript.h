#pragma once

#include "core/model/time.h"

#include <QString>

#include <cstdint>
#include <vector>

namespace droll {

struct SpokenWord {
    QString text; ///< As written, with its punctuation and without spaces.
    /// The narrowest span known to hold it, never empty. The words of a subtitle all have that subtitle's span.
    TimeRange time;

    bool operator==(const SpokenWord&) const = default;
};

struct Sentence {
    /// Never empty. Where a sentence starts or ends inside a subtitle, the time is estimated from the letters.
    TimeRange time;
    std::vector<SpokenWord> words; ///< One at least.

    [[nodiscard]] QString text() const;
    bool operator==(const Sentence&) const = default;
};

/// What is said in one video.
struct Transcript {
    enum class Origin : std::uint8_t { Imported, Transcribed, Aligned };

    Origin origin = Origin::Imported;
    QString source = {};                  ///< The imported file's name, or the speech model's.
    std::vector<Sentence> sentences = {}; ///< Sorted by start. They overlap where two people speak at once.

    /// A sentence a line.
    [[nodiscard]] QString text() const;
    [[nodiscard]] std::vector<SpokenWord> words() const;
    bool operator==(const Transcript&) const = default;
};

/// The words of a text that is spoken within the span; all of them get that span.
[[nodiscard]] std::vector<SpokenWord> wordsWithin(const QString& text, TimeRange span);

/// Groups words, which are in the order of their starts. Punctuation ends a sentence; where the text has none, pauses
/// do.
[[nodiscard]] std::vector<Sentence> splitSentences(const std::vector<SpokenWord>& words);

/// Each word's own time, or for words that share a span, their part of it by their letters.
[[nodiscard]] std::vector<TimeRange> estimatedTimes(const std::vector<SpokenWord>& words);

} // namespace droll
