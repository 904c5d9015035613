#pragma once

#include <QStringList>

namespace droll {

/// The languages that have a model of their own, as ISO 639-1 codes. The default comes first.
[[nodiscard]] inline QStringList speechLanguages() {
    return {"en", "de", "es", "fr", "it", "nl"};
}

/// Hugging Face ids of models that transcribe, one for each of speechLanguages().
[[nodiscard]] inline QStringList speechModels() {
    QStringList models{"german", "spanish", "french", "italian", "dutch"};
    for (QString& model : models) {
        model.prepend("jonatasgrosman/wav2vec2-large-xlsr-53-");
    }
    // English has a model of a third their size, and it is the one that the tests run.
    return QStringList{"facebook/wav2vec2-base-960h"} + models;
}

} // namespace droll
