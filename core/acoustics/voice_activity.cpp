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

/// The audible hops near a voiced one, which takes in consonants and creak, as far as they begin in `own`.
std::vector<TimeRange> voiceIn(const acoustics::SoundBlock& block, TimeRange own) {
    using namespace acoustics;
    constexpr std::size_t reach = 40;
    constexpr std::size_t toSameCentre = (longSamples - shortSamples) / 2 / hopSamples;
    const std::vector<bool> audible = audibleHops(block.samples);
    const Contour pitch = trackPitch(block.samples);
    std::vector<bool> nearVoice(audible.size() + reach);
    for (std::size_t hop = 0; hop < pitch.size(); ++hop) {
        const std::size_t centre = hop + toSameCentre;
        if (!std::isnan(pitch[hop]) && audible[centre]) {
            std::fill(nearVoice.begin() + static_cast<std::ptrdiff_t>(centre - std::min(centre, reach)),
                      nearVoice.begin() + static_cast<std::ptrdiff_t>(centre + reach), true);
        }
    }
    std::vector<TimeRange> found;
    for (std::size_t hop = 0; hop < audible.size(); ++hop) {
        const Time start = SpeechAudio::timeOf(block.start + static_cast<std::int64_t>(hop * hopSamples));
        if (audible[hop] && nearVoice[hop] && own.contains(start)) {
            found.push_back({start, start + SpeechAudio::timeOf(shortSamples)});
        }
    }
    return mergeOverlapping(std::move(found));
}

} // namespace

std::vector<TimeRange> findVoiceActivity(SpeechAudio& audio, const Job& job, Time longestPause) {
    constexpr Time shortestVoice = 100ms;
    const auto rangeOf = [](std::size_t block) {
        const Time start = acoustics::blockLength * static_cast<Time::rep>(block);
        return TimeRange{start, start + acoustics::blockLength};
    };
    std::vector<TimeRange> stretches;
    const auto measure = [&](std::size_t block, const acoustics::SoundBlock& sound) {
        return [&stretches, longestPause, found = voiceIn(sound, rangeOf(block))] {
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
    std::erase_if(stretches, [&](const TimeRange& range) { return range.length() < shortestVoice; });
    return stretches;
}

} // namespace droll
