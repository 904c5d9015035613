#include "core/datasets/load_dataset.h"

#include "core/analysis/targets.h"
#include "core/datasets/clip_frames.h"
#include "core/datasets/feature_catalogue.h"
#include "core/datasets/grouping.h"
#include "core/datasets/package_dataset.h"
#include "core/formats/feature_rows.h"
#include "core/formats/packages.h"
#include "core/storage/load.h"
#include "core/tasks/import_labels.h"

#include <QFileInfo>

namespace droll {
namespace {

/// `digest` has the hashes of the features.
Dataset fingerprinted(Dataset dataset, Digest& digest) {
    const auto count = [&](std::size_t number) { digest.number(static_cast<qint64>(number)); };
    digest.text(dataset.task).number(dataset.rate.startOf(1000).count()).values(dataset.labels);
    for (const FeatureKind& kind : dataset.modalities) {
        count(kind.width);
    }
    for (const Dataset::Subject& subject : dataset.subjects) {
        digest.text(subject.name).text(partitionNameOf(subject.partition));
    }
    for (const Dataset::Clip& clip : dataset.clips) {
        digest.text(clip.name);
        count(clip.subject);
    }
    for (const Dataset::Window& window : dataset.windows) {
        count(window.clip);
        digest.number(window.time.start.count()).number(window.time.end.count());
    }
    dataset.fingerprint = digest.hex();
    return dataset;
}

Dataset studyDataset(const QString& task, FrameRate rate, bool simulated) {
    Dataset dataset;
    dataset.task = task.isEmpty() ? "humor" : task;
    dataset.targets = QStringList(dataset.task);
    dataset.rate = rate;
    dataset.simulated = simulated;
    return dataset;
}

/// For the subject that was added last.
void startClip(Dataset& dataset, const QString& video, Stretch frames) {
    const TimeRange time{dataset.rate.startOf(frames.first), dataset.rate.startOf(frames.end())};
    dataset.clips.push_back({dataset.subjects.size() - 1,
                             clipNameOf({video, time}),
                             video,
                             time,
                             frames.count,
                             {},
                             {dataset.windows.size(), 0}});
}

/// To the clip that was started last.
void addWindow(Dataset& dataset, Stretch frames, TimeRange time, double label) {
    dataset.windows.push_back({dataset.clips.size() - 1, frames, time});
    dataset.labels.insert(dataset.labels.end(), static_cast<std::size_t>(dataset.targets.size()),
                          static_cast<float>(label));
    ++dataset.clips.back().windows.count;
}

void addLabelledVideo(Dataset& dataset, const Panel::Video& video, const Targets& targets) {
    const Columns all = targets.windowsOf(video.name);
    // Imported clips may overlap, and then the windows of one are not in one run.
    std::map<std::size_t, std::size_t> byColumn;
    std::vector<std::vector<std::size_t>> byClip(video.clips.size());
    for (std::size_t clip = 0; clip < video.clips.size(); ++clip) {
        byColumn[video.clips[clip].columns.end()] = clip;
    }
    for (std::size_t window = all.first; window < all.end(); ++window) {
        byClip[byColumn.upper_bound(targets.columns[window].first)->second].push_back(window);
    }
    for (std::size_t index = 0; index < video.clips.size(); ++index) {
        const Panel::Clip& clip = video.clips[index];
        if (!byClip[index].empty()) {
            startClip(dataset, video.name, {clip.firstFrame, clip.columns.count});
        }
        for (const std::size_t window : byClip[index]) {
            const Columns columns = targets.columns[window];
            addWindow(dataset, {columns.first - clip.columns.first, columns.count}, targets.times[window],
                      targets.truth[window]);
        }
    }
}

void addUnlabelledVideo(Dataset& dataset, const Video& video, Time length, const Recipe& recipe) {
    const FrameRate rate = dataset.rate;
    for (const Stretch& clip : clipFramesOf(video, length, rate)) {
        startClip(dataset, video.name, clip);
        const std::size_t most = dataset.hasClasses() ? rate.framesIn(recipe.windowLength) : clip.count;
        const std::size_t step = dataset.hasClasses() ? rate.framesIn(recipe.windowStep) : clip.count;
        for (std::size_t first = 0; first < clip.count; first += step) {
            const Stretch frames{first, std::min(most, clip.count - first)};
            addWindow(dataset, frames, {rate.startOf(clip.first + first), rate.startOf(clip.first + frames.end())},
                      missing);
        }
    }
}

Dataset unlabelledDataset(const QString& task, FrameRate rate, bool simulated) {
    Dataset dataset = studyDataset(task, rate, simulated);
    if (!dataset.hasClasses()) {
        dataset.targets = scoredTraits();
    }
    return dataset;
}

/// Gives each clip its part of its video's rows.
void addModality(Dataset& dataset, const FeatureSet& set) {
    for (Dataset::Clip& clip : dataset.clips) {
        const auto found = set.videos.find(clip.video);
        clip.features.push_back(found == set.videos.end()
                                    ? FeatureMatrix(std::vector<float>(), set.kind.width)
                                    : found->second.slice(dataset.rate.frameAt(clip.time.start), clip.frames));
    }
    dataset.modalities.push_back(set.kind);
    dataset.simulated = dataset.simulated || set.kind.simulated;
}

FeatureSet storedSet(const StudyFile& file, const Study& study, const QString& name, const std::vector<Video>& videos,
                     Dataset& dataset, Digest& digest) {
    const FeatureStore store(file.path());
    FeatureSet set{store.requireKind(canonicalName(name))};
    const QStringList outdated = outdatedVideos(file, study, store, set.kind);
    QStringList without;
    for (const Video& video : videos) {
        const auto rows = outdated.contains(video.name)
                              ? std::nullopt
                              : store.read(set.kind, {video.name, dataset.rate, video.fingerprint});
        digest.bytes(rows ? rows->hash : QByteArray());
        if (rows) {
            set.videos.emplace(video.name, rows->matrix);
        } else {
            without.append(video.name);
        }
    }
    if (set.videos.empty()) {
        throw Error(Tr::tr("The features “%1” are lacking or out of date for all of these videos: %2.")
                        .arg(name, listSome(without)),
                    Tr::tr("Extract or import them again."), store.folder());
    }
    if (!without.isEmpty()) {
        dataset.warnings.push_back(
            {Tr::tr("The features “%1” are lacking or out of date for these videos: %2.").arg(name, listSome(without)),
             Tr::tr("Their frames count as missing until you extract or import them.")});
    }
    return set;
}

GoldStandard goldToTrainOn(const StudyFile& file, const Study& study, const DatasetRequest& request, const Job& job) {
    if (!request.snapshot.isEmpty()) {
        return loadSnapshot(file, canonicalName(request.snapshot), study);
    }
    std::optional<GoldStandard> imported = importedLabels(file.path(), study);
    return imported ? std::move(*imported) : computeGoldStandard(study, request.recipe.value_or(study.recipe), job);
}

Dataset loadStudyDataset(const DatasetRequest& request, Digest& digest, const Job& job) {
    const StudyFile file = StudyFile::open(request.source, Access::Read);
    const Study study = loadStudy(file, job);
    const GoldStandard gold = goldToTrainOn(file, study, request, job);
    if (!gold.recipe.votes()) {
        throw Error(
            Tr::tr("Models learn from labelled windows, and the recipe %1 gives none.").arg(gold.recipe.methodName()),
            Tr::tr("Choose the recipe passau, or aligned for sparse ratings."), request.source);
    }
    const Targets targets = targetsOf(gold, request.task);
    Dataset dataset = studyDataset(targets.task, gold.scheme.rate, gold.simulated);
    dataset.warnings = gold.panel.raters.isEmpty() ? Warnings() : gold.warnings;

    // A snapshot has the subjects of its day; a correction made since must reach the folds.
    Study labelled;
    std::map<QString, std::vector<const Panel::Video*>, Bytewise> bySubject;
    for (const Panel::Video& video : gold.panel.videos) {
        const Video* now = study.video(video.name);
        labelled.videos.push_back(now != nullptr ? *now : Video{video.name, video.subject, false});
        bySubject[labelled.videos.back().subject].push_back(&video);
    }
    if (std::optional<Problem> doubt = doubtfulGrouping(labelled); doubt && !request.groupingConfirmed) {
        doubt->place = request.source;
        throw Error(*doubt);
    }
    for (const auto& [subject, videos] : bySubject) {
        dataset.subjects.push_back({subject, partitionByPlace(dataset.subjects.size(), bySubject.size())});
        for (const Panel::Video* video : videos) {
            addLabelledVideo(dataset, *video, targets);
        }
    }
    for (const QString& name : request.features) {
        job.checkCancelled();
        addModality(dataset, storedSet(file, study, name, labelled.videos, dataset, digest));
    }
    return dataset;
}

} // namespace

Dataset::Layout layoutOf(const QString& source) {
    if (const std::optional<Dataset::Layout> layout = packageLayoutOf(source)) {
        return *layout;
    }
    if (!QFileInfo::exists(source)) {
        throw Error(Tr::tr("There is no such file or folder."), Tr::tr("Check the path."), source);
    }
    if (QFileInfo(source).isDir() || !StudyFile::looksLikeOne(source)) {
        throw Error(Tr::tr("This is neither a study nor a package."),
                    Tr::tr("Choose a .droll file, or the folder that has label_segments (MuSe-Humor), labels.csv and "
                           "feature_segments (MuSe-Perception), or labels/gold_standard.csv (Passau-SFCH)."),
                    source);
    }
    return Dataset::Layout::Study;
}

QStringList featureSetsOf(const QString& source) {
    if (const Dataset::Layout layout = layoutOf(source); layout != Dataset::Layout::Study) {
        return packageSets(source, layout);
    }
    QStringList names;
    for (const FeatureKind& kind : FeatureStore(source).kinds()) {
        names.append(kind.name);
    }
    return names;
}

Dataset loadDataset(const DatasetRequest& request, const Job& job) {
    const Dataset::Layout layout = layoutOf(request.source);
    Digest digest;
    if (layout == Dataset::Layout::Study) {
        return fingerprinted(loadStudyDataset(request, digest, job), digest);
    }
    if (!request.snapshot.isEmpty()) {
        throw Error(Tr::tr("A package has no snapshots."), Tr::tr("Leave the snapshot out."), request.source);
    }
    return fingerprinted(packageDataset(request, layout, digest, job), digest);
}

Dataset loadUnlabelledDataset(const DatasetRequest& request, const Job& job) {
    const StudyFile file = StudyFile::open(request.source, Access::Read);
    const Study study = loadStudy(file, job);
    Dataset dataset = unlabelledDataset(request.task, study.scheme.rate, study.simulated);
    std::vector<Video> videos;
    std::ranges::copy_if(study.videos, std::back_inserter(videos),
                         [&](const Video& video) { return isUsed(study, video); });
    Digest digest;
    std::vector<FeatureSet> sets;
    std::map<QString, std::size_t> rows;
    for (const QString& name : request.features) {
        sets.push_back(storedSet(file, study, name, videos, dataset, digest));
        for (const auto& [video, matrix] : sets.back().videos) {
            rows[video] = std::max(rows[video], matrix.rows());
        }
    }
    std::ranges::stable_sort(videos, Bytewise(), &Video::subject);
    for (const Video& video : videos) {
        const Time length = video.duration.value_or(dataset.rate.startOf(rows[video.name]));
        if (rows[video.name] == 0 || clipFramesOf(video, length, dataset.rate).empty()) {
            continue;
        }
        if (dataset.subjects.empty() || dataset.subjects.back().name != video.subject) {
            dataset.subjects.push_back({video.subject});
        }
        addUnlabelledVideo(dataset, video, length, request.recipe.value_or(study.recipe));
    }
    for (const FeatureSet& set : sets) {
        addModality(dataset, set);
    }
    return fingerprinted(std::move(dataset), digest);
}

Dataset datasetOfVideo(const Video& video, FrameRate rate, const std::vector<FeatureKind>& kinds,
                       const std::vector<FeatureMatrix>& features, const QString& task, const Recipe& recipe) {
    Dataset dataset = unlabelledDataset(task, rate, false);
    dataset.subjects.push_back({video.subject.isEmpty() ? guessSubject(video.name) : video.subject});
    Digest digest;
    std::size_t rows = 0;
    for (const FeatureMatrix& matrix : features) {
        rows = std::max(rows, matrix.rows());
        digest.values(matrix.values());
    }
    addUnlabelledVideo(dataset, video, video.duration.value_or(rate.startOf(rows)), recipe);
    for (std::size_t modality = 0; modality < kinds.size(); ++modality) {
        addModality(dataset, {kinds[modality], {{video.name, features.at(modality)}}});
    }
    return fingerprinted(std::move(dataset), digest);
}

} // namespace droll
