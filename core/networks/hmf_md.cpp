#include "core/networks/designs.h"
#include "core/networks/layers.h"
#include "core/networks/sequences.h"
#include "core/tensors/recurrent.h"

#include <algorithm>
#include <optional>

namespace droll {
namespace {

/// Xu et al. 2022, "Hybrid Multimodal Fusion for Humor Detection", equations 1 to 7.
class HmfNetwork : public Network {
public:
    enum class Kind : std::uint8_t { BiLstm, FirstStage, SecondStage };

    HmfNetwork(const NetworkShape& shape, Kind kind, at::Device device)
        : Network(device), lstm_(parameters, "lstm",
                                 {Recurrent::Cell::Lstm, summedWidth(shape) + scoreCount(shape, kind), shape.hidden,
                                  shape.layers, true, innerDropout}),
          head_(parameters, 2 * shape.hidden, shape.dropout) {
        if (kind != Kind::BiLstm) {
            ofFrames_.reserve(shape.widths.size());
            for (const std::int64_t width : shape.widths) {
                ofFrames_.emplace_back(parameters, "transformer", layerShape(width, shape.heads));
            }
        }
        if (kind == Kind::SecondStage) {
            ofScores_.emplace(parameters, "scores", layerShape(scoreCount(shape, kind), shape.heads));
        }
    }

    Output forward(const Batch& batch, bool training) override {
        if (ofFrames_.empty()) {
            return {head_(lstm_(sideBySide(batch.frames), batch.windows, training).finals, training)};
        }
        const std::vector<Stretch> windows = endToEnd(batch.windows);
        const std::vector<Stretch> seen = wholeSequences(batch.windows);
        std::vector<Tensor> streams(ofFrames_.size());
        for (std::size_t input = 0; input < ofFrames_.size(); ++input) {
            const Tensor steps = stepsOf(batch.frames[input], batch.windows);
            streams[input] = ofFrames_[input](steps, batch.frames[input], seen, training) + steps;
        }
        if (ofScores_) {
            // A window's scores are the same at all its steps. Positions give attention something to tell apart.
            const Tensor steps = repeatedOver(batch.scores, windows);
            const Tensor placed = steps + sinusoidalPositions(windows, steps.size(1)).to(steps.device());
            streams.push_back((*ofScores_)(placed, placed, wholeSequences(windows), training) + steps);
        }
        return {head_(lstm_(sideBySide(streams), windows, training).finals, training)};
    }

private:
    static constexpr double innerDropout = 0.2;

    static std::int64_t scoreCount(const NetworkShape& shape, Kind kind) {
        return kind == Kind::SecondStage ? static_cast<std::int64_t>(shape.widths.size()) : 0;
    }

    /// The residual makes a layer as wide as its features. The paper gives no inner widths. These are capped, since
    /// 1,024 features would otherwise take 8 million weights, for some 30,000 windows.
    static TransformerLayer::Shape layerShape(std::int64_t width, int heads) {
        constexpr std::int64_t widest = 128;
        const std::int64_t inner = std::min(width, widest);
        return {width, (inner + heads - 1) / heads * heads, heads, std::min(4 * width, widest), innerDropout};
    }

    std::vector<TransformerLayer> ofFrames_;
    std::optional<TransformerLayer> ofScores_;
    Recurrent lstm_;
    ScoreHead head_;
};

} // namespace

std::unique_ptr<Network> makeHmfBiLstm(const NetworkShape& shape, at::Device device) {
    return std::make_unique<HmfNetwork>(shape, HmfNetwork::Kind::BiLstm, device);
}

std::unique_ptr<Network> makeHmfFirstStage(const NetworkShape& shape, at::Device device) {
    return std::make_unique<HmfNetwork>(shape, HmfNetwork::Kind::FirstStage, device);
}

std::unique_ptr<Network> makeHmfSecondStage(const NetworkShape& shape, at::Device device) {
    return std::make_unique<HmfNetwork>(shape, HmfNetwork::Kind::SecondStage, device);
}

} // namespace droll
