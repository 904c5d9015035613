#include "core/model/version.h"
#include "core/runs/folds.h"
#include "core/runs/stored_run.h"
#include "core/runs/training_run.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>

#include <algorithm>

namespace droll {
namespace {

std::vector<RunJob> plannedFolds(const RunSettings& settings, const Dataset& dataset) {
    if (settings.protocol == "partition") {
        return {{RunJob::Kind::Partition, "partition"}};
    }
    std::vector<RunJob> folds;
    for (const Dataset::Subject& subject : dataset.subjects) {
        const RunJob fold{RunJob::Kind::Subject, subject.name};
        if (!windowsOfClips(dataset, predictedClips(dataset, fold)).empty()) {
            folds.push_back(fold);
        }
    }
    if (folds.size() < 2) {
        throw Error(Tr::tr("Leaving one subject out takes two subjects or more that have labels."),
                    Tr::tr("Check the subject of each video, or rate videos of other subjects."));
    }
    return folds;
}

void requireLearnable(const Dataset& dataset, const RunJob& job) {
    const ClipSplit split = splitClips(dataset, job);
    if (job.kind == RunJob::Kind::Partition && (split.whole.empty() || predictedClips(dataset, job).empty())) {
        throw Error(Tr::tr("The partition protocol needs labelled subjects in train, and others in devel or test."),
                    Tr::tr("Check the partitions, or leave one subject out instead."));
    }
    if (!labelsVary(dataset, split.whole, job.target)) {
        const QString target = dataset.targets[static_cast<qsizetype>(job.target)];
        throw Error(
            job.kind == RunJob::Kind::Subject
                ? Tr::tr("Without %1, the training data have only one class of %2, or no labels.").arg(job.fold, target)
                : Tr::tr("The training data have only one class of %1, or no labels.").arg(target),
            Tr::tr("A model needs examples of both classes. Rate more videos, or check the recipe."));
    }
}

std::vector<RunJob> plannedJobs(const RunSettings& settings, const Dataset& dataset) {
    const auto firstSeed = static_cast<int>(settings.value("first-seed"));
    const auto seeds = static_cast<int>(settings.value("seeds"));
    const auto targets = static_cast<std::size_t>(dataset.targets.size());
    const std::vector<RunJob> folds = plannedFolds(settings, dataset);
    std::vector<RunJob> jobs;
    for (int seed = firstSeed; seed < firstSeed + seeds; ++seed) {
        for (const RunJob& fold : folds) {
            for (std::size_t target = 0; target < targets; ++target) {
                jobs.push_back({fold.kind, fold.fold, seed, target});
                if (seed == firstSeed) {
                    requireLearnable(dataset, jobs.back());
                }
            }
        }
    }
    for (std::size_t target = 0; target < targets; ++target) {
        jobs.push_back({RunJob::Kind::Everyone, "all", firstSeed, target});
    }
    return jobs;
}

QString runFolderName(const RunSettings& settings, const Dataset& dataset) {
    constexpr qsizetype digits = 12;
    const QByteArray identity = QJsonDocument(settings.toJson()).toJson() + dataset.fingerprint + version();
    return settings.model + '-' + QCryptographicHash::hash(identity, QCryptographicHash::Sha256).toHex().left(digits);
}

} // namespace

void requireOutsidePackage(const QString& path, const QString& source) {
    QFileInfo existing(QFileInfo(path).absoluteFilePath());
    while (!existing.exists() && existing.path() != existing.filePath()) {
        existing = QFileInfo(existing.path());
    }
    if (QFileInfo(source).isDir() &&
        (existing.canonicalFilePath() + '/').startsWith(QFileInfo(source).canonicalFilePath() + '/')) {
        throw Error(Tr::tr("Droll does not write into a package."), Tr::tr("Choose a folder outside it."), path);
    }
}

DatasetRequest RunRequest::data() const {
    return {.source = QDir::cleanPath(QFileInfo(source).absoluteFilePath()),
            .features = settings.features,
            .task = settings.task,
            .useCache = useCache,
            .groupingConfirmed = groupingConfirmed,
            .snapshot = snapshot};
}

TrainingRun planRun(const RunRequest& request, const Dataset& dataset) {
    RunRequest full = request;
    full.settings.task = dataset.task;
    full.settings = full.settings.resolved();
    const QDir runs(request.runsFolder.isEmpty() ? runsFolderOf(request.source)
                                                 : QDir(request.runsFolder).absolutePath());
    requireOutsidePackage(runs.path(), request.source);
    TrainingRun run{.folder = runs.filePath(runFolderName(full.settings, dataset)),
                    .name = canonicalName(request.name),
                    .settings = full.settings,
                    .data = full.data(),
                    .fingerprint = dataset.fingerprint,
                    .version = version(),
                    .created = QDateTime::currentDateTimeUtc(),
                    .targets = dataset.targets,
                    .jobs = plannedJobs(full.settings, dataset)};
    const std::vector<TrainingRun> others = listRuns(runs.path());
    const auto earlier = std::ranges::find(others, run.folder, &TrainingRun::folder);
    if (run.name.isEmpty()) {
        std::optional<StudyFile> study;
        if (dataset.layout == Dataset::Layout::Study && QFileInfo(request.source).isFile()) {
            study.emplace(StudyFile::open(request.source, Access::Read));
        }
        run.name = earlier == others.end() ? QString() : earlier->name;
        run.name = freeRunName(run, study ? &*study : nullptr);
    }
    if (earlier != others.end()) {
        if (request.fresh) {
            removeRun(*earlier);
        } else {
            run.created = earlier->created;
        }
    }
    writeRun(run);
    return run;
}

} // namespace droll
