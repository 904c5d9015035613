#include "core/runs/gather.h"

#include "core/runs/run_scores.h"
#include "core/runs/variants.h"
#include "core/runs/window_values.h"

#include <QDir>

#include <algorithm>

namespace droll {
namespace {

double featureCoverage(const Dataset& dataset, std::size_t modality) {
    double frames = 0;
    double covered = 0;
    for (const Dataset::Clip& clip : dataset.clips) {
        frames += static_cast<double>(clip.frames);
        for (std::size_t frame = 0; frame < clip.frames; ++frame) {
            covered += clip.features[modality].has(frame) ? 1 : 0;
        }
    }
    return covered / frames;
}

/// Of one partition, or all.
Indices subjectsIn(const Dataset& dataset, std::optional<Dataset::Partition> partition) {
    Indices subjects;
    for (std::size_t subject = 0; subject < dataset.subjects.size(); ++subject) {
        if (!partition || dataset.subjects[subject].partition == partition) {
            subjects.push_back(subject);
        }
    }
    return subjects;
}

void addVariantResult(RunResult& result, const TrainingRun& run, const Dataset& dataset, const ModelVariant& variant,
                      const std::vector<Series>& bySeed) {
    VariantResult scored{variant.name, variant.features, {}, {}};
    if (run.settings.protocol == "loso") {
        scored.scores = scoreSubjects(dataset, subjectsIn(dataset, {}), bySeed);
    } else {
        scored.partitions["devel"] = scoreSubjects(dataset, subjectsIn(dataset, Dataset::Partition::Devel), bySeed);
        scored.partitions["test"] = scoreSubjects(dataset, subjectsIn(dataset, Dataset::Partition::Test), bySeed);
        if (result.variants.empty()) {
            result.scoredPartition = isMissing(scored.partitions["test"].pooled) ? "devel" : "test";
        }
        scored.scores = scored.partitions[result.scoredPartition];
    }
    result.variants.push_back(std::move(scored));
}

void noteMembers(RunResult& result, const TrainingRun& run, const std::vector<JobOutcome>& outcomes) {
    const bool validates = run.settings.values.contains("patience") && run.settings.value("patience") > 0;
    QStringList unvalidated;
    for (std::size_t job = 0; job < outcomes.size(); ++job) {
        const RunJob& planned = run.jobs[job];
        for (const FittedMember& member : outcomes[job].members) {
            result.parameters += job == 0 ? member.parameters : 0;
            SettingValues searched = member.settings;
            std::erase_if(searched, [&](const auto& entry) { return run.settings.values.at(entry.first).size() == 1; });
            if (!searched.empty()) {
                const QString name = result.perception
                                         ? run.targets[static_cast<qsizetype>(planned.target)] + ' ' + member.name
                                         : member.name;
                result.choices.push_back({planned.fold, planned.seed, name, searched, member.validation});
            }
            if ((validates || !searched.empty()) && isMissing(member.validation) &&
                !unvalidated.contains(planned.fold)) {
                unvalidated.append(planned.fold);
            }
        }
    }
    if (!unvalidated.isEmpty()) {
        result.warnings.push_back(
            {Tr::tr("These folds had too few clips with both classes for a validation score: %1.")
                 .arg(listSome(unvalidated)),
             Tr::tr("Their stopping points and settings are a rough guess. More clips would help.")});
    }
}

void noteUnscored(RunResult& result) {
    std::map<QString, QStringList> byReason;
    for (const NamedScore& score : result.perception ? result.scores().traits : result.scores().subjects) {
        if (isMissing(score.value)) {
            byReason[score.reason].append(score.name);
        }
    }
    for (const auto& [reason, names] : byReason) {
        result.warnings.push_back(
            {reason, Tr::tr("So there is no score, and the mean is that of the others."), listSome(names)});
    }
    if (result.scoredPartition == "devel") {
        result.warnings.push_back({Tr::tr("Test has no score, so the result is that of devel."),
                                   Tr::tr("It is too high wherever devel also chose the epoch or the settings.")});
    }
}

Series meanOfSeeds(const std::vector<Series>& bySeed) {
    Series mean(bySeed.front().size());
    for (const Series& values : bySeed) {
        std::ranges::transform(mean, values, mean.begin(), [&](double sum, double value) {
            return sum + value / static_cast<double>(bySeed.size());
        });
    }
    return mean;
}

} // namespace

GatheredRun gatherOutcomes(const TrainingRun& run, const Dataset& dataset, const std::vector<JobOutcome>& outcomes) {
    const std::vector<ModelVariant> variants = variantsOf(run.settings);
    std::vector<Indices> windows;
    for (std::size_t job = 0; job < outcomes.size(); ++job) {
        windows.push_back(windowsOfClips(dataset, predictedClips(dataset, run.jobs[job])));
        const ModelOutputs& outputs = outcomes[job].outputs;
        if (outputs.size() != variants.front().outputs.size() || outputs.front().size() != windows.back().size()) {
            throw unfinishedJob(run, job);
        }
    }
    GatheredRun gathered;
    gathered.result.perception = !dataset.hasClasses();
    gathered.result.simulated = dataset.simulated;
    for (const ModelVariant& variant : variants) {
        std::vector<Series> bySeed(static_cast<std::size_t>(run.settings.value("seeds")),
                                   Series(dataset.labels.size(), missing));
        for (std::size_t job = 0; job < outcomes.size(); ++job) {
            const Series values = combineOutputs(run.settings, variant, outcomes[job].members, outcomes[job].outputs,
                                                 dataset, windows[job]);
            Series& all = bySeed.at(run.jobs[job].seed - run.jobs.front().seed);
            for (std::size_t index = 0; index < values.size(); ++index) {
                all[windows[job][index] * dataset.targets.size() + run.jobs[job].target] = values[index];
            }
        }
        addVariantResult(gathered.result, run, dataset, variant, bySeed);
        gathered.predictions.push_back(meanOfSeeds(bySeed));
    }
    noteUnscored(gathered.result);
    return gathered;
}

GatheredRun gatherRun(const TrainingRun& run, const Dataset& dataset) {
    std::vector<JobOutcome> outcomes;
    for (std::size_t job = 0; job < run.foldJobs(); ++job) {
        std::optional<JobOutcome> outcome = readJobOutcome(run, job);
        if (!outcome) {
            throw unfinishedJob(run, job);
        }
        outcomes.push_back(std::move(*outcome));
    }
    GatheredRun gathered = gatherOutcomes(run, dataset, outcomes);
    RunResult& result = gathered.result;
    for (std::size_t modality = 0; modality < dataset.modalities.size(); ++modality) {
        result.coverage[dataset.modalities[modality].name] = featureCoverage(dataset, modality);
    }
    noteMembers(result, run, outcomes);
    writeResult(run, result);
    return gathered;
}

QStringList writeRunFiles(const QString& folder, const TrainingRun& run, const Dataset& dataset,
                          const GatheredRun& gathered) {
    const Series& values = gathered.predictions.front();
    QStringList paths{QDir(folder).filePath("predictions.csv")};
    writeWindowValues(paths.back(), dataset, values);
    if (run.settings.protocol == "partition" &&
        (dataset.layout == Dataset::Layout::MuseHumor || dataset.layout == Dataset::Layout::MusePerception)) {
        paths.append(QDir(folder).filePath("predictions_devel.csv"));
        writeSubmission(paths.back(), dataset, values, Dataset::Partition::Devel);
        paths.append(QDir(folder).filePath("predictions_test.csv"));
        writeSubmission(paths.back(), dataset, values, Dataset::Partition::Test);
    }
    return paths;
}

} // namespace droll
