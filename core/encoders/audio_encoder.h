#pragma once

#include "core/encoders/pretrained_model.h"
#include "core/model/features.h"

#include <QStringList>

#include <span>

namespace droll {

/// A stretch of mono samples at 16 kHz.
struct SampleWindow {
    std::size_t first = 0;
    std::size_t count = 0;
};

/// Wav2Vec2, or a TorchScript file that takes [1, samples]. Any thread may use it.
class AudioEncoder {
public:
    /// Downloads what is missing, with progress. Throws Error, also if the model takes no audio.
    explicit AudioEncoder(const PretrainedModel& model, const EncoderOptions& options = {}, const Job& job = {});
    ~AudioEncoder();

    [[nodiscard]] std::size_t width() const;
    /// One row for each window: the mean of the last layer, with the window normalised by itself if the model asks
    /// for that. Windows lie within `samples`. One that is too short for the model (25 ms) gives a missing
    /// row. Windows run side by side, so give some dozens at once.
    [[nodiscard]] FeatureMatrix encode(std::span<const float> samples, std::span<const SampleWindow> windows,
                                       const Job& job = {}) const;

private:
    struct State;
    std::unique_ptr<const State> state_;
};

/// What the columns of a CTC head stand for.
struct CtcAlphabet {
    QStringList symbols;   ///< One for each column, as the model spells it: "E", "ü", "|", "<unk>".
    std::size_t blank = 0; ///< The column of no symbol.
    QString wordDelimiter = "|";
};

/// Wav2Vec2 with its CTC head. Any thread may use it.
class CtcEncoder {
public:
    /// Downloads what is missing, with progress. Throws Error, also if the model has no CTC head.
    explicit CtcEncoder(const PretrainedModel& model, const EncoderOptions& options = {}, const Job& job = {});
    ~CtcEncoder();

    [[nodiscard]] const CtcAlphabet& alphabet() const;
    /// Row k of a window hears its samples from k·step() to k·step() + span(); usually 320 and 400.
    [[nodiscard]] std::size_t step() const;
    [[nodiscard]] std::size_t span() const;
    /// For each window the natural logarithms of the symbols' probabilities, a row for each step; no rows if it is
    /// shorter than span(). Windows run side by side, each on one thread, and are best kept under 30 s.
    [[nodiscard]] std::vector<FeatureMatrix>
    logProbabilities(std::span<const float> samples, std::span<const SampleWindow> windows, const Job& job = {}) const;

private:
    struct State;
    std::unique_ptr<const State> state_;
};

} // namespace droll
