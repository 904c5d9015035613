#include "core/acoustics/pitch.h"

#include "core/acoustics/short_time_spectrum.h"
#include "core/acoustics/subharmonics.h"

#include <algorithm>
#include <cmath>

namespace droll::acoustics {
namespace {

constexpr std::size_t unvoicedState = std::tuple_size_v<PitchCandidates>;
constexpr std::size_t pitchStates = unvoicedState + 1;
constexpr float noPath = std::numeric_limits<float>::infinity();

// The costs of a path. The last two are per unit of log frequency.
constexpr float voicingThreshold = 0.7F;
constexpr float costOfCrossingThreshold = 4;
constexpr float costOfVoicingChange = 3.75F;
constexpr float costOfJump = 10;
constexpr float costOfBend = 5;

/// The cheapest path that ends in one state of a hop.
struct PitchPath {
    float cost = 0;
    float logHertz = 0;
    float lastJump = 0;
};

float costOfRareness(float hertz) {
    if (hertz < 100) {
        return 1 - hertz / 100;
    }
    return hertz < 600 ? std::max(0.0F, (hertz - 350) / 250) : 1.2F;
}

float costOfState(const PitchCandidates& candidates, std::size_t state) {
    if (state == unvoicedState) {
        return candidates.front().voicing >= voicingThreshold ? costOfCrossingThreshold : 0;
    }
    const PitchCandidate& candidate = candidates[state];
    if (candidate.hertz == 0) {
        return noPath;
    }
    return -2 * std::log(std::max(candidate.voicing, 0.01F)) + costOfRareness(candidate.hertz) +
           (candidate.voicing < voicingThreshold ? costOfCrossingThreshold : 0);
}

/// Viterbi's algorithm.
Contour cheapestPitchPath(const std::vector<PitchCandidates>& hops) {
    std::vector<std::array<std::uint8_t, pitchStates>> cameFrom(hops.size());
    std::array<PitchPath, pitchStates> paths{};
    std::fill_n(paths.begin(), unvoicedState, PitchPath{noPath});
    for (std::size_t hop = 0; hop < hops.size(); ++hop) {
        std::array<PitchPath, pitchStates> longer{};
        for (std::size_t state = 0; state < pitchStates; ++state) {
            PitchPath& path = longer[state];
            path.cost = noPath;
            const float ownCost = costOfState(hops[hop], state) - paths[unvoicedState].cost;
            if (ownCost == noPath) {
                continue;
            }
            const bool voiced = state != unvoicedState;
            path.logHertz = voiced ? std::log(hops[hop][state].hertz) : 0;
            for (std::size_t before = 0; before < pitchStates; ++before) {
                float jump = 0;
                float cost = paths[before].cost + ownCost;
                if (voiced != (before != unvoicedState)) {
                    cost += costOfVoicingChange;
                } else if (voiced) {
                    jump = path.logHertz - paths[before].logHertz;
                    cost += costOfJump * std::abs(jump) + costOfBend * std::abs(jump - paths[before].lastJump);
                }
                if (cost < path.cost) {
                    path.cost = cost;
                    path.lastJump = jump;
                    cameFrom[hop][state] = static_cast<std::uint8_t>(before);
                }
            }
        }
        paths = longer;
    }
    Contour pitch(hops.size());
    auto state = static_cast<std::size_t>(std::ranges::min_element(paths, {}, &PitchPath::cost) - paths.begin());
    for (std::size_t hop = hops.size(); hop-- > 0;) {
        pitch[hop] = state == unvoicedState ? undefined : hops[hop][state].hertz;
        state = cameFrom[hop][state];
    }
    return pitch;
}

} // namespace

Contour trackPitch(std::span<const float> samples) {
    constexpr float faintestVoice = 0.001F;
    ShortTimeSpectrum spectrum(ShortTimeSpectrum::Window::Long);
    SubharmonicSummation summation;
    std::vector<PitchCandidates> hops(hopsIn(samples.size(), longSamples));
    for (std::size_t hop = 0; hop < hops.size(); ++hop) {
        spectrum.measure(samples, hop);
        if (spectrum.level() > faintestVoice) {
            hops[hop] = summation.candidatesIn(spectrum.magnitudes());
        }
    }
    return cheapestPitchPath(hops);
}

} // namespace droll::acoustics
