#pragma once

#include "core/model/job.h"
#include "core/speech/speller.h"

namespace droll::speech {

/// A word of the text that the model heard just so.
struct Anchor {
    std::size_t written = 0;
    std::size_t heard = 0;

    bool operator==(const Anchor&) const = default;
};

/// The phrases that both share in the same order, and that are too long to agree by chance. Both indices rise.
/// Memory grows with the sum of the two lengths, time with their product.
[[nodiscard]] std::vector<Anchor> findAnchors(const std::vector<Spelling>& written, const std::vector<Spelling>& heard,
                                              const Job& job = {});

} // namespace droll::speech
