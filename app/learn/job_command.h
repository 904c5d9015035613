#pragma once

#include "app/commands/command_line.h"
#include "core/learning/train.h"
#include "core/slurm/sweep.h"

namespace droll {

/// What each task of a job array runs.
[[nodiscard]] Command jobCommand();

/// --slurm, --sbatch and --most-jobs. The object must stay where it is until the command has run.
class SlurmFlags {
public:
    explicit SlurmFlags(Flags& flags);

    /// With --slurm a sweep that reports on the console, else none. Call it before long work: it throws if Slurm, or
    /// without --slurm the device, is not there.
    [[nodiscard]] std::optional<SlurmSweep> sweep(const TrainingOptions& training) const;

private:
    bool wanted_ = false;
    QStringList sbatch_;
    int mostAtOnce_ = 0;
};

} // namespace droll
