#include "core/capture/practice.h"

#include <algorithm>

namespace droll {
namespace {

constexpr double clearMove = 0.2;
constexpr double allowanceSeconds = 1.5;

struct FrameSpan {
    std::size_t first;
    std::size_t past;
};

/// The dot product over the dimensions that both have; positive where they point to the same side.
double alignment(const Point& a, const Point& b) {
    const auto product = [&](std::size_t d) { return isMissing(a[d] * b[d]) ? 0 : a[d] * b[d]; };
    return product(0) + product(1);
}

bool movedClearly(const Point& point) {
    return alignment(point, point) >= clearMove * clearMove;
}

/// Within 60 degrees, so that a neighbouring quadrant is told from the right one.
bool sameDirection(const Point& a, const Point& b) {
    return alignment(a, b) > 0.5 * std::sqrt(alignment(a, a) * alignment(b, b));
}

std::vector<FrameSpan> movesOf(const Frames& frames) {
    std::vector<FrameSpan> moves;
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        if (!movedClearly(frames[frame])) {
            continue;
        }
        if (moves.empty() || moves.back().past != frame || !sameDirection(frames[moves.back().first], frames[frame])) {
            moves.push_back({frame, frame});
        }
        moves.back().past = frame + 1;
    }
    return moves;
}

/// How `other` answers a move of `mover`; empty if it has not rated that time.
std::optional<PracticeFeedback::Verdict> answerTo(FrameSpan move, const Frames& mover, const Frames& other,
                                                  std::size_t allowance) {
    using Verdict = PracticeFeedback::Verdict;
    std::optional<Verdict> verdict;
    const std::size_t past = std::min(other.size(), move.past + allowance);
    for (std::size_t frame = move.first - std::min(move.first, allowance); frame < past; ++frame) {
        const Point& nearest = mover[std::clamp(frame, move.first, move.past - 1)];
        if (movedClearly(other[frame])) {
            if (sameDirection(nearest, other[frame])) {
                return Verdict::Matched;
            }
            verdict = Verdict::Elsewhere;
        } else if (!verdict && move.first <= frame && frame < move.past && !isMissing(other[frame])) {
            verdict = Verdict::Missed;
        }
    }
    return verdict;
}

} // namespace

std::size_t PracticeFeedback::count(Verdict verdict) const {
    return std::ranges::count(moments, verdict, &Moment::verdict);
}

PracticeFeedback comparePractice(const Frames& take, const Frames& reference, FrameRate rate) {
    using Verdict = PracticeFeedback::Verdict;
    const std::size_t allowance = rate.framesIn(allowanceSeconds);
    const auto timeOf = [&](FrameSpan move) { return TimeRange{rate.startOf(move.first), rate.startOf(move.past)}; };
    PracticeFeedback feedback;
    for (const FrameSpan move : movesOf(reference)) {
        if (const std::optional<Verdict> verdict = answerTo(move, reference, take, allowance)) {
            feedback.moments.push_back({timeOf(move), *verdict});
        }
    }
    for (const FrameSpan move : movesOf(take)) {
        if (answerTo(move, take, reference, allowance) == Verdict::Missed) {
            feedback.moments.push_back({timeOf(move), Verdict::Extra});
        }
    }
    std::ranges::stable_sort(feedback.moments, {}, [](const PracticeFeedback::Moment& m) { return m.span.start; });
    return feedback;
}

} // namespace droll
