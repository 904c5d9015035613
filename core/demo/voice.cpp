#include "core/demo/voice.h"

#include "core/demo/dice.h"
#include "core/demo/look.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

using namespace std::chrono_literals;

namespace droll::demo {
namespace {

/// Roughly the first two resonances of a spoken vowel, in hertz.
std::array<double, 2> formantsOf(char vowel) {
    switch (vowel) {
    case 'a':
        return {730, 1150};
    case 'e':
        return {500, 1800};
    case 'i':
        return {320, 2200};
    case 'o':
        return {520, 880};
    default:
        return {330, 900};
    }
}

/// One cycle of the vowel: the harmonics of the pitch, loudest near the formants. Its peak is under 1.
std::array<double, 256> cycleOf(char vowel, double hertz) {
    const auto [first, second] = formantsOf(vowel);
    const auto resonance = [](double offset) { return 1 / (1 + offset * offset / (130 * 130)); };
    std::array<double, 256> cycle{};
    double total = 0;
    for (int harmonic = 1; harmonic * hertz < 2600; ++harmonic) {
        const double weight = 0.8 / (harmonic * harmonic) + resonance(harmonic * hertz - first) +
                              0.3 * resonance(harmonic * hertz - second);
        total += weight;
        for (std::size_t i = 0; i < cycle.size(); ++i) {
            cycle[i] += weight * std::sin(2 * std::numbers::pi * harmonic * static_cast<double>(i) / cycle.size());
        }
    }
    for (double& value : cycle) {
        value /= total;
    }
    return cycle;
}

void addSyllable(std::vector<float>& sound, const Syllable& syllable, double hertz, double loudness) {
    const std::array<double, 256> cycle = cycleOf(syllable.vowel, hertz);
    const auto sampleAt = [&sound](Time time) {
        return std::min(static_cast<std::size_t>(toSeconds(time) * voiceSampleRate), sound.size());
    };
    double phase = 0;
    for (std::size_t i = sampleAt(syllable.time.start); i < sampleAt(syllable.time.end); ++i) {
        const double strength = syllable.strengthAt(fromSeconds(static_cast<double>(i) / voiceSampleRate));
        phase += hertz * (0.96 + 0.06 * strength) * cycle.size() / voiceSampleRate;
        const auto step = static_cast<std::size_t>(phase);
        const double value =
            std::lerp(cycle[step % cycle.size()], cycle[(step + 1) % cycle.size()], phase - std::floor(phase));
        sound[i] += static_cast<float>(loudness * strength * value);
    }
}

void addChuckles(std::vector<float>& sound, Time start, Dice& dice) {
    constexpr int listeners = 4;
    constexpr int bursts = 5;
    for (int listener = 0; listener < listeners; ++listener) {
        const double hertz = dice.between(140, 290);
        Time now = start + fromSeconds(dice.between(0.05, 0.3));
        for (int burst = 0; burst < bursts; ++burst) {
            addSyllable(sound, {{now, now + 110ms}, 'a'}, hertz * (1 - 0.04 * burst), 0.06 * (1 - 0.17 * burst));
            now += fromSeconds(dice.between(0.15, 0.2));
        }
    }
}

} // namespace

std::vector<float> soundOf(const Conference& conference) {
    constexpr double reporterHertz = 160;
    std::vector<float> sound(static_cast<std::size_t>(toSeconds(conference.duration) * voiceSampleRate));
    Dice dice(conference.seed);
    for (const Line& line : conference.lines) {
        const double voice = line.isQuestion ? reporterHertz : looks.at(conference.subjectIndex).voiceHertz;
        for (const Syllable& syllable : line.syllables) {
            // A question rises, a statement falls, and a joke is told with more melody.
            const double along = toSeconds(syllable.time.start - line.time.start) / toSeconds(line.time.length());
            const double melody = dice.between(-1, 1) * (line.humor ? 0.16 : 0.05);
            const double hertz = voice * (1 + melody + (line.isQuestion ? 0.3 * along * along : 0.1 - 0.2 * along));
            addSyllable(sound, syllable, hertz, line.isQuestion ? 0.12 : 0.28);
        }
        if (line.humor) {
            addChuckles(sound, line.syllables.back().time.end, dice);
        }
    }
    return sound;
}

} // namespace droll::demo
