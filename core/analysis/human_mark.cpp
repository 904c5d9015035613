#include "core/analysis/human_mark.h"

namespace droll {
namespace {

/// A video runs to the last frame that anyone rated, so without one rater its last windows may be short or gone.
Series truthAtWindowsOf(const Targets& targets, const Targets& others) {
    Series truth(targets.truth.size(), missing);
    for (const auto& [video, run] : others.videos) {
        const Columns own = targets.windowsOf(video);
        std::size_t window = own.first;
        for (std::size_t other = run.first; other < run.end(); ++other) {
            while (window < own.end() && targets.times[window].start < others.times[other].start) {
                ++window;
            }
            if (window < own.end() && targets.times[window] == others.times[other]) {
                truth[window] = others.truth[other];
            }
        }
    }
    return truth;
}

Recipe recipeWithout(const GoldStandard& gold, qsizetype rater) {
    Recipe recipe = gold.recipe;
    recipe.exclusions.push_back({gold.panel.raters[rater]});
    // Lags are anchored on the fastest rater. Without that one, the others must not all move later.
    double fastestOther = missing;
    for (qsizetype other = 0; other < std::ssize(gold.panel.lags); ++other) {
        fastestOther = std::fmin(fastestOther, other == rater ? missing : gold.panel.lags[other]);
    }
    recipe.fastestLag = std::fmax(recipe.fastestLag, fastestOther);
    return recipe;
}

Series raterValues(const GoldStandard& gold, const Targets& targets, std::size_t rater) {
    Series frames = gold.panel.values[targets.dimension][rater];
    for (std::size_t column = 0; column < frames.size(); ++column) {
        if (targets.kind == Targets::Kind::Dense) {
            frames[column] = gold.exportScale().fromUnit(frames[column]);
        } else if (targets.kind == Targets::Kind::Humor && gold.panel.presence[rater][column] != missingLabel) {
            double squares = 0;
            for (const std::vector<Series>& dimension : gold.panel.values) {
                const double value = dimension[rater][column];
                squares += isMissing(value) ? 0 : value * value;
            }
            frames[column] = std::sqrt(squares);
        }
    }
    Series values;
    values.reserve(targets.columns.size());
    for (const Columns columns : targets.columns) {
        values.push_back(meanOfRated(Signal(frames).subspan(columns.first, columns.count)));
    }
    return values;
}

} // namespace

std::vector<RaterAsModel> ratersAsModels(const Study& study, const GoldStandard& gold, const Targets& targets,
                                         const Job& job) {
    const QStringList& names = gold.panel.raters;
    std::vector<RaterAsModel> raters;
    for (qsizetype rater = 0; names.size() > 1 && rater < names.size(); ++rater) {
        job.progress(Tr::tr("Scoring each rater against the others"),
                     static_cast<double>(rater) / static_cast<double>(names.size()));
        auto againstOthers = std::make_shared<Targets>(targets);
        try {
            const GoldStandard others = computeGoldStandard(study, recipeWithout(gold, rater), {job.stop});
            againstOthers->truth = truthAtWindowsOf(targets, targetsOf(others, targets.task));
        } catch (const Error&) {
            // The others rated nothing inside a clip, so there is nothing to hold this rater against.
            continue;
        }
        raters.push_back({names[rater], {.targets = againstOthers, .values = raterValues(gold, targets, rater)}});
    }
    return raters;
}

HumanMark humanMark(const GoldStandard& gold, std::span<const RaterAsModel> raters, const Matching& model,
                    const Job& job) {
    HumanMark mark;
    for (auto [name, matching] : raters) {
        job.checkCancelled();
        matching.values = whereBothAre(std::move(matching.values), model.values);
        mark.raters.push_back({name, scoreModel(gold, matching, 0, job)});
    }
    const auto meanOverRaters = [&](const auto& pick) {
        Series values;
        for (const HumanMark::Rater& rater : mark.raters) {
            values.push_back(pick(rater.scores).value);
        }
        return Score{meanOfRated(values)};
    };
    for (std::size_t subject = 0; subject < model.targets->subjects.size(); ++subject) {
        mark.average.subjects.push_back(meanOverRaters([&](const Scores& scores) { return scores.subjects[subject]; }));
    }
    mark.average.mean = meanOverRaters(std::mem_fn(&Scores::mean));
    mark.average.pooled = meanOverRaters(std::mem_fn(&Scores::pooled));
    return mark;
}

} // namespace droll
