#pragma once

#include "core/model/features.h"

#include <random>

namespace droll {

/// Makes the rows of one simulated feature set. A few hidden causes, each with noise and an offset per subject, are
/// mixed into all columns, so that a model has to learn where the signals are. The same seeds give the same rows.
class FeatureSimulator {
public:
    /// `strengths` has, for each signal, how many standard deviations of the noise it stands out.
    FeatureSimulator(const QString& name, std::size_t width, std::vector<double> strengths, std::uint32_t seed);

    [[nodiscard]] const FeatureKind& kind() const { return kind_; }

    /// `shown` has whole rows of signals, each about −1..1. Each call draws new noise.
    [[nodiscard]] FeatureMatrix rows(std::uint32_t subject, std::span<const double> shown);

private:
    FeatureKind kind_;
    std::vector<double> strengths_;
    std::uint32_t seed_;
    std::mt19937 engine_;
    std::vector<double> mixing_; ///< By cause, then column.
};

} // namespace droll
