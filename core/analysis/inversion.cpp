#include "core/analysis/inversion.h"

#include "core/analysis/bootstrap.h"

namespace droll {
namespace {

// The evidence is the sum of the blocks' products over the root of their squares. For a rater who has nothing to do
// with the others it is about standard normal, and a sound rater's is above that.
constexpr double evidenceForRater = -3;
constexpr double evidenceForTake = -2.2;
/// An inverted rater opposes the others at least this share as strongly as the median rater follows them.
constexpr double shareOfUsual = 0.5;

/// One rater beside the mean of the others, both centred in each video.
struct Opposition {
    double products = 0;
    double squaredProducts = 0; ///< Of the blocks.
    double ownSquares = 0;
    double othersSquares = 0;
    double lowestProduct = 0;
    Columns clearest;

    [[nodiscard]] double correlation() const {
        const double scale = std::sqrt(ownSquares * othersSquares);
        return scale > smallestVariance ? products / scale : missing;
    }
    [[nodiscard]] double evidence() const { return products / std::sqrt(squaredProducts); }
};

struct BlockedVideo {
    Columns columns;
    std::vector<Columns> blocks;
};

void addVideo(std::vector<Opposition>& oppositions, const Signals& ratings, const BlockedVideo& video,
              const std::vector<bool>& leftOut) {
    Series means;
    std::ranges::transform(ratings, std::back_inserter(means), meanOfRated);
    Series sums(video.columns.count, 0.0);
    Series counts(video.columns.count, 0.0);
    for (std::size_t rater = 0; rater < ratings.size(); ++rater) {
        for (std::size_t frame = 0; frame < sums.size() && !leftOut[rater]; ++frame) {
            if (!isMissing(ratings[rater][frame])) {
                sums[frame] += ratings[rater][frame] - means[rater];
                ++counts[frame];
            }
        }
    }
    for (std::size_t rater = 0; rater < ratings.size(); ++rater) {
        Opposition& opposition = oppositions[rater];
        for (const Columns& block : leftOut[rater] ? std::span<const Columns>() : video.blocks) {
            double product = 0;
            for (std::size_t column = block.first; column < block.end(); ++column) {
                const std::size_t frame = column - video.columns.first;
                if (const double own = ratings[rater][frame] - means[rater]; !isMissing(own) && counts[frame] > 1) {
                    const double others = (sums[frame] - own) / (counts[frame] - 1);
                    product += own * others;
                    opposition.ownSquares += own * own;
                    opposition.othersSquares += others * others;
                    if (own * others < opposition.lowestProduct) {
                        opposition.lowestProduct = own * others;
                        opposition.clearest = {column, block.end() - column};
                    }
                }
            }
            opposition.products += product;
            opposition.squaredProducts += product * product;
        }
    }
}

/// Takes out the most opposed rater and looks again, because an inverted rater also spoils the others' mean.
void findAmong(std::vector<Inversion>& found, const Panel& panel, std::size_t dimension,
               std::span<const BlockedVideo> videos, std::vector<bool>& leftOut, bool wholeRater) {
    for (;;) {
        std::vector<Opposition> oppositions(leftOut.size());
        for (const BlockedVideo& video : videos) {
            addVideo(oppositions, panel.ratings(dimension, video.columns), video, leftOut);
        }
        std::vector<std::size_t> ranked;
        for (std::size_t rater = 0; rater < oppositions.size(); ++rater) {
            if (!isMissing(oppositions[rater].correlation())) {
                ranked.push_back(rater);
            }
        }
        if (ranked.size() < 2) {
            return;
        }
        std::ranges::stable_sort(ranked, {}, [&](std::size_t rater) { return oppositions[rater].correlation(); });
        const double usual = std::max(0.0, oppositions[ranked[ranked.size() / 2]].correlation());
        const auto inverted = std::ranges::find_if(ranked, [&](std::size_t rater) {
            return oppositions[rater].correlation() < -shareOfUsual * usual &&
                   oppositions[rater].evidence() < (wholeRater ? evidenceForRater : evidenceForTake);
        });
        if (inverted == ranked.end()) {
            return;
        }
        for (const std::size_t rater : ranked.size() == 2 ? ranked : std::vector{*inverted}) {
            found.push_back({rater, wholeRater, oppositions[rater].correlation(), oppositions[rater].clearest});
            leftOut[rater] = true;
        }
    }
}

} // namespace

std::vector<Inversion> findInversions(const Panel& panel, std::size_t dimension, FrameRate rate, const Job& job) {
    std::vector<BlockedVideo> videos;
    videos.reserve(panel.videos.size());
    for (const Panel::Video& video : panel.videos) {
        videos.push_back({video.columns, shortestBlocks(panel, video, rate)});
    }
    std::vector<Inversion> found;
    std::vector<bool> leftOut(panel.raters.size());
    findAmong(found, panel, dimension, videos, leftOut, true);
    for (const BlockedVideo& video : videos) {
        job.checkCancelled();
        std::vector<bool> leftOutHere = leftOut;
        findAmong(found, panel, dimension, {&video, 1}, leftOutHere, false);
    }
    return found;
}

} // namespace droll
