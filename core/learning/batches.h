#pragma once

#include "core/learning/fit_context.h"
#include "core/networks/network.h"
#include "core/runs/feature_scaler.h"

namespace droll {

/// Fits a scaler for each modality of the member on these clips, and adds them to its arrays.
void fitScalers(FittedMember& member, const Dataset& dataset, const Indices& clips);

/// Gathers one member's batches straight from a dataset's features, and scales them on the way.
class BatchMaker {
public:
    /// `stageScores` is for HMF-MD's second stage: by modality, then by window of the dataset. It must outlive this.
    BatchMaker(const ModelContext& context, const FittedMember& member, const ModelOutputs& stageScores);

    /// The smallest parts that a batch is made of, as stretches of `windows`: one each, or those of one clip.
    [[nodiscard]] std::vector<Stretch> unitsOf(const Indices& windows) const;
    /// The windows of each batch, which takes `size` units as they come, or fewer if they are long clips.
    [[nodiscard]] std::vector<Indices> trainingBatches(const Indices& windows, const std::vector<Stretch>& units,
                                                       std::size_t size) const;
    /// Cuts windows into batches that are quick to predict.
    [[nodiscard]] std::vector<Indices> batchesOf(const Indices& windows) const;

    /// Windows that follow each other in a clip share their rows.
    [[nodiscard]] Batch gather(const Indices& windows) const;

private:
    [[nodiscard]] std::vector<Indices> packUnits(const Indices& windows, const std::vector<Stretch>& units,
                                                 std::size_t mostUnits, std::size_t mostRows) const;

    const Dataset& dataset_;
    at::Device device_;
    bool readsClips_;
    Indices modalities_;
    std::vector<FeatureScaler> scalers_;
    const ModelOutputs& stageScores_;
};

} // namespace droll
