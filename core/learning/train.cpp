#include "core/learning/train.h"

#include "core/learning/whole_model.h"

#include <mutex>

namespace droll {
namespace {

/// Counts a job by its epochs until it is done.
class TrainingProgress {
public:
    TrainingProgress(const RunSettings& settings, std::size_t jobs, const Job& job) : shares_(jobs), job_(job) {
        if (settings.values.contains("epochs")) {
            epochShare_ = 1 / (settings.value("epochs") * memberCount(settings) * settings.candidates().size());
        }
        report(0, 0);
    }

    void addEpoch(std::size_t index) { report(index, epochShare_); }
    void finish(std::size_t index) { report(index, 1); }

private:
    void report(std::size_t index, double more) {
        const std::scoped_lock lock(mutex_);
        shares_[index] = std::min(1.0, shares_[index] + more);
        job_.progress(Tr::tr("Training"), std::accumulate(shares_.begin(), shares_.end(), 0.0) / shares_.size());
    }

    std::mutex mutex_;
    Series shares_;
    double epochShare_ = 0;
    const Job& job_;
};

/// Each member's curve of the candidate that it took, in an order that does not depend on threads.
std::vector<EpochReport> chosenCurves(const std::vector<EpochReport>& reports, const FittedModel& model,
                                      const RunSettings& settings) {
    const std::vector<SettingValues> candidates = settings.candidates();
    std::vector<EpochReport> curves;
    for (const FittedMember& member : model) {
        const std::size_t first = curves.size();
        for (const EpochReport& report : reports) {
            if (report.member == member.name && candidates[report.candidate] == member.settings) {
                // A candidate that is trained again on all clips starts its curve anew.
                curves.resize(first + report.epoch - 1);
                curves.push_back(report);
            }
        }
    }
    return curves;
}

void trainJob(const TrainingRun& run, std::size_t index, const ModelContext& given, WorkPool& pool,
              const std::function<void(const EpochReport&)>& onEpoch) {
    const RunJob& job = run.jobs[index];
    std::mutex mutex;
    std::vector<EpochReport> reports;
    const FitContext context{given, job.target, job.seed, pool, [&](EpochReport report) {
                                 report.job = index;
                                 report.fold = job.fold;
                                 report.seed = job.seed;
                                 onEpoch(report);
                                 const std::scoped_lock lock(mutex);
                                 reports.push_back(std::move(report));
                             }};
    JobOutcome outcome{fitModel(context, splitClips(given.dataset, job)), {}, {}};
    outcome.curves = chosenCurves(reports, outcome.members, run.settings);
    if (job.kind != RunJob::Kind::Everyone) {
        outcome.outputs =
            modelOutputs(context, outcome.members, windowsOfClips(given.dataset, predictedClips(given.dataset, job)));
    }
    writeJobFiles(run, index, outcome);
}

} // namespace

void requireDevice(const QString& device) {
    std::ignore = torchDevice(device);
}

void runJobs(const TrainingRun& run, const Dataset& dataset, const std::vector<std::size_t>& jobs,
             const TrainingOptions& options, const Job& job) {
    const ModelContext context{dataset, run.settings, torchDevice(options.device), job};
    if (jobs.empty()) {
        return;
    }
    if (std::ranges::max(jobs) >= run.jobs.size()) {
        throw Error(Tr::tr("The run has no job %1.").arg(std::ranges::max(jobs)),
                    Tr::tr("Its jobs are numbered from 0 to %1.").arg(run.jobs.size() - 1), run.folder);
    }
    TrainingProgress progress(run.settings, jobs.size(), job);
    WorkPool pool(options.threads);
    std::vector<char> done(jobs.size());
    // The first round passes over the jobs that another process holds, and later rounds wait for them.
    for (std::chrono::milliseconds wait{}; std::ranges::count(done, 0) > 0; wait = std::chrono::milliseconds(200)) {
        pool.each(jobs.size(), [&](std::size_t index) {
            job.checkCancelled();
            JobLock lock(run, jobs[index]);
            if (done[index] != 0 || !lock.take(wait)) {
                return;
            }
            if (!run.isDone(jobs[index])) {
                trainJob(run, jobs[index], context, pool, [&](const EpochReport& report) {
                    if (options.onEpoch) {
                        options.onEpoch(report);
                    }
                    progress.addEpoch(index);
                });
            }
            done[index] = 1;
            if (options.onJobDone) {
                options.onJobDone(jobs[index]);
            }
            progress.finish(index);
        });
    }
}

} // namespace droll
