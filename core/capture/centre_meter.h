#pragma once

#include "core/capture/input_sample.h"

namespace droll {

/// Finds where a stick rests, from the samples of a countdown. Only a stretch in which the stick lay still near its
/// calibrated centre counts, and of several the nearest, so that a stick held over is not taken for one at rest.
class CentreMeter {
public:
    explicit CentreMeter(const Calibration& known = {}) : known_(known) {}

    void add(const InputSample& sample);
    /// The known calibration with the measured centre; empty if the stick never came to rest.
    [[nodiscard]] std::optional<Calibration> result() const;

private:
    struct Stretch {
        WallTime from;
        WallTime until;
        RawAxes first;
        std::array<double, mostDimensions> sums{};
        int count = 0;

        [[nodiscard]] double mean(std::size_t d) const { return sums[d] / count; }
    };

    /// How far from the known centre it lies, as a share of the throw.
    [[nodiscard]] double offset(const Stretch& stretch) const;
    [[nodiscard]] std::optional<Stretch> best() const;

    Calibration known_;
    std::optional<Stretch> present_;
    std::optional<Stretch> bestEarlier_;
};

} // namespace droll
