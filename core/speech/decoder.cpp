#include "core/speech/decoder.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace droll::speech {

void Decoder::add(std::int64_t step, std::span<const float> logProbabilities) {
    const auto column = static_cast<std::size_t>(std::ranges::max_element(logProbabilities) - logProbabilities.begin());
    inWord_ = inWord_ && step == nextStep_ && !speller_.isDelimiter(column);
    if (const QString& letter = speller_.textOf(column); !letter.isEmpty()) {
        if (!inWord_) {
            words_.push_back({letter, step});
        } else if (column != lastColumn_) {
            words_.back().text += letter;
        }
        words_.back().end = step + 1;
        inWord_ = true;
    }
    lastColumn_ = column;
    nextStep_ = step + 1;
}

std::vector<SpokenWord> spokenTimesOf(const std::vector<HeardWord>& words, const SpeechModel& model, Time duration) {
    // A model marks a letter with a step or two inside its sound, so a word begins before its first mark and ends
    // after its last. A short gap between two words is no pause.
    constexpr Time lead = 40ms;
    constexpr Time tail = 80ms;
    constexpr Time shortestPause = 100ms;
    std::vector<SpokenWord> spoken;
    spoken.reserve(words.size());
    Time lastHeard{};
    for (const HeardWord& word : words) {
        const Time start = std::max(lastHeard, model.timeOf(word.first) - lead);
        if (!spoken.empty() && start - spoken.back().time.end < shortestPause) {
            spoken.back().time.end = start;
        }
        lastHeard = model.timeOf(word.end);
        spoken.push_back({word.text, {start, std::min(duration, lastHeard + tail)}});
    }
    return spoken;
}

} // namespace droll::speech
