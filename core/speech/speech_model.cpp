#include "core/speech/speech_model.h"

namespace droll {

SpeechModel openSpeechModel(const QString& name, const EncoderOptions& options, const Job& job) {
    const auto encoder = std::make_shared<const CtcEncoder>(openPretrainedModel(name, job), options, job);
    return {encoder->alphabet(), static_cast<std::int64_t>(encoder->step()),
            std::bind_front(&CtcEncoder::logProbabilities, encoder)};
}

} // namespace droll
