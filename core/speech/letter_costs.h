#pragma once

#include "core/speech/speller.h"

#include <limits>

namespace droll::speech {

/// Rows first..end−1 of LetterCosts.
struct RowRange {
    std::size_t first = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end - first; }
};

/// How badly each letter of a text fits each step of a sound, in a byte: an hour takes some 7 MB. A cost is how much
/// less likely the letter is than the step's likeliest symbol. Rows count the steps that were added.
class LetterCosts {
public:
    /// The cost of being e times less likely.
    static constexpr int unit = 10;

    LetterCosts(const CtcAlphabet& alphabet, const std::vector<Spelling>& text);

    /// Steps come in order, and some may be left out.
    void add(std::int64_t step, std::span<const float> logProbabilities);

    [[nodiscard]] std::size_t rows() const { return steps_.size(); }
    [[nodiscard]] std::int64_t stepOf(std::size_t row) const { return steps_[row]; }
    /// The first row at or after the step; rows() if there is none.
    [[nodiscard]] std::size_t rowFrom(std::int64_t step) const;

    /// Those whose likeliest symbol is a letter.
    [[nodiscard]] std::vector<std::size_t> rowsWithLetters(RowRange rows) const;

    /// The column is one of the text's.
    [[nodiscard]] int ofLetter(std::size_t row, std::size_t column) const {
        return costs_[row * width_ + places_[column]];
    }
    /// Of the blank or the word delimiter, whichever fits better.
    [[nodiscard]] int ofNoLetter(std::size_t row) const { return costs_[row * width_]; }

private:
    static constexpr std::size_t unused = std::numeric_limits<std::size_t>::max();

    std::vector<std::size_t> places_; ///< In a row, by column.
    std::size_t width_ = 1;
    std::vector<std::uint8_t> costs_;
    std::vector<std::int64_t> steps_;
};

} // namespace droll::speech
