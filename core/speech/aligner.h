#pragma once

#include "core/speech/decoder.h"
#include "core/speech/placement.h"

namespace droll {

struct Alignment {
    /// All words of the text, as they are written.
    std::vector<SpokenWord> words;
    /// How many of them have letters that the model knows, yet were not found. Their times come from their neighbours.
    std::size_t unheard = 0;
};

namespace speech {

/// Times the words of a text. Phrases that the model hears word for word anchor it, and the words between two anchors
/// are placed by their letters. So a fault in the text or a stretch of noise has no effect past the next anchor.
class Aligner {
public:
    /// Throws Error if the text cannot be said in the sound's duration, or has no letter that the model knows.
    /// The model must outlive the aligner.
    Aligner(QStringList words, const SpeechModel& model, Time duration);

    /// Steps come in order, and some may be left out.
    void add(std::int64_t step, std::span<const float> logProbabilities);
    /// Throws Error if most of the text is not in the sound.
    [[nodiscard]] Alignment finish(const Job& job = {}) const;

private:
    [[nodiscard]] std::vector<Placement> place(const Job& job) const;
    void requireMatch(const std::vector<Placement>& placements) const;
    void giveSpeechToNumbers(std::vector<Placement>& placements) const;

    QStringList words_;
    const SpeechModel& model_;
    Time duration_;
    std::vector<Spelling> spellings_;
    LetterCosts costs_;
    Decoder decoder_;
};

} // namespace speech
} // namespace droll
