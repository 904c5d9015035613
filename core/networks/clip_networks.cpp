#include "core/networks/designs.h"
#include "core/networks/layers.h"
#include "core/networks/sequences.h"

// Christ et al., "Towards Multimodal Prediction of Spontaneous Humor", 4.2.2.

namespace droll {
namespace {

/// The front and the head of the networks that read whole clips.
class ClipNetwork : public Network {
public:
    /// `fuse` gives this many streams.
    ClipNetwork(const NetworkShape& shape, std::int64_t streams, at::Device device)
        : Network(device), width_(shape.hidden), head_(parameters, streams * shape.hidden, shape.dropout) {
        front_.reserve(InputCount);
        for (const std::int64_t width : shape.widths) {
            front_.emplace_back(parameters, "convolution", width, shape.hidden);
        }
    }

    Output forward(const Batch& batch, bool training) final {
        const Tensor positions = sinusoidalPositions(batch.clips, width_).to(parameters.device());
        std::vector<Tensor> streams(InputCount);
        for (std::size_t input = 0; input < InputCount; ++input) {
            streams[input] = front_[input](batch.frames[input], batch.clips).tanh() + positions;
        }
        const Tensor frames = sideBySide(fuse(streams, bandsOf(batch.clips, reach), training));
        return {head_(maximaOf(frames, batch.windows), training)};
    }

protected:
    /// The residual is on the keys, as in the authors' code.
    static TransformerLayer::Shape crossShape(const NetworkShape& shape) {
        return {shape.hidden, shape.hidden, shape.heads, 2 * shape.hidden, 0.1, TransformerLayer::Residual::Keys};
    }

private:
    /// In frames, to either side.
    static constexpr std::size_t reach = 8;

    [[nodiscard]] virtual std::vector<Tensor> fuse(const std::vector<Tensor>& streams, std::span<const Stretch> bands,
                                                   bool training) const = 0;

    std::int64_t width_;
    std::vector<ClipConvolution> front_;
    ScoreHead head_;
};

class MultClipsNetwork : public ClipNetwork {
public:
    MultClipsNetwork(const NetworkShape& shape, at::Device device) : ClipNetwork(shape, pairs, device) {
        cross_.reserve(pairs);
        for (int pair = 0; pair < pairs; ++pair) {
            cross_.emplace_back(parameters, "cross", crossShape(shape));
        }
    }

private:
    static constexpr int pairs = 6;

    std::vector<Tensor> fuse(const std::vector<Tensor>& streams, std::span<const Stretch> bands,
                             bool training) const override {
        std::vector<Tensor> crossed;
        for (const Tensor& queries : streams) {
            for (const Tensor& keys : streams) {
                if (&queries != &keys) {
                    crossed.push_back(cross_[crossed.size()](queries, keys, bands, training));
                }
            }
        }
        return crossed;
    }

    std::vector<TransformerLayer> cross_;
};

class VfmmNetwork : public ClipNetwork {
public:
    VfmmNetwork(const NetworkShape& shape, at::Device device)
        : ClipNetwork(shape, 4, device), gate_(parameters, "gate", 2 * shape.hidden, shape.hidden),
          audio_(parameters, "audio", shape.hidden, shape.hidden),
          text_(parameters, "text", shape.hidden, shape.hidden), toVideo_(parameters, "cross", crossShape(shape)),
          toSpeech_(parameters, "cross", crossShape(shape)) {}

private:
    std::vector<Tensor> fuse(const std::vector<Tensor>& streams, std::span<const Stretch> bands,
                             bool training) const override {
        const Tensor& audio = streams[AudioInput];
        const Tensor& text = streams[TextInput];
        const Tensor& video = streams[VideoInput];
        // The gated multimodal unit of Arevalo et al. 2017.
        const Tensor shareOfAudio = gate_(sideBySide({audio, text})).sigmoid();
        const Tensor ofText = text_(text).tanh();
        const Tensor speech = ofText + shareOfAudio * (audio_(audio).tanh() - ofText);
        return {video, toVideo_(speech, video, bands, training), toSpeech_(video, speech, bands, training), speech};
    }

    Linear gate_;
    Linear audio_;
    Linear text_;
    TransformerLayer toVideo_;
    TransformerLayer toSpeech_;
};

} // namespace

std::unique_ptr<Network> makeMultClips(const NetworkShape& shape, at::Device device) {
    return std::make_unique<MultClipsNetwork>(shape, device);
}

std::unique_ptr<Network> makeVfmm(const NetworkShape& shape, at::Device device) {
    return std::make_unique<VfmmNetwork>(shape, device);
}

} // namespace droll
