#include "core/networks/designs.h"
#include "core/networks/layers.h"
#include "core/networks/sequences.h"
#include "core/tensors/recurrent.h"

#include <array>
#include <cmath>

// The networks without attention.

namespace droll {
namespace {

Recurrent::Shape gruShape(const NetworkShape& shape, std::int64_t in) {
    return {Recurrent::Cell::Gru, in, shape.hidden, shape.layers, shape.bidirectional};
}

/// Christ et al., "Towards Multimodal Prediction of Spontaneous Humor", 4.2.1.
class GruNetwork : public Network {
public:
    GruNetwork(const NetworkShape& shape, at::Device device)
        : Network(device), gru_(parameters, "gru", gruShape(shape, summedWidth(shape))),
          head_(parameters, gruShape(shape, 0).out(), shape.dropout) {}

    Output forward(const Batch& batch, bool training) override {
        return {head_(gru_(sideBySide(batch.frames), batch.windows, training).finals, training)};
    }

private:
    Recurrent gru_;
    ScoreHead head_;
};

/// Amiriparian et al., "The MuSe 2024 Multimodal Sentiment Analysis Challenge", 3.6.
class MuseGruNetwork : public Network {
public:
    MuseGruNetwork(const NetworkShape& shape, at::Device device)
        : Network(device), in_(parameters, "in", summedWidth(shape), shape.hidden, Linear::Bias::Without),
          gru_(parameters, "gru", gruShape(shape, shape.hidden)),
          dense_(parameters, "dense", gruShape(shape, 0).out(), denseWidth),
          head_(parameters, denseWidth, shape.dropout) {}

    Output forward(const Batch& batch, bool training) override {
        return {head_(dense_(gru_(in_(sideBySide(batch.frames)), batch.windows, training).finals).relu(), training)};
    }

private:
    static constexpr std::int64_t denseWidth = 64;

    Linear in_;
    Recurrent gru_;
    Linear dense_;
    ScoreHead head_;
};

/// LMF's encoder of audio or video.
class MeanEncoder {
public:
    MeanEncoder(Parameters& parameters, const QString& name, std::int64_t in, const NetworkShape& shape)
        : norm_(parameters, name + ".norm", in), dropout_(shape.dropout) {
        layers_.reserve(depth);
        for (int layer = 0; layer < depth; ++layer) {
            layers_.emplace_back(parameters, name, layer == 0 ? in : shape.hidden, shape.hidden);
        }
    }

    Tensor operator()(const Tensor& frames, std::span<const Stretch> windows, bool training) {
        Tensor rows = droll::dropout(norm_(meansOf(frames, windows), training), dropout_, training);
        for (const Linear& layer : layers_) {
            rows = layer(rows).relu();
        }
        return rows;
    }

private:
    static constexpr int depth = 3;

    BatchNorm norm_;
    std::vector<Linear> layers_;
    double dropout_;
};

/// Liu et al. 2018, "Efficient Low-rank Multimodal Fusion with Modality-Specific Factors".
class LmfNetwork : public Network {
public:
    LmfNetwork(const NetworkShape& shape, at::Device device)
        : Network(device), audio_(parameters, "audio", shape.widths[AudioInput], shape),
          lstm_(parameters, "text", {Recurrent::Cell::Lstm, shape.widths[TextInput], shape.hidden}),
          text_(parameters, "text", shape.hidden, shape.hidden),
          video_(parameters, "video", shape.widths[VideoInput], shape), head_(parameters, shape.rank, 0),
          dropout_(shape.dropout) {
        const double bound = 1 / std::sqrt(static_cast<double>(shape.hidden));
        for (Factor& factor : factors_) {
            // With constants near 0 each modality's gradient would start as the product of two small numbers.
            factor = {parameters.uniform("factor", {shape.rank, shape.hidden}, bound),
                      parameters.add("factor.constant", at::ones({shape.rank}))};
        }
    }

    Output forward(const Batch& batch, bool training) override {
        const Tensor words = lstm_(batch.frames[TextInput], batch.windows, training).finals;
        const std::array encoded{audio_(batch.frames[AudioInput], batch.windows, training),
                                 text_(droll::dropout(words, dropout_, training)),
                                 video_(batch.frames[VideoInput], batch.windows, training)};
        const auto term = [&](NetworkInput input) {
            return droll::linear(encoded[input], factors_[input].weight, factors_[input].constant);
        };
        return {head_(term(AudioInput) * term(TextInput) * term(VideoInput), training)};
    }

private:
    struct Factor {
        Tensor weight;
        Tensor constant; ///< The weights of the 1 that is put before the modality's values.
    };

    MeanEncoder audio_;
    Recurrent lstm_;
    Linear text_;
    MeanEncoder video_;
    std::array<Factor, InputCount> factors_;
    ScoreHead head_;
    double dropout_;
};

} // namespace

std::unique_ptr<Network> makeGru(const NetworkShape& shape, at::Device device) {
    return std::make_unique<GruNetwork>(shape, device);
}

std::unique_ptr<Network> makeMuseGru(const NetworkShape& shape, at::Device device) {
    return std::make_unique<MuseGruNetwork>(shape, device);
}

std::unique_ptr<Network> makeLmf(const NetworkShape& shape, at::Device device) {
    return std::make_unique<LmfNetwork>(shape, device);
}

} // namespace droll
