#include "core/networks/layers.h"

#include "core/networks/attention.h"
#include "core/networks/sequences.h"

#include <cmath>

namespace droll {

LayerNorm::LayerNorm(Parameters& parameters, const QString& name, std::int64_t width)
    : gain_(parameters.add(name + ".gain", at::ones({width}))),
      bias_(parameters.add(name + ".bias", at::zeros({width}))) {}

Tensor LayerNorm::operator()(const Tensor& rows) const {
    return at::layer_norm(rows, gain_.sizes(), gain_, bias_);
}

BatchNorm::BatchNorm(Parameters& parameters, const QString& name, std::int64_t width)
    : gain_(parameters.add(name + ".gain", at::ones({width}))),
      bias_(parameters.add(name + ".bias", at::zeros({width}))),
      mean_(parameters.addState(name + ".mean", at::zeros({width}))),
      variance_(parameters.addState(name + ".variance", at::ones({width}))) {}

Tensor BatchNorm::operator()(const Tensor& rows, bool training) {
    constexpr double momentum = 0.1;
    constexpr double epsilon = 1e-5;
    return at::batch_norm(rows, gain_, bias_, mean_, variance_, training && rows.size(0) > 1, momentum, epsilon, false);
}

ClipConvolution::ClipConvolution(Parameters& parameters, const QString& name, std::int64_t in, std::int64_t out)
    : weight_(parameters.uniform(name + ".weight", {3 * out, in}, 1 / std::sqrt(3 * static_cast<double>(in)))) {}

Tensor ClipConvolution::operator()(const Tensor& frames, std::span<const Stretch> clips) const {
    // One product serves all three taps, and only its narrow result is shifted, never the wide frames.
    const std::vector<Tensor> taps = droll::linear(frames, weight_).chunk(3, 1);
    const Tensor continues = placesOf(clips).gt(0).unsqueeze(1).to(frames.options());
    return taps[1].addcmul(taps[0].roll(1, 0), continues) + (taps[2] * continues).roll(-1, 0);
}

TransformerLayer::TransformerLayer(Parameters& parameters, const QString& name, const Shape& shape)
    : shape_(shape), query_(parameters, name + ".query", shape.width, shape.attention),
      memory_(parameters, name + ".memory", shape.width, 2 * shape.attention),
      mixed_(parameters, name + ".mixed", shape.attention, shape.width),
      firstNorm_(parameters, name + ".norm", shape.width),
      expand_(parameters, name + ".expand", shape.width, shape.feedForward),
      contract_(parameters, name + ".contract", shape.feedForward, shape.width),
      secondNorm_(parameters, name + ".norm", shape.width) {
    if (shape.attention % shape.heads != 0) {
        throw Error(Tr::tr("A width of %1 cannot be divided among %2 attention heads.")
                        .arg(QString::number(shape.attention), QString::number(shape.heads)),
                    Tr::tr("Make the width a multiple of the heads."));
    }
}

Tensor TransformerLayer::operator()(const Tensor& queries, const Tensor& keys, std::span<const Stretch> seen,
                                    bool training) const {
    const Tensor attended = mixed_(attend(query_(queries), memory_(keys), seen, shape_.heads));
    const Tensor& residual = shape_.residual == Residual::Keys ? keys : queries;
    const Tensor rows = firstNorm_(residual + droll::dropout(attended, shape_.dropout, training));
    return secondNorm_(rows + droll::dropout(contract_(expand_(rows).relu()), shape_.dropout, training));
}

Tensor sideBySide(const std::vector<Tensor>& matrices) {
    return matrices.size() == 1 ? matrices[0] : at::cat(matrices, 1);
}

} // namespace droll
