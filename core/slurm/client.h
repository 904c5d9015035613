#pragma once

#include "core/model/error.h"

#include <QStringList>

#include <vector>

// Slurm's own programs, run without a shell. Each function throws Error if its program is absent or fails.
namespace droll {

/// One task of a job array.
struct SlurmTask {
    QString array; ///< The array's job id.
    std::size_t index = 0;
    QString name = {};
    QString state = {};  ///< Such as "PENDING" or "TIMEOUT".
    QString reason = {}; ///< Why it waits.

    [[nodiscard]] bool hasEnded() const;
};

void requireSlurm();

/// Indices of an array must be below this.
[[nodiscard]] std::size_t slurmArraySize();

/// The user's tasks, including those that have ended in the last minutes.
[[nodiscard]] std::vector<SlurmTask> slurmTasks();

/// Returns the job id.
[[nodiscard]] QString submitToSlurm(const QStringList& arguments);

/// Rising indices as in "0-3,7".
[[nodiscard]] QString slurmIndexList(const std::vector<std::size_t>& indices);

} // namespace droll
