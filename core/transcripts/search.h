#pragma once

#include "core/model/transcript.h"

namespace droll {

struct TranscriptHit {
    TimeRange time;       ///< Of the words found; estimated inside a subtitle.
    std::size_t sentence; ///< The index of the one where they begin.
    qsizetype offset;     ///< Of the first of them in that sentence's text.
};

/// A transcript that is ready to be searched. Any thread may read it.
class TranscriptIndex {
public:
    explicit TranscriptIndex(const Transcript& transcript);

    /// Finds a phrase or a part of a word, also across sentences, whatever its letter case, accents and punctuation.
    /// In the transcript's order, with one hit for a word at most.
    [[nodiscard]] std::vector<TranscriptHit> find(const QString& phrase) const;

private:
    QString folded_;
    std::vector<qsizetype> starts_; ///< Of each word in `folded_`.
    std::vector<TranscriptHit> words_;
};

} // namespace droll
