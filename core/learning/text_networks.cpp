#include "core/learning/text_networks.h"

#include "core/learning/tuned_layers.h"
#include "core/networks/layers.h"
#include "core/networks/network.h"

namespace droll {
namespace {

/// Linear layers with ReLU, and dropout after the first.
class DenseStack {
public:
    DenseStack(Parameters& parameters, const QString& name, const std::vector<std::int64_t>& widths, double share)
        : share_(share) {
        for (std::size_t layer = 1; layer < widths.size(); ++layer) {
            layers_.emplace_back(parameters, name, widths[layer - 1], widths[layer]);
        }
    }

    [[nodiscard]] Tensor operator()(Tensor rows, bool training) const {
        for (const Linear& layer : layers_) {
            rows = droll::dropout(layer(rows).relu(), share_, training && &layer == &layers_.front());
        }
        return rows;
    }

private:
    std::vector<Linear> layers_;
    double share_;
};

/// One hidden layer over the means of several of the encoder's layers.
class LayersHead : public Network {
public:
    LayersHead(std::int64_t width, at::Device device)
        : Network(device), hidden_(parameters, "hidden", {width, 256}, 0.5), score_(parameters, 256, 0) {}

    Output forward(const Batch& batch, bool training) override {
        return {score_(hidden_(droll::dropout(sideBySide(batch.frames), 0.2, training), training), training)};
    }

private:
    DenseStack hidden_;
    ScoreHead score_;
};

/// ColBERT (Annamoradnejad and Zoghi 2020), and with linguistic features LOLgorithm.
class ColbertHead : public Network {
public:
    static constexpr std::int64_t joined = 64 + 8 * colbertSentences;

    ColbertHead(std::int64_t width, std::int64_t featureWidth, const TunedInputs& tuned, at::Device device)
        : Network(device), top_(parameters, "top",
                                featureWidth == 0 ? std::vector<std::int64_t>{joined, 512, 256}
                                                  : std::vector<std::int64_t>{2 * joined, 128, 64, 512, 256},
                                0.2),
          score_(parameters, 256, 0) {
        branches_.emplace_back(parameters, "whole", std::vector<std::int64_t>{width, 256, 64}, 0.2);
        for (std::size_t sentence = 0; sentence < colbertSentences; ++sentence) {
            branches_.emplace_back(parameters, "sentence", std::vector<std::int64_t>{width, 32, 8}, 0.3);
        }
        if (featureWidth > 0) {
            branches_.emplace_back(parameters, "features", std::vector<std::int64_t>{featureWidth, joined}, 0.2);
        }
        if (tuned.layers > 0) {
            tuned_.emplace(parameters, tuned);
        }
    }

    Output forward(const Batch& batch, bool training) override {
        std::vector<Tensor> parts = tuned_ ? tuned_->meansOf(batch.numbers, training) : std::vector<Tensor>();
        parts.insert(parts.end(), batch.frames.begin(), batch.frames.end());
        for (std::size_t part = 0; part < parts.size(); ++part) {
            parts[part] = branches_[part](parts[part], training);
        }
        return {score_(top_(sideBySide(parts), training), training)};
    }

private:
    DenseStack top_;
    ScoreHead score_;
    std::vector<DenseStack> branches_;
    std::optional<TunedLayers> tuned_;
};

} // namespace

NetworkMaker textNetworkMaker(const QString& design, const Dataset& dataset, const TunedInputs& tuned) {
    return [&](at::Device device) -> std::unique_ptr<Network> {
        const std::vector<FeatureKind>& parts = dataset.modalities;
        const auto width = static_cast<std::int64_t>(tuned.layers > 0 ? tuned.model.width : parts.front().width);
        if (design == "layers") {
            return std::make_unique<LayersHead>(width * std::ssize(parts), device);
        }
        return std::make_unique<ColbertHead>(width, design == "lolgorithm" ? parts.back().width : 0, tuned, device);
    };
}

} // namespace droll
