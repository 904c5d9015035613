#include "core/analysis/lags.h"

#include "core/analysis/correlograms.h"
#include "core/analysis/shift.h"

namespace droll {
namespace {

constexpr int refiningSweeps = 8;
constexpr int halvings = 7;
/// Among many raters who fit nobody, some pair matches by chance. So a further group needs a pair this strong.
constexpr double strengthOfFurtherGroup = 2;

/// Finds the offsets under which the sum of all pairs' correlograms is largest. One pair's own peak may be noise; a
/// rater's sum over all partners rarely is.
class OffsetSearch {
public:
    OffsetSearch(const Correlograms& correlograms, std::size_t raters, double longestLag)
        : correlograms_(correlograms), longestLag_(longestLag), partners_(raters), offsets_(raters, missing) {
        for (const auto& [key, pair] : correlograms.pairs) {
            partners_[key.first].push_back({key.second, &pair, 1});
            partners_[key.second].push_back({key.first, &pair, -1});
        }
    }

    /// The offsets, in media seconds, of the next raters who are linked by what they rated; missing for all others.
    /// Empty when nobody is left.
    Series nextGroup(const Job& job) {
        std::ranges::fill(offsets_, missing);
        const std::optional<std::size_t> founder = strongestLeft();
        if (!founder) {
            return {};
        }
        offsets_[*founder] = 0;
        foundingStrength_ = strengthOfFurtherGroup;
        for (bool grew = true; grew;) {
            job.checkCancelled();
            grew = false;
            for (std::size_t rater = 0; rater < offsets_.size(); ++rater) {
                if (isMissing(offsets_[rater])) {
                    offsets_[rater] = bestOffset(rater);
                    grew |= !isMissing(offsets_[rater]);
                }
            }
        }
        refine();
        for (std::size_t rater = 0; rater < offsets_.size(); ++rater) {
            if (!isMissing(offsets_[rater]) || rater == *founder) {
                partners_[rater].clear();
            }
        }
        return offsets_;
    }

private:
    struct Partner {
        std::size_t rater;
        const Correlograms::Pair* pair;
        double sign;
    };

    [[nodiscard]] std::optional<std::size_t> strongestLeft() const {
        std::optional<std::size_t> best;
        double most = 0;
        for (std::size_t rater = 0; rater < partners_.size(); ++rater) {
            double sum = 0;
            for (const Partner& partner : partners_[rater]) {
                const double strength =
                    correlograms_.strength(std::ranges::max(partner.pair->excess), partner.pair->chance);
                sum += strength >= foundingStrength_ && !partners_[partner.rater].empty() ? strength : 0;
            }
            if (sum > most) {
                most = sum;
                best = rater;
            }
        }
        return best;
    }

    [[nodiscard]] double excess(std::size_t rater, double offset) const {
        double sum = 0;
        for (const Partner& partner : partners_[rater]) {
            if (const double other = offsets_[partner.rater]; !isMissing(other)) {
                sum += correlograms_.excessAt(*partner.pair, partner.sign * (offset - other));
            }
        }
        return sum;
    }

    [[nodiscard]] double climb(std::size_t rater, double offset) const {
        double height = excess(rater, offset);
        for (int halved = 0; halved < halvings; ++halved) {
            const double stride = std::ldexp(correlograms_.step, -halved);
            for (const double next : {offset - stride, offset + stride}) {
                if (const double there = excess(rater, next); there > height) {
                    height = there;
                    offset = next;
                }
            }
        }
        return offset;
    }

    /// Against the partners placed so far. Missing without a peak that is strong and within the longest lag of them
    /// all.
    [[nodiscard]] double bestOffset(std::size_t rater) const {
        double chance = 0;
        double partners = 0;
        double from = -HUGE_VAL;
        double to = HUGE_VAL;
        for (const Partner& partner : partners_[rater]) {
            if (const double other = offsets_[partner.rater]; !isMissing(other)) {
                chance += partner.pair->chance;
                ++partners;
                from = std::max(from, other - longestLag_);
                to = std::min(to, other + longestLag_);
            }
        }
        if (chance <= 0 || from > to) {
            return missing;
        }
        double best = from;
        double height = -HUGE_VAL;
        for (int steps = 0; from + steps * correlograms_.step <= to; ++steps) {
            const double offset = from + steps * correlograms_.step;
            if (const double there = excess(rater, offset); there > height) {
                height = there;
                best = offset;
            }
        }
        best = climb(rater, best);
        return from <= best && best <= to && correlograms_.strength(excess(rater, best), chance, partners) >= 1
                   ? best
                   : missing;
    }

    /// Those who came first had few partners to go by: each is placed again among all, and then they settle.
    void refine() {
        for (std::size_t rater = 0; rater < offsets_.size(); ++rater) {
            offsets_[rater] = bestOffset(rater);
        }
        for (int sweep = 0; sweep < refiningSweeps; ++sweep) {
            for (std::size_t rater = 0; rater < offsets_.size(); ++rater) {
                if (!isMissing(offsets_[rater])) {
                    offsets_[rater] = climb(rater, offsets_[rater]);
                }
            }
        }
    }

    const Correlograms& correlograms_;
    double longestLag_;
    double foundingStrength_ = 1;
    std::vector<std::vector<Partner>> partners_; ///< Empty for those of an earlier group.
    Series offsets_;
};

/// Judging a video takes longer than the reaction test, so a measured time is a floor, not the lag itself.
double leastLag(const QString& rater, const Study& study, const Recipe& recipe) {
    const auto measured = study.reactionTimes.find(rater);
    return std::max(recipe.fastestLag, measured == study.reactionTimes.end() ? 0 : toSeconds(measured->second));
}

double meanSpeed(const QString& rater, const Study& study, const Recipe& recipe) {
    double sum = 0;
    double frames = 0;
    for (const Take& take : study.takes) {
        if (take.rater == rater && takeEnters(take, study, recipe)) {
            const Speeds speeds(take, study.scheme.rate);
            for (std::size_t frame = 0; frame < take.frames->size(); ++frame) {
                if (!isMissing((*take.frames)[frame])) {
                    sum += speeds.at(frame);
                    ++frames;
                }
            }
        }
    }
    return frames > 0 ? sum / frames : 1;
}

} // namespace

Series estimateLags(const Study& study, const Recipe& recipe, const Job& job) {
    const QStringList raters = enteringRaters(study, recipe);
    const bool paced = std::ranges::any_of(study.takes, [](const Take& take) { return !take.paces.empty(); });
    Series speeds;
    Series quickest;
    for (const QString& rater : raters) {
        speeds.push_back(paced ? meanSpeed(rater, study, recipe) : 1);
        quickest.push_back(leastLag(rater, study, recipe));
    }

    const Correlograms correlograms = correlate(study, recipe, raters, job);
    OffsetSearch search(correlograms, speeds.size(), recipe.longestLag);
    Series lags(speeds.size(), missing);
    for (Series offsets = search.nextGroup(job); !offsets.empty(); offsets = search.nextGroup(job)) {
        double anchor = -HUGE_VAL;
        for (std::size_t rater = 0; rater < lags.size(); ++rater) {
            anchor = std::fmax(anchor, quickest[rater] * speeds[rater] - offsets[rater]);
        }
        for (std::size_t rater = 0; rater < lags.size(); ++rater) {
            if (!isMissing(offsets[rater])) {
                lags[rater] = std::max(quickest[rater], (offsets[rater] + anchor) / speeds[rater]);
            }
        }
    }
    return lags;
}

Series appliedLags(const Panel& panel, const Study& study, const Recipe& recipe) {
    Series known = panel.lags;
    std::erase_if(known, [](double lag) { return isMissing(lag); });
    const double usual = known.empty() ? 0 : medianInPlace(known);
    Series lags = panel.lags;
    for (std::size_t rater = 0; rater < lags.size(); ++rater) {
        if (isMissing(lags[rater])) {
            lags[rater] = std::max(usual, leastLag(panel.raters.at(static_cast<qsizetype>(rater)), study, recipe));
        }
    }
    return lags;
}

} // namespace droll
