#include "core/acoustics/voice_activity.h"

#include "core/acoustics/blocks.h"
#include "core/acoustics/functionals.h"
#include "core/acoustics/pitch.h"
#include "core/model/text.h"

#include <algorithm>
#include <cmath>

using namespace std::chrono_literals;

namespace droll {
namespace {

/// Per short window, whether it stands out from the block's quietest stretches.
std::vector<bool> audibleHops(std::span<const float> samples) {
    using namespace acoustics;
    // As mean squares. Sound without any pause has no background to stand out from, so −30 dB always counts.
    constexpr float aboveBackground = 4;
    constexpr float alwaysAudible = 1e-3F;
    constexpr float neverAudible = 1e-6F;
    Contour energy(hopsIn(samples.size(), shortSamples), undefined);
    for (std::size_t hop = 0; hop < energy.size(); ++hop) {
        const std::span<const float> stretch = samples.subspan(hop * hopSamples, shortSamples);
        if (!isDigitalSilence(stretch)) {
            energy[hop] = std::pow(momentsOf(stretch).deviation, 2.0F);
        }
    }
    std::vector<float> sorted = definedIn(energy);
    std::ranges::sort(sorted);
    const float threshold = std::clamp(aboveBackground * percentileOf(sorted, 0.1F), neverAudible, alwaysAudible);
    std::vector<bool> audible(energy.size());
    std::transform(energy.begin(), energy.end(), audible.begin(), [&](float value) { return value > threshold; });
    return audible;
}

/// The audible hops near a voiced one, which takes in consonants and creak.
std::vector<bool> spokenHops(std::span<const float> samples) {
    using namespace acoustics;
    constexpr std::size_t reach = 40;
    constexpr std::size_t toSameCentre = (longSamples - shortSamples) / 2 / hopSamples;
    const std::vector<bool> audible = audibleHops(samples);
    const Contour pitch = trackPitch(samples);
    std::vector<bool> spoken(audible.size());
    for (std::size_t hop = 0; hop < pitch.size(); ++hop) {
        const std::size_t centre = hop + toSameCentre;
        if (!std::isnan(pitch[hop]) && audible[centre]) {
            for (std::size_t near = centre - std::min(centre, reach); near < std::min(centre + reach, spoken.size());
                 ++near) {
                spoken[near] = audible[near];
            }
        }
    }
    return spoken;
}

using ChooseHops = std::vector<bool> (*)(std::span<const float> samples);

/// The chosen hops, as far as they begin in `own`.
std::vector<TimeRange> chosenIn(const acoustics::SoundBlock& block, TimeRange own, ChooseHops choose) {
    const std::vector<bool> chosen = choose(block.samples);
    std::vector<TimeRange> found;
    for (std::size_t hop = 0; hop < chosen.size(); ++hop) {
        const Time start = SpeechAudio::timeOf(block.start + static_cast<std::int64_t>(hop * acoustics::hopSamples));
        if (chosen[hop] && own.contains(start)) {
            found.push_back({start, start + SpeechAudio::timeOf(acoustics::shortSamples)});
        }
    }
    return mergeOverlapping(std::move(found));
}

std::vector<TimeRange> chosenStretches(SpeechAudio& audio, ChooseHops choose, const Job& job, Time longestPause) {
    constexpr Time shortestStretch = 100ms;
    const auto rangeOf = [](std::size_t block) {
        const Time start = acoustics::blockLength * static_cast<Time::rep>(block);
        return TimeRange{start, start + acoustics::blockLength};
    };
    std::vector<TimeRange> stretches;
    const auto measure = [&](std::size_t block, const acoustics::SoundBlock& sound) {
        return [&stretches, longestPause, found = chosenIn(sound, rangeOf(block), choose)] {
            for (const TimeRange& range : found) {
                if (!stretches.empty() && range.start - stretches.back().end < longestPause) {
                    stretches.back().end = range.end;
                } else {
                    stretches.push_back(range);
                }
            }
        };
    };
    acoustics::measureBlocks(audio, static_cast<std::size_t>(audio.duration() / acoustics::blockLength) + 1, rangeOf,
                             measure, job, Tr::tr("Finding speech"));
    std::erase_if(stretches, [&](const TimeRange& range) { return range.length() < shortestStretch; });
    return stretches;
}

} // namespace

std::vector<TimeRange> findVoiceActivity(SpeechAudio& audio, const Job& job, Time longestPause) {
    return chosenStretches(audio, spokenHops, job, longestPause);
}

std::vector<TimeRange> findAudibleStretches(SpeechAudio& audio, const Job& job, Time longestPause) {
    return chosenStretches(audio, audibleHops, job, longestPause);
}

} // namespace droll
