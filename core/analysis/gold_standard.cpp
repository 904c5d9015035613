#include "core/analysis/gold_standard.h"

#include "core/analysis/aligned_vote.h"
#include "core/analysis/fusion.h"
#include "core/analysis/rulings.h"
#include "core/model/text.h"

#include <numeric>

namespace droll {
namespace {

void weighAndFuse(GoldStandard& gold, const Job& job) {
    const Panel& panel = gold.panel;
    const std::vector<Panel::Group> groups =
        gold.recipe.votes() ? panel.subjects : std::vector<Panel::Group>(panel.videos.begin(), panel.videos.end());
    const std::size_t dimensions = panel.dimensions();
    gold.fused.assign(dimensions, Series(panel.width));
    for (const Panel::Group& group : groups) {
        gold.weights.push_back({group.name, std::vector<Series>(dimensions)});
    }
    parallelFor(groups.size() * dimensions, [&](std::size_t index) {
        job.checkCancelled();
        const std::size_t d = index % dimensions;
        const Columns columns = groups[index / dimensions].columns;
        const Signals ratings = panel.ratings(d, columns);
        const Series& weights = gold.weights[index / dimensions].byDimension[d] = raterWeights(ratings, gold.recipe);
        const auto fused = std::span(gold.fused[d]).subspan(columns.first, columns.count);
        if (gold.recipe.fusion == Recipe::Fusion::Median) {
            fuseByMedian(ratings, fused);
        } else {
            fuseByWeights(ratings, weights, fused);
        }
    });
}

void holdVotes(GoldStandard& gold, const Job& job) {
    gold.votes.resize(gold.panel.videos.size());
    parallelFor(gold.votes.size(), [&](std::size_t index) {
        job.checkCancelled();
        const Panel::Video& video = gold.panel.videos[index];
        GoldStandard::Vote& vote = gold.votes[index];
        vote.voters = chooseVoters(gold.panel.presenceIn(video.columns), gold.recipe);
        vote.windows = voteOnWindows(gold.panel, video, vote.voters, gold.fused, gold.recipe, gold.scheme.rate);
    });
}

QStringList videosRatedOutsideTheirClips(const Panel& panel, const Study& study, const Recipe& recipe) {
    QStringList names;
    for (const Video& video : study.videos) {
        const auto counts = [&](const Take& take) {
            return !take.frames->empty() && recipe.exclusionOf(take.rater, take.video) == nullptr;
        };
        if (!video.clips.empty() && panel.video(video.name) == nullptr && video.name != study.protocol.practiceVideo &&
            std::ranges::any_of(study.takesOf(video.name), counts)) {
            names.append(video.name);
        }
    }
    return names;
}

Warnings warningsAbout(const Panel& panel, const Study& study, const Recipe& recipe) {
    Warnings warnings;
    if (const QStringList lost = videosRatedOutsideTheirClips(panel, study, recipe); !lost.isEmpty()) {
        warnings.push_back({Tr::tr("These videos have no rows, because their ratings end before their first clip: %1.")
                                .arg(listSome(lost)),
                            Tr::tr("Check that the clips' times are in seconds.")});
    }
    if (panel.raters.size() == 1) {
        warnings.push_back({Tr::tr("There is only one rater, %1, so agreement is undefined and the gold standard is "
                                   "that rater's own ratings.")
                                .arg(panel.raters[0]),
                            Tr::tr("Have a second person rate the same videos, or import their files.")});
    }
    const auto moved = [](const std::vector<Label>& rater) { return std::ranges::find(rater, 1) != rater.end(); };
    if (std::ranges::none_of(panel.presence, moved)) {
        warnings.push_back({Tr::tr("Nobody ever moved the stick: after cleaning, every rating is at the centre."),
                            Tr::tr("Check the device and its dead zone, the range given at import, and the recipe's "
                                   "threshold.")});
    } else if (panel.raters.size() > 1 && !panel.lags.empty() && !anyRated(panel.lags)) {
        warnings.push_back({Tr::tr("No lag could be estimated, so nothing was shifted."),
                            Tr::tr("Lags need many moments that two or more raters reacted to.")});
    }
    return warnings;
}

} // namespace

const Window& GoldStandard::Vote::afterRulings(std::size_t index) const {
    const auto found = ruled.find(index);
    return found == ruled.end() ? windows[index] : found->second;
}

bool GoldStandard::hasRulings() const {
    return std::ranges::any_of(votes, [](const Vote& vote) { return !vote.ruled.empty(); });
}

QString GoldStandard::presenceName() const {
    return scheme.dimensionNamed("humor") ? "presence" : "humor";
}

Point GoldStandard::fusedAt(std::size_t column) const {
    return {fused[0][column], fused.size() > 1 ? fused[1][column] : missing};
}

GoldStandard computeGoldStandard(const Study& study, const Recipe& recipe, const Job& job) {
    GoldStandard gold;
    gold.scheme = study.scheme;
    gold.recipe = recipe;
    gold.simulated = study.simulated;
    gold.panel = buildPanel(study, recipe, job);
    gold.warnings = warningsAbout(gold.panel, study, recipe);
    weighAndFuse(gold, job);
    if (recipe.votes() && recipe.aligns()) {
        holdAlignedVotes(gold, study, job);
    } else if (recipe.votes()) {
        holdVotes(gold, job);
    }
    applyRulings(gold, study.notes);
    return gold;
}

std::size_t GoldSummary::styled() const {
    return std::reduce(byStyle.begin(), byStyle.end());
}

GoldSummary summarise(const GoldStandard& gold, const QString& subject) {
    GoldSummary summary;
    const auto count = [&](bool known, std::optional<Style> style) {
        ++summary.rows;
        if (!known) {
            ++summary.unknown;
        } else if (style) {
            ++summary.byStyle[static_cast<std::size_t>(*style)];
        }
    };
    for (std::size_t index = 0; index < gold.panel.videos.size(); ++index) {
        const Panel::Video& video = gold.panel.videos[index];
        if (!subject.isEmpty() && video.subject != subject) {
            continue;
        }
        if (gold.recipe.votes()) {
            for (std::size_t row = 0; row < gold.votes[index].windows.size(); ++row) {
                const Window& window = gold.votes[index].afterRulings(row);
                count(window.humor != missingLabel, window.style());
            }
            continue;
        }
        for (std::size_t column = video.columns.first; column < video.columns.end(); ++column) {
            count(!isMissing(gold.fusedAt(column)), styleOf(gold.fusedAt(column)));
        }
    }
    return summary;
}

} // namespace droll
