#include "core/runs/training_run.h"

#include "core/model/version.h"
#include "core/runs/job_files.h"
#include "core/tasks/whole_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

#include <algorithm>

namespace droll {
namespace {

constexpr int runFormat = 1;

QStringList jobKindNames() {
    return {"subject", "partition", "everyone"};
}

} // namespace

QString TrainingRun::jobPath(std::size_t job) const {
    return folder + QString("/job-%1").arg(job, 4, 10, QChar('0'));
}

std::vector<std::size_t> TrainingRun::pendingJobs(bool forSaving) const {
    std::vector<std::size_t> pending;
    for (std::size_t job = 0; job < (forSaving ? jobs.size() : foldJobs()); ++job) {
        if (!isDone(job)) {
            pending.push_back(job);
        }
    }
    return pending;
}

QStringList TrainingRun::arguments() const {
    QStringList words = QStringList{"train", data.source, "--name=" + name} + settings.arguments();
    if (const QString above = QFileInfo(folder).path(); QDir(above) != QDir(runsFolderOf(data.source))) {
        words << "-o" << above;
    }
    if (!data.snapshot.isEmpty()) {
        words << "--snapshot=" + data.snapshot;
    }
    if (data.groupingConfirmed) {
        words << "--confirm-subjects";
    }
    return words;
}

QString runsFolderOf(const QString& source) {
    const QFileInfo given(QDir::cleanPath(QFileInfo(source).absoluteFilePath()));
    if (!given.isDir()) {
        return given.dir().filePath(given.completeBaseName() + ".runs");
    }
    const QDir above = QFileInfo(given.path()).isWritable()
                           ? given.dir()
                           : QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    return above.filePath(given.fileName() + ".runs");
}

void writeRun(const TrainingRun& run) {
    QJsonArray jobs;
    for (const RunJob& job : run.jobs) {
        jobs.append(QJsonObject{{"kind", jobKindNames()[static_cast<int>(job.kind)]},
                                {"fold", job.fold},
                                {"seed", job.seed},
                                {"target", static_cast<qint64>(job.target)}});
    }
    writeWholeFile(run.folder + "/run.json",
                   QJsonDocument({{"format", runFormat},
                                  {"name", run.name},
                                  {"settings", run.settings.toJson()},
                                  {"source", run.data.source},
                                  {"relative_source", QDir(run.folder).relativeFilePath(run.data.source)},
                                  {"snapshot", run.data.snapshot},
                                  {"subjects_confirmed", run.data.groupingConfirmed},
                                  {"cache", run.data.useCache},
                                  {"fingerprint", QString::fromLatin1(run.fingerprint)},
                                  {"version", run.version},
                                  {"created", run.created.toString(Qt::ISODateWithMs)},
                                  {"targets", QJsonArray::fromStringList(run.targets)},
                                  {"jobs", jobs}})
                       .toJson());
}

TrainingRun readRun(const QString& folder) {
    const QDir place(QDir(folder).absolutePath());
    const QJsonObject json = readOwnJson(place.filePath("run.json"));
    const auto noRun = [&] {
        return Error(Tr::tr("This folder holds no run that this version of Droll can read."),
                     Tr::tr("Name a folder that training has made."), folder);
    };
    if (json["format"] != runFormat) {
        throw noRun();
    }
    const RunSettings settings = RunSettings::fromJson(json["settings"].toObject()).resolved();
    // A study that was moved or copied together with its runs is found beside them.
    const QString beside = QDir::cleanPath(place.filePath(json["relative_source"].toString()));
    TrainingRun run{.folder = place.path(),
                    .name = json["name"].toString(),
                    .settings = settings,
                    .data = {.source = QFileInfo::exists(beside) ? beside : json["source"].toString(),
                             .features = settings.features,
                             .task = settings.task,
                             .useCache = json["cache"].toBool(),
                             .groupingConfirmed = json["subjects_confirmed"].toBool(),
                             .snapshot = json["snapshot"].toString()},
                    .fingerprint = json["fingerprint"].toString().toLatin1(),
                    .version = json["version"].toString(),
                    .created = QDateTime::fromString(json["created"].toString(), Qt::ISODateWithMs),
                    .targets = json["targets"].toVariant().toStringList(),
                    .jobs = {}};
    for (const auto& entry : json["jobs"].toArray()) {
        const QJsonObject job = entry.toObject();
        const qsizetype kind = jobKindNames().indexOf(job["kind"].toString());
        const int target = job["target"].toInt(-1);
        if (kind < 0 || target < 0 || target >= run.targets.size()) {
            throw noRun();
        }
        run.jobs.push_back({static_cast<RunJob::Kind>(kind), job["fold"].toString(), job["seed"].toInt(),
                            static_cast<std::size_t>(target)});
    }
    if (std::ssize(run.jobs) <= run.targets.size()) {
        throw noRun();
    }
    return run;
}

std::vector<TrainingRun> listRuns(const QString& runsFolder) {
    std::vector<TrainingRun> runs;
    for (const QFileInfo& entry : QDir(runsFolder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        try {
            runs.push_back(readRun(entry.filePath()));
        } catch (const Error&) {
            continue;
        }
    }
    std::ranges::stable_sort(runs, std::less(), &TrainingRun::created);
    return runs;
}

void removeRun(const TrainingRun& run) {
    for (std::size_t job = 0; job < run.jobs.size(); ++job) {
        if (QFile::exists(run.jobPath(job) + ".lock") && !JobLock(run, job).take()) {
            throw Error(Tr::tr("The run “%1” is being trained.").arg(run.name),
                        Tr::tr("Cancel it, or wait until it has finished."), run.folder);
        }
    }
    if (!QFile::exists(run.folder + "/run.json") || !QDir(run.folder).removeRecursively()) {
        throw Error(Tr::tr("The run's folder is gone or cannot be written."),
                    Tr::tr("Check that you may write there and that the disk has room."), run.folder);
    }
}

Dataset loadDatasetOf(const TrainingRun& run, const Job& job) {
    if (run.version != version()) {
        throw Error(Tr::tr("The run was planned by Droll %1, and this is Droll %2.").arg(run.version, version()),
                    Tr::tr("Start the training again, which makes a new run."), run.folder);
    }
    Dataset dataset = loadDataset(run.data, job);
    if (dataset.fingerprint != run.fingerprint) {
        throw Error(Tr::tr("The labels, the features or the subjects have changed since the run was planned."),
                    Tr::tr("Start the training again, which makes a new run."), run.data.source);
    }
    return dataset;
}

} // namespace droll
