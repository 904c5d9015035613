#include "core/analysis/correlograms.h"

#include "core/analysis/cleaning.h"
#include "core/analysis/panel.h"
#include "core/analysis/reactions.h"
#include "core/analysis/spread.h"

#include <numbers>

namespace droll {
namespace {

constexpr double onsetStep = 0.1;
/// Dense ratings are binned to this many seconds or more: a hand does not follow anything faster.
constexpr double finestDenseStep = 0.25;
/// The SDs, in seconds, of the Gaussians that onsets' correlograms are tried with.
constexpr std::array smoothingWidths{0.125, 0.18, 0.25, 0.35, 0.5, 0.7, 1.0, 1.4};
/// A peak is located best under a wider Gaussian than the one that detects it best, which discounts its flanks.
constexpr double widerForLocating = 1.5;
/// Seconds counted beyond the longest lag, so that a peak near it keeps both flanks.
constexpr double onsetMargin = 3;
/// In SD of what chance gives.
constexpr double leastScore = 3.5;

using Pair = Correlograms::Pair;

struct Onsets {
    Series starts;
    double seconds = 0; ///< The take's length.
};

Onsets onsetsOf(const Take& take, const Scheme& scheme, const Recipe& recipe) {
    Onsets onsets{{}, toSeconds(scheme.rate.startOf(take.frames->size()))};
    for (const Reaction& reaction : findReactions(take, scheme, recipe)) {
        onsets.starts.push_back(reaction.start);
    }
    return onsets;
}

/// Counts the offsets between two takes' onsets. `chance` is the count per step if they had nothing in common.
void addPair(Pair& pair, const Onsets& a, const Onsets& b, const Correlograms& layout) {
    const double span = static_cast<double>(layout.reach) * layout.step;
    auto from = b.starts.begin();
    for (const double start : a.starts) {
        from = std::find_if(from, b.starts.end(), [&](double other) { return other > start - span; });
        for (auto other = from; other != b.starts.end() && *other < start + span; ++other) {
            const double place = std::max(0.0, (start - *other + span) / layout.step);
            const std::size_t below = std::min(static_cast<std::size_t>(place), pair.excess.size() - 2);
            pair.excess[below] += static_cast<double>(below + 1) - place;
            pair.excess[below + 1] += place - static_cast<double>(below);
        }
    }
    if (const double seconds = std::max(a.seconds, b.seconds); seconds > 0) {
        pair.chance += static_cast<double>(a.starts.size() * b.starts.size()) * layout.step / seconds;
    }
}

/// By dimension: the changes from bin to bin, with mean 0 and variance 1. They are 0 where unknown, and empty where
/// nothing varies. The values themselves drift so slowly that their correlograms are flat, and peak by chance.
using Changes = std::vector<std::vector<float>>;

Changes changesOf(const Take& take, const Scheme& scheme, const Recipe& recipe, std::size_t bin) {
    Changes result(scheme.dimensions.size());
    for (std::size_t d = 0; d < result.size(); ++d) {
        const Series whole = cleanedTake(*take.frames, d, recipe, scheme.rate);
        Series changes;
        for (std::size_t frame = bin; frame + bin <= whole.size(); frame += bin) {
            changes.push_back(meanOfRated(Signal(whole).subspan(frame, bin)) -
                              meanOfRated(Signal(whole).subspan(frame - bin, bin)));
        }
        if (standardise(changes)) {
            std::ranges::transform(changes, std::back_inserter(result[d]),
                                   [](double change) { return isMissing(change) ? 0.0F : static_cast<float>(change); });
        }
    }
    return result;
}

float sumOfProducts(std::span<const float> a, std::span<const float> b) {
    const std::size_t count = std::min(a.size(), b.size());
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::size_t i = 0; i < count; ++i) {
        sum += a[i] * b[i];
    }
    return sum;
}

void addPair(Pair& pair, const Changes& a, const Changes& b, const Correlograms& layout) {
    const auto after = [](std::span<const float> values, std::size_t skipped) {
        return values.subspan(std::min(skipped, values.size()));
    };
    for (std::size_t d = 0; d < a.size(); ++d) {
        for (std::size_t i = 0; i < pair.excess.size(); ++i) {
            const std::size_t both = std::min(i, layout.reach);
            pair.excess[i] += sumOfProducts(after(a[d], i - both), after(b[d], layout.reach - both));
        }
        for (std::size_t i = 0; i < std::min(a[d].size(), b[d].size()); ++i) {
            pair.chance += a[d][i] != 0 && b[d][i] != 0 ? 1 : 0;
        }
    }
}

template <class Prepare>
void addAllPairs(Correlograms& result, const Study& study, const Recipe& recipe, const QStringList& raters,
                 const Job& job, Prepare prepare) {
    std::vector<decltype(prepare(study.takes[0]))> prepared(study.takes.size());
    parallelFor(prepared.size(), [&](std::size_t index) {
        job.checkCancelled();
        if (takeEnters(study.takes[index], study, recipe)) {
            prepared[index] = prepare(study.takes[index]);
        }
    });
    std::map<std::pair<std::size_t, std::size_t>, std::vector<std::pair<std::size_t, std::size_t>>> takesByRaters;
    double entering = 0;
    double paired = 0;
    for (const Video& video : study.videos) {
        std::vector<std::pair<std::size_t, std::size_t>> earlier;
        for (const Take& take : study.takesOf(video.name)) {
            if (takeEnters(take, study, recipe)) {
                const std::size_t rater = raters.indexOf(take.rater);
                const std::size_t index = &take - study.takes.data();
                for (const auto& [otherRater, otherIndex] : earlier) {
                    takesByRaters[{otherRater, rater}].emplace_back(otherIndex, index);
                }
                paired += 2 * static_cast<double>(earlier.size());
                ++entering;
                earlier.emplace_back(rater, index);
            }
        }
    }
    result.others = paired > entering ? paired / entering : 1;
    std::vector<std::pair<Pair*, const std::vector<std::pair<std::size_t, std::size_t>>*>> work;
    work.reserve(takesByRaters.size());
    for (const auto& [key, takes] : takesByRaters) {
        work.emplace_back(&(result.pairs[key] = {Series(2 * result.reach + 1, 0.0)}), &takes);
    }
    parallelFor(work.size(), [&](std::size_t index) {
        job.checkCancelled();
        for (const auto& [a, b] : *work[index].second) {
            addPair(*work[index].first, prepared[a], prepared[b], result);
        }
    });
}

/// From counts to their Gaussian-weighted excess, and from the count by chance to that excess's variance by chance.
void smoothCounts(Correlograms& counts, double width) {
    Series kernel(static_cast<std::size_t>(3 * width / counts.step) + 1);
    for (std::size_t i = 0; i < kernel.size(); ++i) {
        const double distance = static_cast<double>(i) * counts.step / width;
        kernel[i] = std::exp(-distance * distance / 2);
    }
    for (auto& [raters, pair] : counts.pairs) {
        Series smoothed(pair.excess.size(), 0.0);
        for (std::size_t i = 0; i < smoothed.size(); ++i) {
            const std::size_t past = std::min(smoothed.size(), i + kernel.size());
            for (std::size_t j = i - std::min(i, kernel.size() - 1); j < past; ++j) {
                smoothed[i] += kernel[std::max(i, j) - std::min(i, j)] * (pair.excess[j] - pair.chance);
            }
        }
        pair = {std::move(smoothed), pair.chance * width / counts.step / std::numbers::inv_sqrtpi};
    }
}

/// A matched filter: the width under which the pairs' peaks stand out most is that of the raters' jitter.
double matchedWidth(const Correlograms& counts) {
    Series strengths(smoothingWidths.size());
    parallelFor(strengths.size(), [&](std::size_t index) {
        Correlograms tried = counts;
        smoothCounts(tried, smoothingWidths[index]);
        double peaks = 0;
        double chance = 0;
        for (const auto& [raters, pair] : tried.pairs) {
            peaks += std::ranges::max(pair.excess);
            chance += pair.chance;
        }
        strengths[index] = counts.strength(peaks, chance);
    });
    return smoothingWidths[std::ranges::max_element(strengths) - strengths.begin()];
}

} // namespace

double Correlograms::excessAt(const Pair& pair, double seconds) const {
    const double place = seconds / step + static_cast<double>(reach);
    if (place < 1 || place >= static_cast<double>(pair.excess.size() - 2)) {
        return 0;
    }
    const auto below = static_cast<std::size_t>(place);
    const double t = place - static_cast<double>(below);
    const auto y = std::span(pair.excess).subspan(below - 1, 4);
    // Catmull–Rom.
    return y[1] +
           t / 2 * (y[2] - y[0] + t * (2 * y[0] - 5 * y[1] + 4 * y[2] - y[3] + t * (3 * (y[1] - y[2]) + y[3] - y[0])));
}

double Correlograms::strength(double excess, double chance, double partners) const {
    // A reaction that meets a moment by chance is counted once for every partner who saw that moment. One such meeting
    // is added to the variance, so that it alone does not count where hardly any is expected.
    const double repeats = std::min(partners, others);
    return excess / (leastScore * std::sqrt(repeats * (chance + repeats)));
}

Correlograms correlate(const Study& study, const Recipe& recipe, const QStringList& raters, const Job& job) {
    const Scheme& scheme = study.scheme;
    const auto bin = static_cast<std::size_t>(std::ceil(finestDenseStep * scheme.rate.hertz() - comparisonSlack));
    Correlograms result;
    const bool sparse = recipe.votes();
    result.step = sparse ? onsetStep : static_cast<double>(bin) / scheme.rate.hertz();
    result.reach = static_cast<std::size_t>((recipe.longestLag + (sparse ? onsetMargin : 0)) / result.step) + 3;
    if (sparse) {
        addAllPairs(result, study, recipe, raters, job,
                    [&](const Take& take) { return onsetsOf(take, scheme, recipe); });
        smoothCounts(result, widerForLocating * matchedWidth(result));
        return result;
    }
    addAllPairs(result, study, recipe, raters, job,
                [&](const Take& take) { return changesOf(take, scheme, recipe, bin); });
    return result;
}

} // namespace droll
