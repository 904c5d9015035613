#pragma once

#include "core/model/job.h"
#include "core/model/precision.h"

#include <QString>

#include <cstdint>
#include <memory>

namespace droll {

class ModelFiles;
struct Architecture;

/// ELECTRA and XLM-RoBERTa count as Bert.
enum class ModelFamily : std::uint8_t { Bert, Wav2Vec2, Vit, Clip, ResNet, DenseNet, TorchScript };

/// A pretrained model whose settings have been read. Its weights are fetched when an encoder is made of it.
struct PretrainedModel {
    QString name; ///< As it was given, without a revision.
    ModelFamily family = ModelFamily::Bert;
    std::size_t width = 0; ///< Of its vectors. 0 for TorchScript, where only the encoder can tell.
    /// The hub's commit, or a fingerprint of a folder's or file's content. It changes when the model does.
    QString revision = {};
    /// Opens this very model again from any working folder: "owner/name@commit", or an absolute path.
    QString pinnedName = {};
    std::shared_ptr<const ModelFiles> files = {};
    std::shared_ptr<const Architecture> architecture = {};

    [[nodiscard]] bool takesText() const { return family == ModelFamily::Bert; }
    [[nodiscard]] bool takesAudio() const {
        return family == ModelFamily::Wav2Vec2 || family == ModelFamily::TorchScript;
    }
    [[nodiscard]] bool takesImages() const { return family != ModelFamily::Bert && family != ModelFamily::Wav2Vec2; }
};

/// Opens a Hugging Face id ("owner/name", perhaps with "@revision"), a folder as transformers or timm save it, a
/// TorchScript file, or a checkpoint of OpenAI's CLIP such as FaRL.
/// It fetches config.json at most, and nothing if that is cached. Throws Error.
[[nodiscard]] PretrainedModel openPretrainedModel(const QString& name, const Job& job = {});

/// How an encoder computes. An input's vector does not depend on the threads or on the other inputs of its call,
/// beyond rounding.
struct EncoderOptions {
    Precision precision = Precision::Int16;
    QString device = "cpu"; ///< As LibTorch names it, such as "cuda".
    int threads = 0;        ///< How many inputs are worked on side by side; 0 is one for each core.
};

} // namespace droll
