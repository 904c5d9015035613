#include "core/networks/designs.h"
#include "core/networks/layers.h"
#include "core/networks/sequences.h"
#include "core/tensors/recurrent.h"

#include <algorithm>

namespace droll {
namespace {

/// How far the distributions of the three parts, each [windows, width], are apart: the central moment discrepancy
/// (Zellinger et al. 2017) of five moments, as the mean over the pairs.
Tensor momentDiscrepancy(const Tensor& parts) {
    constexpr int orders = 5;
    std::vector<Tensor> moments{parts.mean(1, true)};
    moments.reserve(orders);
    const Tensor centred = parts - moments[0];
    Tensor power = centred;
    for (int order = 2; order <= orders; ++order) {
        power = power * centred;
        moments.push_back(power.mean(1, true));
    }
    const Tensor all = at::cat(moments, 1);
    return (all - all.roll(1, 0)).norm(2, 2).sum() / parts.size(0);
}

/// How far each private part is from being orthogonal to its shared part and to the other private ones.
Tensor overlapOfParts(const Tensor& own, const Tensor& shared) {
    const auto directions = [](const Tensor& parts) {
        const Tensor centred = parts - parts.mean(1, true);
        return (centred / (centred.detach().norm(2, 2, true) + 1e-6)).unbind();
    };
    const std::vector<Tensor> a = directions(own);
    const std::vector<Tensor> b = directions(shared);
    Tensor sum = at::zeros({}, own.options());
    for (std::size_t input = 0; input < a.size(); ++input) {
        // |AᵀB|² is the sum of AAᵀ times BBᵀ, which are [windows, windows] and so the smaller products.
        const Tensor& next = a[(input + 1) % a.size()];
        sum =
            sum +
            (droll::linear(a[input], a[input]) * (droll::linear(b[input], b[input]) + droll::linear(next, next))).sum();
    }
    return sum / (own.size(2) * own.size(2));
}

/// Hazarika et al. 2020, "MISA: Modality-Invariant and -Specific Representations for Multimodal Sentiment Analysis".
class MisaNetwork : public Network {
public:
    MisaNetwork(const NetworkShape& shape, at::Device device)
        : Network(device), shared_(parameters, "shared", shape.hidden, shape.hidden),
          fusion_(parameters, "fusion", {shape.hidden, shape.hidden, shape.heads, 2 * shape.hidden, 0.1}),
          dense_(parameters, "dense", partCount * shape.hidden, InputCount * shape.hidden),
          head_(parameters, InputCount * shape.hidden, shape.dropout) {
        streams_.reserve(InputCount);
        for (const std::int64_t width : shape.widths) {
            const Recurrent::Shape lstm{Recurrent::Cell::Lstm, width, std::min(width, widestLstm),
                                        std::max(shape.layers, 1), true};
            streams_.push_back({{parameters, "lstm", lstm},
                                {parameters, "project", lstm.out(), shape.hidden},
                                {parameters, "project.norm", shape.hidden},
                                {parameters, "private", shape.hidden, shape.hidden},
                                {parameters, "restore", shape.hidden, shape.hidden}});
        }
    }

    Output forward(const Batch& batch, bool training) override {
        std::vector<Tensor> encoded(InputCount);
        std::vector<Tensor> parts(partCount);
        for (std::size_t input = 0; input < InputCount; ++input) {
            const Stream& stream = streams_[input];
            const Tensor finals = stream.lstm(batch.frames[input], batch.windows, training).finals;
            encoded[input] = stream.norm(stream.project(finals).relu());
            parts[input] = stream.own(encoded[input]).sigmoid();
            parts[InputCount + input] = shared_(encoded[input]).sigmoid();
        }
        const Tensor tokens = at::stack(parts, 1).flatten(0, 1);
        const std::vector<Stretch> sixes = endToEnd(std::vector(batch.windows.size(), Stretch{0, partCount}));
        const Tensor fused = fusion_(tokens, tokens, wholeSequences(sixes), training).reshape({parts[0].size(0), -1});
        return {head_(dense_(fused).relu(), training), training ? penalty(encoded, parts) : Tensor()};
    }

private:
    /// The paper's LSTMs are as wide as their input, which for 1,024 features would be 42 million weights.
    static constexpr std::int64_t widestLstm = 64;
    /// The private ones, then the shared ones.
    static constexpr std::int64_t partCount = 2 * InputCount;

    struct Stream {
        Recurrent lstm;
        Linear project;
        LayerNorm norm;
        Linear own;
        Linear restore;
    };

    [[nodiscard]] Tensor penalty(const std::vector<Tensor>& encoded, const std::vector<Tensor>& parts) const {
        std::vector<Tensor> restored(InputCount);
        for (std::size_t input = 0; input < InputCount; ++input) {
            restored[input] = streams_[input].restore(parts[input] + parts[InputCount + input]);
        }
        const Tensor own = at::stack(at::TensorList(parts).slice(0, InputCount));
        const Tensor shared = at::stack(at::TensorList(parts).slice(InputCount));
        return 0.1 * overlapOfParts(own, shared) + 0.3 * momentDiscrepancy(shared) +
               at::mse_loss(at::stack(restored), at::stack(encoded));
    }

    std::vector<Stream> streams_;
    Linear shared_;
    TransformerLayer fusion_;
    Linear dense_;
    ScoreHead head_;
};

} // namespace

std::unique_ptr<Network> makeMisa(const NetworkShape& shape, at::Device device) {
    return std::make_unique<MisaNetwork>(shape, device);
}

} // namespace droll
