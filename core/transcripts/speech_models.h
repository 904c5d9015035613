#pragma once

#include <QStringList>

namespace droll {

/// Hugging Face ids of models that transcribe. The default comes first.
[[nodiscard]] inline QStringList speechModels() {
    return {"facebook/wav2vec2-base-960h", "jonatasgrosman/wav2vec2-large-xlsr-53-german"};
}

} // namespace droll
