#include "core/runs/job_files.h"

#include "core/runs/sealed_file.h"

#include <QFile>

namespace droll {
namespace {

constexpr const char* weightsKind = "Droll weights 1";
constexpr const char* outcomeKind = "Droll outcome 1";

} // namespace

void writeJobFiles(const TrainingRun& run, std::size_t job, const JobOutcome& outcome) {
    QCborArray curves;
    for (const EpochReport& report : outcome.curves) {
        curves.append(QCborMap::fromJsonObject(report.toJson()));
    }
    QCborArray outputs;
    for (const std::vector<float>& output : outcome.outputs) {
        outputs.append(packFloats(output));
    }
    writeSealedFile(run.jobPath(job) + ".weights", weightsKind, {{"members", fittedCbor(outcome.members)}});
    writeSealedFile(
        run.jobPath(job) + ".outcome", outcomeKind,
        {{"members", fittedCbor(outcome.members, Arrays::Without)}, {"curves", curves}, {"outputs", outputs}});
}

std::optional<JobOutcome> readJobOutcome(const TrainingRun& run, std::size_t job) {
    const std::optional<QCborMap> content = readSealedFile(run.jobPath(job) + ".outcome", outcomeKind);
    if (!content) {
        return {};
    }
    JobOutcome outcome{fittedFromCbor(content->value("members").toArray()), {}, {}};
    for (const auto report : content->value("curves").toArray()) {
        outcome.curves.push_back(EpochReport::fromJson(report.toMap().toJsonObject()));
    }
    for (const auto output : content->value("outputs").toArray()) {
        outcome.outputs.push_back(unpackFloats(output.toByteArray()));
    }
    return outcome;
}

FittedModel readJobWeights(const TrainingRun& run, std::size_t job) {
    const std::optional<QCborMap> content = readSealedFile(run.jobPath(job) + ".weights", weightsKind);
    if (!content) {
        // Without its weights the job is not done, and the next start must see that.
        QFile::remove(run.jobPath(job) + ".outcome");
        throw unfinishedJob(run, job);
    }
    return fittedFromCbor(content->value("members").toArray());
}

Error unfinishedJob(const TrainingRun& run, std::size_t job) {
    return {Tr::tr("The fold %1 with seed %2 is unfinished, or its files are damaged.")
                .arg(run.jobs[job].fold, QString::number(run.jobs[job].seed)),
            Tr::tr("Start the same run again to resume it."), run.folder};
}

bool TrainingRun::isDone(std::size_t job) const {
    return readSealedFile(jobPath(job) + ".outcome", outcomeKind).has_value();
}

JobLock::JobLock(const TrainingRun& run, std::size_t job) : folder_(run.folder), file_(run.jobPath(job) + ".lock") {
    // Age alone never breaks a lock: a living holder also has the system's lock on the file. This only sets how soon
    // that is tried for a holder on another computer.
    file_.setStaleLockTime(std::chrono::seconds(5));
}

bool JobLock::take(std::chrono::milliseconds wait) {
    if (file_.tryLock(wait)) {
        return true;
    }
    if (file_.error() != QLockFile::LockFailedError) {
        throw Error(Tr::tr("The run's folder is gone or cannot be written."),
                    Tr::tr("Check that you may write there and that the disk has room."), folder_);
    }
    return false;
}

} // namespace droll
