#include "core/slurm/sweep.h"

#include "core/tasks/whole_file.h"

#include <QCryptographicHash>
#include <QDir>

#include <algorithm>
#include <condition_variable>
#include <iterator>
#include <mutex>

namespace droll {
namespace {

using namespace std::chrono_literals;

/// Paths reach it as arguments, so no shell ever parses one.
constexpr const char* slurmScript = R"sh(#!/bin/sh
exec "$1" job "$2" "$(($3 + SLURM_ARRAY_TASK_ID))" --device "$4" --threads "${SLURM_CPUS_PER_TASK:-1}"
)sh";

/// A network file system may show a node's new file this much later.
constexpr auto fileDelay = 90s;
/// A controller that restarts is not a failure.
constexpr auto longestOutage = 10min;

/// An array's name is this and then the number of the job that its index 0 stands for.
QString arrayNameOf(const TrainingRun& run) {
    const QByteArray place = QFileInfo(run.folder).canonicalFilePath().toUtf8();
    return QString("droll-%1-%2+")
        .arg(run.settings.model, QCryptographicHash::hash(place, QCryptographicHash::Sha256).toHex().left(10));
}

/// By job. A task that Slurm is clearing away will do no more work.
std::map<std::size_t, SlurmTask> queuedTasksOf(const TrainingRun& run, const std::vector<SlurmTask>& queue) {
    const QString name = arrayNameOf(run);
    std::map<std::size_t, SlurmTask> tasks;
    for (const SlurmTask& task : queue) {
        if (task.name.startsWith(name) && !task.hasEnded() && task.state != "COMPLETING") {
            tasks[task.name.mid(name.size()).toULongLong() + task.index] = task;
        }
    }
    return tasks;
}

QString cancelCommandFor(QStringList arrays) {
    arrays.removeDuplicates();
    return "scancel " + arrays.join(' ');
}

QString lastLineOfLog(const QString& path) {
    constexpr qint64 tailBytes = 1000;
    QFile log(path);
    if (!log.open(QIODevice::ReadOnly) || !log.seek(std::max<qint64>(0, log.size() - tailBytes))) {
        return {};
    }
    return QString::fromUtf8(log.readAll()).trimmed().section('\n', -1);
}

void pauseUnlessStopped(std::chrono::nanoseconds length, const Job& job) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, job.stop, length, [] { return false; });
    job.checkCancelled();
}

} // namespace

SlurmSweep::SlurmSweep(SlurmOptions options) : options_(std::move(options)) {
    requireSlurm();
    arraySize_ = slurmArraySize();
    queue_ = slurmTasks();
}

void SlurmSweep::add(const TrainingRun& run, const Dataset& dataset, const std::vector<std::size_t>& jobs) {
    if (std::ranges::count(runs_, run.folder, &TrainingRun::folder) > 0) {
        return;
    }
    runs_.push_back(run);
    if (jobs.empty()) {
        return;
    }
    mentionSuperseded(run);
    freezer_.freeze(run, dataset);
    const std::map<std::size_t, SlurmTask> queued = queuedTasksOf(run, queue_);
    std::vector<std::size_t> lacking;
    for (const std::size_t job : jobs) {
        if (const auto found = queued.find(job); found != queued.end()) {
            watched_.push_back({runs_.size() - 1, job, found->second});
            lastArray_ = found->second.array;
        } else {
            lacking.push_back(job);
        }
    }
    submit(runs_.size() - 1, lacking);
    options_.onNote(Tr::tr("%1: jobs submitted to Slurm: %2. In its queue from before: %3.")
                        .arg(run.name, QString::number(lacking.size()), QString::number(jobs.size() - lacking.size())));
}

void SlurmSweep::mentionSuperseded(const TrainingRun& run) const {
    QStringList arrays;
    for (const TrainingRun& other : listRuns(QFileInfo(run.folder).path())) {
        if (other.folder != run.folder && other.settings == run.settings && other.data.source == run.data.source) {
            for (const auto& [job, task] : queuedTasksOf(other, queue_)) {
                arrays.append(task.array);
            }
        }
    }
    if (!arrays.isEmpty()) {
        options_.onNote(Tr::tr("Slurm still has jobs with these settings, but for other data. To end them: %1")
                            .arg(cancelCommandFor(arrays)));
    }
}

void SlurmSweep::submit(std::size_t run, const std::vector<std::size_t>& jobs) {
    const QString folder = runs_[run].folder + "/slurm";
    // In a log's path, Slurm expands what follows a per cent sign, and nothing at all if there is a backslash.
    const QString log = QString(folder).replace('%', "%%") + "/%A_%a.log";
    if (log.contains('\\')) {
        throw Error(Tr::tr("Slurm cannot write logs into a folder that has a backslash in its path."),
                    Tr::tr("Rename it, or keep the run elsewhere with -o."), folder);
    }
    writeWholeFile(folder + "/job.sh", slurmScript);
    std::map<std::size_t, std::vector<std::size_t>> byFirstJob;
    for (const std::size_t job : jobs) {
        byFirstJob[job - job % arraySize_].push_back(job % arraySize_);
    }
    for (const auto& [first, indices] : byFirstJob) {
        // Of two options, sbatch takes the later.
        QStringList arguments{"--nodes=1", "--ntasks=1"};
        if (options_.threads > 0) {
            arguments << QString("--cpus-per-task=%1").arg(options_.threads);
        }
        const QString limit = options_.mostAtOnce > 0 ? '%' + QString::number(options_.mostAtOnce) : QString();
        arguments << options_.sbatch << "--array=" + slurmIndexList(indices) + limit
                  << "--job-name=" + arrayNameOf(runs_[run]) + QString::number(first) << "--chdir=" + folder
                  << "--output=" + log << "--error=" + log;
        if (!limit.isEmpty() && !lastArray_.isEmpty()) {
            // Slurm's limit holds for each array alone.
            arguments << "--dependency=afterany:" + lastArray_;
        }
        lastArray_ = submitToSlurm(arguments << folder + "/job.sh" << options_.program << runs_[run].folder
                                             << QString::number(first) << options_.device);
        for (const std::size_t index : indices) {
            watched_.push_back({run, first + index, {lastArray_, index, {}, "PENDING"}});
        }
    }
}

void SlurmSweep::wait(const Job& job) {
    const std::size_t total = watched_.size();
    if (total > 0) {
        QStringList arrays;
        std::ranges::transform(watched_, std::back_inserter(arrays), [](const Watched& one) { return one.task.array; });
        options_.onNote(
            Tr::tr("Ctrl+C only stops the waiting: the jobs go on, and the same command gathers them later. "
                   "To end them: %1")
                .arg(cancelCommandFor(arrays)));
    }
    const Clock::time_point start = Clock::now();
    Clock::time_point answered = start;
    for (QString shown; !watched_.empty();) {
        // Quick for short sweeps, and gentle on a controller that hundreds share.
        pauseUnlessStopped(std::clamp<Clock::duration>((Clock::now() - start) / 10, 1s, 30s), job);
        QString line;
        try {
            queue_ = slurmTasks();
            answered = Clock::now();
            review();
            line = stateLine(total);
        } catch (const Error& error) {
            if (Clock::now() - answered > longestOutage) {
                throw;
            }
            line = error.problem().cause;
        }
        if (std::exchange(shown, line) != line) {
            options_.onNote(line);
        }
        job.progress(Tr::tr("Training"), 1 - static_cast<double>(watched_.size()) / static_cast<double>(total));
    }
    for (const TrainingRun& run : runs_) {
        // Another command may wait for a job that this one did not need.
        if (std::ranges::all_of(queuedTasksOf(run, queue_), [&](const auto& task) { return run.isDone(task.first); })) {
            removeFrozenData(run);
        }
    }
    if (!failures_.empty()) {
        const Problem& first = failures_.front();
        throw Error(Tr::tr("Jobs without a result: %1 of %2.").arg(failures_.size()).arg(total) + ' ' + first.cause,
                    first.remedy, first.place);
    }
}

void SlurmSweep::review() {
    std::map<std::pair<QString, std::size_t>, const SlurmTask*> listed;
    for (const SlurmTask& task : queue_) {
        listed[{task.array, task.index}] = &task;
    }
    std::vector<Watched> still;
    for (Watched& one : watched_) {
        if (runs_[one.run].isDone(one.job)) {
            continue;
        }
        if (const auto found = listed.find({one.task.array, one.task.index}); found != listed.end()) {
            one.task = *found->second;
        } else if (!one.task.hasEnded()) {
            // Slurm keeps no record of a task that is cancelled before it starts.
            one.task.state = one.task.state == "PENDING" ? "CANCELLED" : "COMPLETED";
        }
        if (one.task.state == "COMPLETED" && !one.endSeen) {
            one.endSeen = Clock::now();
        }
        if (!one.task.hasEnded() || (one.endSeen && Clock::now() - *one.endSeen < fileDelay)) {
            still.push_back(std::move(one));
            continue;
        }
        failures_.push_back(failureOf(one));
        if (constexpr std::size_t mostShown = 5; failures_.size() <= mostShown) {
            options_.onNote(Problem{failures_.back().cause, {}, failures_.back().place}.text());
        }
    }
    watched_ = std::move(still);
}

Problem SlurmSweep::failureOf(const Watched& watched) const {
    const TrainingRun& run = runs_[watched.run];
    const QString& state = watched.task.state;
    const QString id = watched.task.array + '_' + QString::number(watched.task.index);
    const QString name =
        Tr::tr("%1 (%2, fold %3, seed %4)")
            .arg(id, run.name, run.jobs[watched.job].fold, QString::number(run.jobs[watched.job].seed));
    const QString log = run.folder + "/slurm/" + id + ".log";
    const QString said = lastLineOfLog(log);
    Problem problem{
        Tr::tr("The job %1 ended as %2, without a result.").arg(name, state), {}, QFile::exists(log) ? log : QString()};
    if (state == "TIMEOUT") {
        problem.cause = Tr::tr("The job %1 ran out of time.").arg(name);
        problem.remedy = Tr::tr("Allow more, as with --sbatch=--time=4:00:00.");
    } else if (state == "OUT_OF_MEMORY") {
        problem.cause = Tr::tr("The job %1 ran out of memory.").arg(name);
        problem.remedy = Tr::tr("Allow more, as with --sbatch=--mem=8G.");
    } else if (state == "CANCELLED") {
        problem.cause = Tr::tr("The job %1 was cancelled.").arg(name);
    } else if (!said.isEmpty()) {
        problem.cause += ' ' + Tr::tr("Its log ends with “%1”.").arg(said);
    } else if (problem.place.isEmpty()) {
        problem.remedy = Tr::tr("It left no log, so check that the nodes see this folder.");
        problem.place = run.folder;
    }
    problem.remedy = (problem.remedy + ' ' + Tr::tr("Repeating the command submits only what is missing.")).trimmed();
    return problem;
}

QString SlurmSweep::stateLine(std::size_t total) const {
    std::size_t waiting = 0;
    QStringList reasons;
    for (const Watched& one : watched_) {
        if (one.task.state == "PENDING") {
            ++waiting;
            reasons.append(one.task.reason);
        }
    }
    reasons.removeDuplicates();
    reasons.removeAll("None");
    const QString why = reasons.isEmpty() ? QString() : " (" + listSome(reasons, 3) + ')';
    return Tr::tr("Done: %1 of %2. Running: %3. Waiting: %4. Failed: %5.")
        .arg(QString::number(total - watched_.size() - failures_.size()), QString::number(total),
             QString::number(watched_.size() - waiting), QString::number(waiting) + why,
             QString::number(failures_.size()));
}

} // namespace droll
