#pragma once

#include "core/model/series.h"
#include "core/model/time.h"

#include <optional>

namespace droll {

/// How a practice take compares with the reference, in moments that a rater can go and look at.
struct PracticeFeedback {
    enum class Verdict : std::uint8_t {
        Matched,
        Missed,    ///< The reference moved and the rater did not.
        Elsewhere, ///< Both moved, in different directions.
        Extra,     ///< The rater moved and the reference did not.
    };
    struct Moment {
        TimeRange span;
        Verdict verdict;
    };

    std::vector<Moment> moments; ///< In order of time.

    [[nodiscard]] std::size_t count(Verdict verdict) const;
};

/// A moment is a stretch in which a take stays off-centre in one direction. The other take answers it if it moves
/// within a second and a half of it, since no two people react equally fast. Time that either lacks is left out.
[[nodiscard]] PracticeFeedback comparePractice(const Frames& take, const Frames& reference, FrameRate rate);

} // namespace droll
