#pragma once

#include "core/model/transcript.h"
#include "core/speech/speech_model.h"
#include "core/speech/speller.h"

namespace droll::speech {

/// A word whose letters the model hears at the steps first..end−1.
struct HeardWord {
    QString text;
    std::int64_t first = 0;
    std::int64_t end = 0;
};

/// Reads words off the likeliest symbol of each step.
class Decoder {
public:
    explicit Decoder(const CtcAlphabet& alphabet) : speller_(alphabet) {}

    /// Steps come in order. Left-out ones end a word.
    void add(std::int64_t step, std::span<const float> logProbabilities);
    [[nodiscard]] const std::vector<HeardWord>& words() const { return words_; }

private:
    Speller speller_;
    std::vector<HeardWord> words_;
    std::int64_t nextStep_ = 0;
    std::size_t lastColumn_ = 0;
    bool inWord_ = false;
};

/// From where the words' letters are heard to when the words are spoken. They are in order and do not overlap.
[[nodiscard]] std::vector<SpokenWord> spokenTimesOf(const std::vector<HeardWord>& words, const SpeechModel& model,
                                                    Time duration);

} // namespace droll::speech
