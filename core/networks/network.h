#pragma once

#include "core/model/dataset.h"
#include "core/tensors/parameters.h"

#include <memory>

namespace droll {

/// Scaled frames, with missing values at the training mean. All stretches are of the rows of `frames`.
struct Batch {
    std::vector<Tensor> frames;   ///< By modality, [rows, width]. For a multimodal network: audio, text, video.
    std::vector<Stretch> windows; ///< They may overlap. None is empty.
    std::vector<Stretch> clips;   ///< Only for a network that reads clips: they cover the rows, in order.
    Tensor scores = {};           ///< Only for the second stage of HMF-MD: [windows, modalities], probabilities.
    std::vector<std::size_t> numbers = {}; ///< Of the windows, in their dataset.
};

/// Sizes that a user may set. A network ignores those that it has no use for.
struct NetworkShape {
    /// As --model has it. HMF-MD's are "hmf-md-1" (the first stage; on several modalities, their fusion without
    /// scores), "hmf-md-lstm" (the same without Transformers) and "hmf-md-2".
    QString name;
    std::vector<std::int64_t> widths; ///< By modality.
    std::int64_t hidden = 0;          ///< Of the recurrent layers, or the width d.
    int layers = 0;
    int heads = 0;
    int rank = 0;
    bool bidirectional = false;
    double dropout = 0; ///< Before the last layers. That within Transformer layers is part of a network's design.
};

class Network {
public:
    struct Output {
        Tensor scores;       ///< [windows]: logits, or the trait itself.
        Tensor penalty = {}; ///< A scalar that is added to the loss in training, if the network has one.
    };

    explicit Network(at::Device device) : parameters(device) {}
    virtual ~Network() = default;

    /// Outside training a window's score does not depend on the other clips in the batch.
    [[nodiscard]] virtual Output forward(const Batch& batch, bool training) = 0;

    Parameters parameters;
};

/// Draws the weights from the thread's generator. Throws Error for a shape that the network cannot have.
[[nodiscard]] std::unique_ptr<Network> makeNetwork(const NetworkShape& shape, at::Device device = at::kCPU);

} // namespace droll
