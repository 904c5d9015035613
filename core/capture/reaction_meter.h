#pragma once

#include "core/capture/input_sample.h"
#include "core/model/time.h"

#include <mutex>
#include <random>

namespace droll {

/// The reaction test: a target appears at a pole after a random wait, and the rater moves towards it. A trial's time
/// runs from the painting of the target until the rating is a fifth of the way there. A trial that is answered too
/// early to be a reaction, wrongly or not at all is repeated. Any thread may call anything.
class ReactionMeter {
public:
    static constexpr std::size_t trials = 6;

    ReactionMeter(std::size_t dimensions, unsigned seed) : dimensions_(dimensions), random_(seed) {}

    void sample(const InputSample& sample);
    /// The pole to show, if any.
    [[nodiscard]] std::optional<Point> target() const;
    /// Starts the trial's watch, the first time that it is called for a target.
    void targetPainted(WallTime at);

    [[nodiscard]] std::size_t trialsDone() const;
    /// The median, once all trials are done.
    [[nodiscard]] std::optional<Time> result() const;

private:
    void answer(const Point& rating, WallTime at);

    mutable std::mutex mutex_;
    std::size_t dimensions_;
    std::mt19937 random_;
    std::optional<WallTime> targetDue_; ///< Set while the rater rests at the centre.
    std::optional<Point> target_;
    std::optional<WallTime> paintedAt_;
    std::vector<Time> times_;
};

} // namespace droll
