#include "ui/training/run_set.h"

#include <set>

namespace droll {
namespace {

RunSet::Run readProgress(const TrainingRun& plan, const std::vector<RunSet::Run>& earlier) {
    const auto known = std::ranges::find(earlier, plan.folder, &TrainingRun::folder);
    RunSet::Run run{plan, plan.foldJobs() - plan.pendingJobs().size()};
    try {
        const bool unchanged =
            known != earlier.end() && known->created == plan.created && known->foldsDone == run.foldsDone;
        run.epochs = unchanged ? known->epochs : readCurves(plan);
        run.result = readResult(plan);
    } catch (const Error&) {
        // A damaged run is listed as unfinished, so that it can be resumed or removed.
        run.result.reset();
    }
    return run;
}

} // namespace

RunSet::RunSet(Document& document, Learner& learner, QObject* parent) : QObject(parent), document_(document) {
    connect(&learner, &Learner::reported, this, &RunSet::take);
    connect(&learner, &Learner::ended, this, [this] {
        training_.clear();
        liveEpochs_.clear();
        refresh();
    });
    connect(&document, &Document::opened, this, [this] {
        training_.clear();
        runs_.clear();
        emit changed();
        refresh();
    });
}

void RunSet::refresh() {
    if (!document_.study()) {
        return;
    }
    worker_.runInstead(
        [this, study = document_.path(), earlier = runs_](const Job& job) -> Worker::Delivery {
            std::vector<Run> runs;
            for (const TrainingRun& plan : listRuns(runsFolderOf(study))) {
                job.checkCancelled();
                runs.push_back(readProgress(plan, earlier));
            }
            std::ranges::reverse(runs);
            return [this, runs] {
                runs_ = runs;
                emit changed();
            };
        },
        [this](const Problem& problem) { emit document_.failed(problem); });
}

void RunSet::take(const QString& event, const QJsonObject& fields) {
    if (event == runPlannedEvent) {
        training_ = fields["folder"].toString();
        liveEpochs_.clear();
        emit began(training_);
        refresh();
    } else if (event == epochEvent) {
        liveEpochs_.push_back(EpochReport::fromJson(fields));
        emit grew();
    } else if (event == jobDoneEvent && !worker_.busy()) {
        refresh();
    }
}

std::vector<EpochReport> RunSet::epochsOf(const Run& run) const {
    std::vector<EpochReport> epochs = run.epochs;
    if (isTraining(run)) {
        std::set<std::size_t> stored;
        for (const EpochReport& epoch : epochs) {
            stored.insert(epoch.job);
        }
        std::ranges::copy_if(liveEpochs_, std::back_inserter(epochs),
                             [&](const EpochReport& epoch) { return !stored.contains(epoch.job); });
    }
    std::erase_if(epochs, [&](const EpochReport& epoch) { return epoch.job >= run.foldJobs(); });
    return epochs;
}

} // namespace droll
