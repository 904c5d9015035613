#include "core/analysis/diagnostics.h"

#include "core/analysis/lags.h"
#include "core/model/text.h"

#include <atomic>

namespace droll {
namespace {

Series lagsOf(const Study& study, const GoldStandard& gold, const Job& job) {
    if (gold.recipe.aligns()) {
        return gold.panel.lags;
    }
    // A window's study may have moved on from its gold standard.
    const bool sameRaters = enteringRaters(study, gold.recipe) == gold.panel.raters;
    return sameRaters ? estimateLags(study, gold.recipe, job) : Series(gold.panel.raters.size(), missing);
}

Estimates meansOverVideos(const Agreement& agreement, std::size_t dimension, std::span<const Estimates> videos,
                          const Resampling& study) {
    Estimates means;
    for (const DenseCoefficient& coefficient : denseCoefficients()) {
        Estimates column;
        for (const Estimates& video : videos) {
            column.push_back(video[means.size()]);
        }
        means.push_back({agreement.meanOverVideos(dimension, coefficient.pick), intervalOfMean(column, study)});
    }
    return means;
}

} // namespace

Diagnostics computeDiagnostics(const Study& study, const GoldStandard& gold, const Agreement& agreement,
                               const Job& job) {
    const Panel& panel = gold.panel;
    const Resampling whole(gold, panel.all());
    Diagnostics found;
    found.intervalMethod = whole.description();
    found.bySubject.resize(panel.subjects.size());
    found.raterAlphas.resize(panel.subjects.size());
    found.byVideo.resize(panel.videos.size());
    found.withoutRater.resize(panel.raters.size());
    found.dense.assign(agreement.dense.empty() ? 0 : panel.dimensions(), std::vector<Estimates>(panel.videos.size()));

    std::vector<std::function<void()>> steps{
        [&] { found.lags = lagsOf(study, gold, job); }, [&] { found.faults = findFaults(study, gold, job); },
        [&] { found.pairwise = estimatePairs(gold, whole); }, [&] { found.alphas = estimateAlphas(gold, whole); },
        [&] { found.activity = computeActivity(gold); }};
    for (std::size_t rater = 0; rater < found.withoutRater.size(); ++rater) {
        steps.emplace_back([&, rater] { found.withoutRater[rater] = estimateAlphas(gold, whole, rater); });
    }
    for (std::size_t subject = 0; subject < panel.subjects.size(); ++subject) {
        steps.emplace_back([&, subject] {
            const Resampling resampling(gold, panel.subjects[subject].columns);
            found.bySubject[subject] = estimateAlphas(gold, resampling);
            found.raterAlphas[subject] = estimateRaterAlphas(gold, resampling);
        });
    }
    for (std::size_t video = 0; video < panel.videos.size(); ++video) {
        steps.emplace_back([&, video] {
            const Resampling resampling(gold, panel.videos[video].columns);
            found.byVideo[video] = estimateAlphas(gold, resampling);
            for (std::size_t d = 0; d < found.dense.size(); ++d) {
                found.dense[d][video] = estimateDense(gold, agreement.dense[video][d], d, resampling);
            }
        });
    }
    std::atomic<int> begun = 0;
    parallelFor(steps.size(), [&](std::size_t step) {
        job.progress(Tr::tr("Resampling the ratings"), begun++ / static_cast<double>(steps.size()));
        steps[step]();
    });
    for (std::size_t d = 0; d < found.dense.size(); ++d) {
        found.dense[d].push_back(meansOverVideos(agreement, d, found.dense[d], whole));
    }
    return found;
}

} // namespace droll
