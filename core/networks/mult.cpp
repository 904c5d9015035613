#include "core/networks/designs.h"
#include "core/networks/layers.h"
#include "core/networks/sequences.h"

#include <array>

namespace droll {
namespace {

/// Tsai et al. 2019, "Multimodal Transformer for Unaligned Multimodal Language Sequences", on windows.
class MultNetwork : public Network {
public:
    MultNetwork(const NetworkShape& shape, at::Device device)
        : Network(device), dense_(parameters, "dense", 6 * shape.hidden, 6 * shape.hidden),
          back_(parameters, "back", 6 * shape.hidden, 6 * shape.hidden), head_(parameters, 6 * shape.hidden, 0),
          dropout_(shape.dropout) {
        const auto stack = [&](const QString& name, std::int64_t width) {
            Stack layers;
            layers.reserve(shape.layers);
            for (int layer = 0; layer < shape.layers; ++layer) {
                layers.emplace_back(parameters, name,
                                    TransformerLayer::Shape{width, width, shape.heads, 4 * width, 0.1});
            }
            return layers;
        };
        targets_.reserve(InputCount);
        for (const std::int64_t width : shape.widths) {
            targets_.push_back({{parameters, "convolution", width, shape.hidden, Linear::Bias::Without},
                                {stack("cross", shape.hidden), stack("cross", shape.hidden)},
                                stack("self", 2 * shape.hidden)});
        }
    }

    Output forward(const Batch& batch, bool training) override {
        const std::vector<Stretch> windows = endToEnd(batch.windows);
        const std::vector<Stretch> seen = wholeSequences(windows);
        std::vector<Tensor> streams(InputCount);
        for (std::size_t input = 0; input < InputCount; ++input) {
            streams[input] = stepsOf(targets_[input].convolution(batch.frames[input]), batch.windows);
        }
        const Tensor positions = sinusoidalPositions(windows, streams[0].size(1)).to(streams[0].device());
        for (Tensor& stream : streams) {
            stream = stream + positions;
        }
        std::vector<Tensor> lastSteps(InputCount);
        for (std::size_t input = 0; input < InputCount; ++input) {
            const Target& target = targets_[input];
            std::vector<Tensor> crossed(target.cross.size(), streams[input]);
            for (std::size_t other = 0; other < crossed.size(); ++other) {
                for (const TransformerLayer& layer : target.cross[other]) {
                    crossed[other] = layer(crossed[other], streams[(input + 1 + other) % InputCount], seen, training);
                }
            }
            Tensor steps = sideBySide(crossed);
            for (std::size_t layer = 0; layer + 1 < target.self.size(); ++layer) {
                steps = target.self[layer](steps, steps, seen, training);
            }
            // Only a window's last step is read, so the last layer computes no other.
            lastSteps[input] = target.self.back()(stepsOf(steps, lastRows(windows)), steps, windows, training);
        }
        const Tensor joined = sideBySide(lastSteps);
        return {head_(joined + back_(droll::dropout(dense_(joined).relu(), dropout_, training)), training)};
    }

private:
    using Stack = std::vector<TransformerLayer>;
    struct Target {
        Linear convolution;         ///< Of kernel 1.
        std::array<Stack, 2> cross; ///< One for each other modality.
        Stack self;
    };

    std::vector<Target> targets_;
    Linear dense_;
    Linear back_;
    ScoreHead head_;
    double dropout_;
};

} // namespace

std::unique_ptr<Network> makeMult(const NetworkShape& shape, at::Device device) {
    return std::make_unique<MultNetwork>(shape, device);
}

} // namespace droll
