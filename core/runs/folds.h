#pragma once

#include "core/model/series.h"
#include "core/runs/training_run.h"

// Who may see which clips. Lists of clips and windows are rising indices of a Dataset's.
namespace droll {

using Indices = std::vector<std::size_t>;

/// The labelled clips that a job may learn from. No held-out subject has any part in making it.
struct ClipSplit {
    Indices training;
    Indices validation; ///< Empty where there are too few clips to spare any.
    Indices whole;      ///< What to train on without validation.

    [[nodiscard]] ClipSplit without(const Indices& clips) const;
};

/// Validation is devel under partition, else a fifth of the clips with a positive label and a fifth of the others.
[[nodiscard]] ClipSplit splitClips(const Dataset& dataset, const RunJob& job);
[[nodiscard]] Indices predictedClips(const Dataset& dataset, const RunJob& job);
/// Deals the clips into up to `count` groups: by subject, or one by one if they are all of one subject.
[[nodiscard]] std::vector<Indices> innerFolds(const Dataset& dataset, const Indices& clips, std::size_t count,
                                              std::uint64_t seed);

[[nodiscard]] Indices windowsOfClips(const Dataset& dataset, const Indices& clips);
[[nodiscard]] Indices labelledWindows(const Dataset& dataset, const Indices& clips, std::size_t target);
[[nodiscard]] bool labelsVary(const Dataset& dataset, const Indices& clips, std::size_t target);

/// The AUC, or Pearson's r for a trait, of one value per window, over those that have a label. Missing if undefined.
[[nodiscard]] double scoreWindows(const Dataset& dataset, const Indices& windows, std::size_t target,
                                  const Series& values);

} // namespace droll
