#pragma once

#include "core/datasets/load_dataset.h"
#include "core/runs/run_settings.h"

#include <QDateTime>

// A run is a folder with a plan, `run.json`, and what its jobs have left there. It is named after a hash of the
// settings, the data and Droll's version, so the same work finds its finished jobs again and other work never does.
namespace droll {

/// One independent piece of a run: a fold, a seed and, for perception, a trait.
struct RunJob {
    enum class Kind : std::uint8_t {
        Subject,   ///< Holds out the subject named `fold`.
        Partition, ///< Trains on train, stops on devel, and predicts devel and test.
        Everyone,  ///< Holds out nobody, for a saved model.
    };

    Kind kind = Kind::Subject;
    QString fold;
    int seed = 0;
    std::size_t target = 0; ///< Of TrainingRun::targets.
};

struct TrainingRun {
    QString folder;
    QString name;         ///< A study stores the held-out predictions under it.
    RunSettings settings; ///< Resolved.
    DatasetRequest data;  ///< Loads its data again, from any working directory.
    QByteArray fingerprint;
    QString version;
    QDateTime created;
    QStringList targets;
    /// First those that the result needs, then for each target the one of kind Everyone.
    std::vector<RunJob> jobs;

    /// How many of `jobs` the result needs.
    [[nodiscard]] std::size_t foldJobs() const { return jobs.size() - static_cast<std::size_t>(targets.size()); }
    /// A path in the folder that is this job's alone, once it has an extension.
    [[nodiscard]] QString jobPath(std::size_t job) const;
    [[nodiscard]] bool isDone(std::size_t job) const;
    /// Indices of `jobs`, rising. `forSaving` includes those of kind Everyone.
    [[nodiscard]] std::vector<std::size_t> pendingJobs(bool forSaving = false) const;
    /// The words after `droll` that resume it, or that give its result again if it is finished.
    [[nodiscard]] QStringList arguments() const;
};

/// Where runs go unless told otherwise: `NAME.runs` beside a study or a package. If one may not write beside a
/// package, it is in the user's data folder.
[[nodiscard]] QString runsFolderOf(const QString& source);

/// Throws Error if `source` is a package and the path lies in it.
void requireOutsidePackage(const QString& path, const QString& source);

struct RunRequest {
    QString source; ///< A study, or a package's folder.
    RunSettings settings;
    QString name = {};       ///< By default the model and its features, with a number if another run has that name.
    QString runsFolder = {}; ///< By default runsFolderOf(source).
    bool groupingConfirmed = false;
    bool useCache = true;
    QString snapshot = {};
    bool fresh = false; ///< Drops what the same request has left before.

    /// What to load for planRun.
    [[nodiscard]] DatasetRequest data() const;
};

/// Makes the run's folder, or finds the one that the same request made before. Throws Error if the settings do not
/// suit the data, as when a fold would have only one class to learn from.
[[nodiscard]] TrainingRun planRun(const RunRequest& request, const Dataset& dataset);

/// Writes `run.json`.
void writeRun(const TrainingRun& run);
/// Throws Error if the folder holds no run.
[[nodiscard]] TrainingRun readRun(const QString& folder);
/// Oldest first. Folders that hold no readable run are left out.
[[nodiscard]] std::vector<TrainingRun> listRuns(const QString& runsFolder);
/// Deletes its folder, but not what a study has stored. Throws Error while a job of it is running.
void removeRun(const TrainingRun& run);

/// Loads the data that the run was planned on. Throws Error if they or Droll's version have changed since.
[[nodiscard]] Dataset loadDatasetOf(const TrainingRun& run, const Job& job = {});

} // namespace droll
