#include "core/learning/text_heads.h"

#include "core/learning/network_member.h"
#include "core/learning/text_networks.h"
#include "core/networks/network.h"

#include <numeric>

namespace droll {

TextHeads::TextHeads(QString design, const std::vector<FeatureMatrix>& parts, const TunedInputs& tuned,
                     std::vector<float> labels, QString device)
    : design_(std::move(design)), tuned_(tuned), device_(std::move(device)) {
    dataset_.task = "humor";
    dataset_.targets = {dataset_.task};
    dataset_.subjects = {{}};
    dataset_.labels = std::move(labels);
    for (const FeatureMatrix& part : parts) {
        dataset_.modalities.push_back({{}, part.width()});
    }
    // To the trainer a text is a clip of one frame.
    for (std::size_t text = 0; text < dataset_.labels.size(); ++text) {
        Dataset::Clip clip{0, {}, {}, {}, 1, {}, {text, 1}};
        for (const FeatureMatrix& part : parts) {
            clip.features.push_back(part.slice(text, 1));
        }
        dataset_.clips.push_back(std::move(clip));
        dataset_.windows.push_back({text, {0, 1}, {}});
    }
}

FittedMember TextHeads::fit(const Indices& texts, int epochs, int seed, WorkPool& pool, const Job& job,
                            const std::function<void(int)>& onEpoch) const {
    const RunSettings settings{.model = design_,
                               .features = {},
                               .values = {{"epochs", {static_cast<double>(epochs)}},
                                          {"patience", {0}},
                                          {"batch", {64}},
                                          {"learning-rate", {3e-4}},
                                          {"weight-decay", {0.1}}}};
    const FitContext context{
        {dataset_, settings, torchDevice(device_), job, textNetworkMaker(design_, dataset_, tuned_)},
        0,
        seed,
        pool,
        [&](const EpochReport& report) { onEpoch(report.epoch); }};
    FittedMember head{design_, design_, Indices(dataset_.modalities.size())};
    std::iota(head.modalities.begin(), head.modalities.end(), 0);
    return fitNetwork(context, head, {texts, {}, texts});
}

Series TextHeads::logits(const FittedMember& head, const Indices& texts, const Job& job) const {
    if (head.modalities.size() != dataset_.modalities.size() ||
        std::ranges::any_of(head.modalities,
                            [&](std::size_t modality) { return modality >= head.modalities.size(); })) {
        throw damagedModel();
    }
    const RunSettings settings{.model = design_, .features = {}};
    const ModelContext context{dataset_, settings, torchDevice(device_), job,
                               textNetworkMaker(design_, dataset_, tuned_)};
    Series logits;
    for (const double probability : applyNetwork(context, head, texts)) {
        // Nearer to 1 a float has no digits left.
        const double bounded = std::clamp(probability, 1e-6, 1 - 1e-6);
        logits.push_back(std::log(bounded / (1 - bounded)));
    }
    return logits;
}

} // namespace droll
