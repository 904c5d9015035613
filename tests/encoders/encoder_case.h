#pragma once

// Droll's side of the cases that benchmarks/encoders/peer.py describes and runs with transformers.

#include "core/encoders/audio_encoder.h"
#include "core/encoders/image_encoder.h"
#include "core/encoders/text_encoder.h"
#include "core/hub/mapped_file.h"

#include <QJsonArray>

#include <cstring>

namespace droll::testing {

[[nodiscard]] inline std::vector<float> readFloats(const QString& path) {
    const MappedFile file(path);
    std::vector<float> values(file.bytes().size() / sizeof(float));
    std::memcpy(values.data(), file.bytes().data(), values.size() * sizeof(float));
    return values;
}

/// Loads the model and the inputs. The function encodes them.
[[nodiscard]] inline std::function<FeatureMatrix()> loadCase(const QJsonObject& fields, const EncoderOptions& options) {
    const PretrainedModel model = openPretrainedModel(fields["model"].toString());
    const QString task = fields["task"].toString();
    const QStringList inputs = fields["inputs"].toVariant().toStringList();
    if (task == "image") {
        return [encoder = std::make_shared<ImageEncoder>(model, options),
                images = std::vector<QImage>(inputs.begin(), inputs.end())] { return encoder->encode(images); };
    }
    if (task != "audio" && task != "ctc") {
        const auto pooling = static_cast<TextPooling>(QStringList{"first", "last_four", "mean"}.indexOf(task));
        return
            [=, encoder = std::make_shared<TextEncoder>(model, options)] { return encoder->encode(inputs, pooling); };
    }
    const std::vector<float> samples = readFloats(inputs.first());
    const QJsonArray stretches = fields["windows"].toArray();
    std::vector<SampleWindow> windows(stretches.size());
    std::transform(stretches.begin(), stretches.end(), windows.begin(), [](const QJsonValue& stretch) {
        return SampleWindow{static_cast<std::size_t>(stretch[0].toInt()), static_cast<std::size_t>(stretch[1].toInt())};
    });
    if (task == "audio") {
        return
            [=, encoder = std::make_shared<AudioEncoder>(model, options)] { return encoder->encode(samples, windows); };
    }
    return [=, encoder = std::make_shared<CtcEncoder>(model, options)] {
        std::vector<float> values;
        for (const FeatureMatrix& rows : encoder->logProbabilities(samples, windows)) {
            values.insert(values.end(), rows.values().begin(), rows.values().end());
        }
        return FeatureMatrix(std::move(values), encoder->alphabet().symbols.size());
    };
}

} // namespace droll::testing
