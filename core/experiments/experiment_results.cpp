#include "core/experiments/experiment_results.h"

#include "core/experiments/placed_errors.h"
#include "core/formats/file_names.h"
#include "core/runs/gather.h"
#include "core/runs/job_files.h"
#include "core/runs/variants.h"

#include <QDir>

#include <algorithm>

namespace droll {
namespace {

/// Their ends may differ: for perception a window is as long as its features are.
void requireSameWindows(const Dataset& a, const Dataset& b) {
    if (!std::ranges::equal(a.windows, b.windows, [&](const Dataset::Window& x, const Dataset::Window& y) {
            return x.time.start == y.time.start && a.clips[x.clip].video == b.clips[y.clip].video;
        })) {
        throw Error(Tr::tr("The runs of the fusion predict different windows."),
                    Tr::tr("Give every video all the feature sets."));
    }
}

/// Of these runs, what this job left in the one that did best on its validation data; among equals, in the first.
JobOutcome bestOutcome(const ExperimentPlan& plan, const std::vector<std::size_t>& runs, std::size_t job) {
    std::vector<JobOutcome> outcomes;
    outcomes.reserve(runs.size());
    for (const std::size_t run : runs) {
        std::optional<JobOutcome> outcome = readJobOutcome(plan.runs[run], job);
        if (!outcome) {
            throw unfinishedJob(plan.runs[run], job);
        }
        outcomes.push_back(std::move(*outcome));
    }
    return *std::ranges::max_element(
        outcomes, {}, [](const JobOutcome& outcome) { return orderOfScore(outcome.members[0].validation); });
}

/// What a late fusion would have made of these networks, had it trained them itself.
GatheredRun fuseFinishedRuns(const ExperimentPlan& plan, const ExperimentPlan::Row& row, const Dataset& dataset,
                             const Job& job) {
    TrainingRun fusion = plan.runs[row.parts[0][0]];
    fusion.settings.model = "late-fusion";
    fusion.settings.features = QStringList(std::ssize(row.parts), QString());
    std::vector<JobOutcome> outcomes(fusion.foldJobs());
    bool validated = true;
    for (const std::vector<std::size_t>& part : row.parts) {
        for (const std::size_t run : part) {
            requireSameWindows(dataset, plan.datasetOf(run, job));
        }
        for (std::size_t index = 0; index < outcomes.size(); ++index) {
            JobOutcome best = bestOutcome(plan, part, index);
            validated = validated && !isMissing(best.members[0].validation);
            outcomes[index].members.push_back(std::move(best.members[0]));
            outcomes[index].outputs.push_back(std::move(best.outputs[0]));
        }
    }
    GatheredRun gathered = gatherOutcomes(fusion, dataset, outcomes);
    if (!validated) {
        gathered.result.warnings.push_back(
            {Tr::tr("Some folds have no validation score by which to choose and weigh the runs."),
             Tr::tr("Each part is then its first run. Set a patience above 0.")});
    }
    return gathered;
}

/// Keeps the one that the row names, which the plan's run may know by other feature sets.
void keepVariant(GatheredRun& gathered, const Experiment::Row& row) {
    std::ptrdiff_t index = 0;
    if (!row.variant.isEmpty()) {
        const std::vector<ModelVariant> variants = variantsOf(row.parts[0][0].resolved());
        index = std::ranges::find(variants, row.variant, &ModelVariant::name) - variants.begin();
    }
    gathered.result.variants = {gathered.result.variants[index]};
    gathered.predictions = {gathered.predictions[index]};
}

QString predictionFolder(const QString& folder, const Experiment::Table& table, std::size_t row) {
    // The number keeps names apart that differ only in their case, as HMF-MD's variants do.
    const QString name = QString("%1 ").arg(row + 1, 2, 10, QChar('0')) + table.rows[row].name;
    return QDir(folder).filePath(safeFileName(table.name) + '/' + safeFileName(name));
}

} // namespace

ExperimentResults gatherExperiment(const Experiment& experiment, const ExperimentPlan& plan, const QString& folder,
                                   const Job& job) {
    ExperimentResults results;
    std::map<QString, ExperimentResults::Row> byPlace; // Tables may show the rows of others again.
    const auto gatherRow = [&](const Experiment::Row& row, const ExperimentPlan::Row& planned, const QString& files) {
        const TrainingRun& run = plan.runs[planned.parts[0][0]];
        const Dataset dataset = plan.datasetOf(planned.parts[0][0], job);
        GatheredRun gathered = row.fuses() ? fuseFinishedRuns(plan, planned, dataset, job) : gatherRun(run, dataset);
        keepVariant(gathered, row);
        writeRunFiles(files, run, dataset, gathered);
        results.simulated = results.simulated || dataset.simulated;
        ExperimentResults::Row scored{gathered.result.variants[0], planned.notes};
        for (const Problem& warning : gathered.result.warnings) {
            scored.notes.append(warning.text());
        }
        return scored;
    };
    for (std::size_t index = 0; index < experiment.tables.size(); ++index) {
        const Experiment::Table& table = experiment.tables[index];
        std::vector<ExperimentResults::Row>& rows = results.rows.emplace_back();
        for (const Experiment::Row& row : table.rows) {
            job.checkCancelled();
            const ExperimentPlan::Row& planned = plan.rows[index][rows.size()];
            const auto [known, isNew] = byPlace.try_emplace(row.place, ExperimentResults::Row{{}, planned.notes});
            if (isNew && !planned.parts.empty()) {
                known->second = placedAt(
                    row.place, [&] { return gatherRow(row, planned, predictionFolder(folder, table, rows.size())); });
            }
            rows.push_back(known->second);
        }
    }
    return results;
}

} // namespace droll
