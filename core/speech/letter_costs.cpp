#include "core/speech/letter_costs.h"

#include <algorithm>
#include <cmath>

namespace droll::speech {

LetterCosts::LetterCosts(const CtcAlphabet& alphabet, const std::vector<Spelling>& text)
    : places_(static_cast<std::size_t>(alphabet.symbols.size()), unused) {
    places_[alphabet.blank] = 0;
    if (const qsizetype delimiter = alphabet.symbols.indexOf(alphabet.wordDelimiter); delimiter >= 0) {
        places_[static_cast<std::size_t>(delimiter)] = 0;
    }
    for (const Spelling& word : text) {
        for (const std::size_t column : word) {
            if (places_[column] == unused) {
                places_[column] = width_++;
            }
        }
    }
}

void LetterCosts::add(std::int64_t step, std::span<const float> logProbabilities) {
    // Models are too sure of themselves, and one misheard letter must not outweigh a word.
    constexpr std::uint8_t highest = 10 * unit;
    const float likeliest = std::ranges::max(logProbabilities);
    costs_.resize(costs_.size() + width_, highest);
    const std::span<std::uint8_t> row = std::span(costs_).last(width_);
    for (std::size_t column = 0; column < places_.size(); ++column) {
        const float cost = (likeliest - logProbabilities[column]) * unit;
        if (places_[column] != unused && cost < row[places_[column]]) {
            row[places_[column]] = static_cast<std::uint8_t>(std::lround(cost));
        }
    }
    steps_.push_back(step);
}

std::size_t LetterCosts::rowFrom(std::int64_t step) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(steps_, step) - steps_.begin());
}

std::vector<std::size_t> LetterCosts::rowsWithLetters(RowRange rows) const {
    std::vector<std::size_t> found;
    for (std::size_t row = rows.first; row < rows.end; ++row) {
        if (ofNoLetter(row) > 0) {
            found.push_back(row);
        }
    }
    return found;
}

} // namespace droll::speech
