#pragma once

#include "core/slurm/client.h"
#include "core/slurm/frozen_data.h"

#include <chrono>

namespace droll {

struct SlurmOptions {
    QString program;         ///< droll-learn, at a path that the nodes have too.
    QStringList sbatch = {}; ///< The user's own arguments.
    int mostAtOnce = 0;      ///< Over all runs; 0 for no limit.
    int threads = 0;         ///< Of each job; 0 for as many as Slurm gives it.
    QString device = "cpu";
    /// Gets a line for the user whenever there is news.
    std::function<void(const QString&)> onNote = [](const QString&) {};
};

/// Has Slurm do the jobs of some runs, as job arrays. Slurm's queue and the runs' folders are its only state, so a
/// later sweep takes over from one that was ended at any moment. For one thread.
class SlurmSweep {
public:
    /// Throws Error if Slurm is absent or does not answer.
    explicit SlurmSweep(SlurmOptions options);

    /// Submits those of the jobs that are not queued already. `dataset` is the one that the run was planned on, and is
    /// not kept. Throws Error if Slurm refuses.
    void add(const TrainingRun& run, const Dataset& dataset, const std::vector<std::size_t>& jobs);

    /// Returns when all jobs are done. If some fail, it waits for the others and throws Error. Cancelling it leaves
    /// the jobs in the queue.
    void wait(const Job& job = {});

private:
    using Clock = std::chrono::steady_clock;

    struct Watched {
        std::size_t run;
        std::size_t job;
        SlurmTask task; ///< As it was seen last.
        std::optional<Clock::time_point> endSeen = {};
    };

    void submit(std::size_t run, const std::vector<std::size_t>& jobs);
    void mentionSuperseded(const TrainingRun& run) const;
    /// Forgets the jobs that are done, and moves those that have ended otherwise to `failures_`.
    void review();
    [[nodiscard]] Problem failureOf(const Watched& watched) const;
    [[nodiscard]] QString stateLine(std::size_t total) const;

    SlurmOptions options_;
    std::size_t arraySize_ = 0;
    std::vector<SlurmTask> queue_;
    DataFreezer freezer_;
    std::vector<TrainingRun> runs_;
    std::vector<Watched> watched_;
    Warnings failures_;
    QString lastArray_;
};

} // namespace droll
