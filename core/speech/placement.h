#pragma once

#include "core/model/job.h"
#include "core/speech/letter_costs.h"

namespace droll::speech {

struct Placement {
    RowRange rows;      ///< From the word's first letter to its last. Empty if it was not found.
    bool clear = false; ///< The model heard it, or something close.
};

/// The likeliest places of the words within the rows, in their order. Words that were never said are left out, and
/// speech that the text lacks is passed over. It takes 64 MB at most: a longer stretch is halved first.
[[nodiscard]] std::vector<Placement> placeWords(std::span<const Spelling> words, const LetterCosts& costs,
                                                RowRange rows, const Job& job = {});

} // namespace droll::speech
