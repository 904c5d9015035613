#include "core/encoders/image_encoder.h"

#include "core/encoders/image_networks.h"
#include "core/encoders/image_preparation.h"
#include "core/encoders/scripted_network.h"
#include "core/hub/model_files.h"

namespace droll {

struct ImageEncoder::State {
    Workers workers;
    ImagePreparation preparation;
    std::size_t width = 0;
    ImageNetwork network = {};
};

ImageEncoder::ImageEncoder(const PretrainedModel& model, const EncoderOptions& options, const Job& job) {
    if (!model.takesImages()) {
        throw Error(Tr::tr("This model takes no pictures."),
                    Tr::tr("Choose a ViT, CLIP, ResNet or DenseNet model, or a TorchScript file."), model.name);
    }
    State state{Workers(options), ImagePreparation::of(model, job), model.width};
    const QSize size = state.preparation.size;
    if (model.family == ModelFamily::TorchScript) {
        const ScriptedNetwork script(model.files->singleFile(), state.workers.device(),
                                     {{1, 3, size.height(), size.width()}});
        state.width = script.width();
        state.network = [script](const Tensor& pictures) {
            std::vector<Tensor> parts = pictures.permute({0, 3, 1, 2}).split(1);
            std::ranges::transform(parts, parts.begin(), std::cref(script));
            return at::cat(parts);
        };
    } else {
        const Weights weights(*model.files, state.workers, job);
        const Architecture& architecture = *model.architecture;
        state.network = model.family == ModelFamily::ResNet ? loadResNet(weights, architecture, job)
                        : model.family == ModelFamily::DenseNet
                            ? loadDenseNet(weights, architecture, job)
                            : loadVisionTransformer(weights, architecture, size, job);
    }
    state_ = std::make_unique<const State>(std::move(state));
}

ImageEncoder::~ImageEncoder() = default;

std::size_t ImageEncoder::width() const {
    return state_->width;
}

FeatureMatrix ImageEncoder::encode(std::span<const QImage> images, const Job& job, ImageFraming framing) const {
    constexpr std::int64_t picturesAtOnce = 2; // They share the reading of the weights.
    std::vector<std::int64_t> present(images.size());
    std::ranges::transform(images, present.begin(), [](const QImage& image) { return image.isNull() ? 0 : 1; });
    const QSize size = state_->preparation.size;
    return state_->workers.encode(present, picturesAtOnce, width(), job, [&](Workers::Pack pack) {
        const Tensor pictures = at::empty({std::ssize(pack), size.height(), size.width(), 3});
        for (std::int64_t place = 0; place < pictures.size(0); ++place) {
            state_->preparation.apply(images[pack[place]], framing, pictures[place].data_ptr<float>());
        }
        return state_->network(pictures.to(state_->workers.device()));
    });
}

} // namespace droll
