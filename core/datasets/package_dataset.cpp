#include "core/datasets/package_dataset.h"

#include "core/datasets/grouping.h"
#include "core/datasets/package_features.h"
#include "core/formats/feature_rows.h"
#include "core/formats/labels.h"
#include "core/formats/packages.h"
#include "core/formats/video_names.h"

#include <QDir>

#include <set>

namespace droll {
namespace {

/// The folder that has a folder for each feature set.
QString packageSetsFolder(const QString& package, Dataset::Layout layout) {
    return QDir(package).filePath(layout == Dataset::Layout::Passau ? "features" : "feature_segments");
}

QString packageTask(const DatasetRequest& request, Dataset::Layout layout) {
    const QStringList tasks = layout == Dataset::Layout::MusePerception ? QStringList{"perception"}
                              : layout == Dataset::Layout::Passau       ? QStringList{"humor", "sentiment", "direction"}
                                                                        : QStringList{"humor"};
    const QString task = request.task.isEmpty() ? tasks[0] : request.task.toLower();
    if (!tasks.contains(task)) {
        throw Error(Tr::tr("The package has no labels for the task “%1”.").arg(request.task),
                    Tr::tr("Choose from: %1.").arg(tasks.join(", ")), request.source);
    }
    return task;
}

/// Those named, in the order of the partition file; then those that it lacks.
void addSubjects(Dataset& dataset, const QString& package, std::set<QString, Bytewise> names) {
    const QString path = packageTable(package, "metadata/partition");
    const bool listed = !path.isEmpty();
    for (const Dataset::Subject& subject : listed ? readPartition(path) : std::vector<Dataset::Subject>()) {
        if (names.erase(subject.name) > 0) {
            dataset.subjects.push_back(subject);
        }
    }
    if (listed && !names.empty()) {
        dataset.warnings.push_back({Tr::tr("These subjects have labels and are in no partition: %1.")
                                        .arg(listSome({names.begin(), names.end()})),
                                    Tr::tr("Add them to this file, or training by partition leaves them out."), path});
    }
    for (std::size_t place = 0; const QString& name : names) {
        const bool byPlace = !listed && dataset.layout == Dataset::Layout::Passau;
        dataset.subjects.push_back(
            {name, byPlace ? partitionByPlace(place++, names.size()) : Dataset::Partition::None});
    }
}

/// For the videos whose features lie in no subject's folder.
void guessPassauSubjects(std::vector<LabelledClip>& clips, const DatasetRequest& request) {
    std::set<QString> seen;
    Study study;
    for (LabelledClip& clip : clips) {
        const bool guessed = clip.subject.isEmpty();
        clip.subject = guessed ? guessSubject(clip.video) : clip.subject;
        if (seen.insert(clip.video).second) {
            study.videos.push_back({clip.video, clip.subject, guessed});
        }
    }
    if (const std::optional<Problem> doubt = doubtfulGrouping(study); doubt && !request.groupingConfirmed) {
        throw Error(doubt->cause, Tr::tr("Put each set's files into a folder for each subject."), request.source);
    }
}

/// Each clip once, with all its windows, in the order of first mention.
std::vector<LabelledClip> distinctClips(std::vector<LabelledClip> read, const QString& package) {
    std::vector<LabelledClip> clips;
    std::map<QString, std::size_t> places;
    std::map<QString, QString> subjects;
    for (LabelledClip& clip : read) {
        if (const QString& subject = subjects.try_emplace(clip.video, clip.subject).first->second;
            subject != clip.subject) {
            throw Error(twoSubjects(clip.video, subject, clip.subject, package));
        }
        const auto [place, isNew] = places.try_emplace(clip.name, clips.size());
        if (isNew) {
            clips.push_back(std::move(clip));
        } else {
            std::ranges::copy(clip.windows, std::back_inserter(clips[place->second].windows));
        }
    }
    return clips;
}

float labelOf(const LabelWindow& window, const QString& task) {
    if (task == "humor") {
        return static_cast<float>(window.humor);
    }
    const double value = task == "sentiment" ? window.sentiment : window.direction;
    return window.humor != 1 || isMissing(value) || value == 0 ? missingFeature : static_cast<float>(value > 0);
}

/// The number of rows that are stamped before this time of a clip.
std::size_t rowsBefore(Time time) {
    return static_cast<std::size_t>((std::max(time, Time::zero()) + packageStep - Time(1)) / packageStep);
}

void addLabelledClip(Dataset& dataset, std::size_t subject, LabelledClip& labelled, const QString& package) {
    if (labelled.range.empty() || labelled.range.end > longestVideo) {
        throw Error(Tr::tr("A segment of “%1” names no video or no possible times.").arg(labelled.video),
                    Tr::tr("Name it VIDEO_START_END, with times in milliseconds."), package);
    }
    const std::size_t frames = rowsBefore(labelled.range.length());
    dataset.clips.push_back({subject,
                             labelled.name,
                             labelled.video,
                             labelled.range,
                             frames,
                             {},
                             {dataset.windows.size(), labelled.windows.size()}});
    std::ranges::sort(labelled.windows, {},
                      [](const LabelWindow& window) { return std::pair(window.time.start, window.time.end); });
    for (const LabelWindow* before = nullptr; const LabelWindow& window : labelled.windows) {
        const QString place = package + ", " + labelled.name;
        if (before != nullptr && before->time == window.time) {
            throw Error(Tr::tr("The window of “%1” at %2 is labelled twice.")
                            .arg(labelled.video, clockText(window.time.start, 3)),
                        Tr::tr("Take one of the two rows out."), place);
        }
        if (window.time.end <= labelled.range.start || window.time.start > labelled.range.end + packageStep) {
            throw Error(Tr::tr("The window at %1 lies outside its clip.").arg(clockText(window.time.start, 3)),
                        Tr::tr("Check that MuSe's labels count from the clip's start and Passau's from the video's."),
                        place);
        }
        const std::size_t first = std::min(rowsBefore(window.time.start - labelled.range.start), frames - 1);
        const std::size_t past = std::clamp(rowsBefore(window.time.end - labelled.range.start), first + 1, frames);
        dataset.windows.push_back({dataset.clips.size() - 1, {first, past - first}, window.time});
        dataset.labels.push_back(labelOf(window, dataset.task));
        before = &window;
    }
}

void addHumorLabels(Dataset& dataset, const DatasetRequest& request, const Job& job) {
    const QString& package = request.source;
    std::vector<LabelledClip> read;
    if (dataset.layout == Dataset::Layout::Passau) {
        read = readPassauGold(packageTable(package, "labels/gold_standard"));
        guessPassauSubjects(read, request);
    } else {
        read = readMuseLabels(package, job);
    }
    std::map<QString, std::vector<LabelledClip>, Bytewise> bySubject;
    std::set<QString, Bytewise> names;
    for (LabelledClip& clip : distinctClips(std::move(read), package)) {
        names.insert(clip.subject);
        bySubject[clip.subject].push_back(std::move(clip));
    }
    addSubjects(dataset, package, names);
    for (std::size_t subject = 0; subject < dataset.subjects.size(); ++subject) {
        for (LabelledClip& clip : bySubject[dataset.subjects[subject].name]) {
            addLabelledClip(dataset, subject, clip, package);
        }
    }
    dataset.targets = QStringList(dataset.task);
}

/// The clips get their lengths from their features.
void addTraits(Dataset& dataset, const QString& package) {
    std::map<QString, std::vector<float>> traits;
    std::set<QString, Bytewise> names;
    for (SubjectTraits& row : readTraits(packageTable(package, "labels"))) {
        names.insert(row.subject);
        traits[row.subject] = std::move(row.values);
    }
    addSubjects(dataset, package, names);
    for (std::size_t subject = 0; subject < dataset.subjects.size(); ++subject) {
        const QString& name = dataset.subjects[subject].name;
        const TimeRange time{Time::zero(), packageStep};
        dataset.clips.push_back({subject, name, name, time, 1, {}, {subject, 1}});
        dataset.windows.push_back({subject, {0, 1}, time});
        std::ranges::copy(traits[name], std::back_inserter(dataset.labels));
    }
    dataset.targets = scoredTraits();
}

void addPackageModality(Dataset& dataset, const PackageFeatures& features, const QString& folder) {
    QStringList absent;
    QStringList cutShort;
    for (Dataset::Clip& clip : dataset.clips) {
        const auto found = features.clips.find(clip.name);
        const FeatureMatrix rows =
            found == features.clips.end() ? FeatureMatrix(std::vector<float>(), features.kind.width) : found->second;
        if (dataset.layout == Dataset::Layout::MusePerception) {
            Dataset::Window& window = dataset.windows[clip.windows.first];
            clip.frames = window.frames.count = std::max(clip.frames, rows.rows());
            clip.time.end = window.time.end = dataset.rate.startOf(clip.frames);
        } else if (found != features.clips.end() && rows.rows() + dataset.rate.framesIn(3) < clip.frames) {
            cutShort.append(clip.name);
        }
        if (found == features.clips.end()) {
            absent.append(clip.name);
        }
        clip.features.push_back(rows.slice(0, clip.frames));
    }
    if (absent.size() == std::ssize(dataset.clips)) {
        throw Error(Tr::tr("The features do not match the labels: the labels are for “%1” and others, the features for "
                           "“%2” and others.")
                        .arg(absent.value(0), features.clips.begin()->first),
                    Tr::tr("Take both from the same package, and name each feature file after its clip."), folder);
    }
    const QString remedy = Tr::tr("Those frames count as missing. If that is not meant, copy the package again.");
    if (!absent.isEmpty()) {
        dataset.warnings.push_back({Tr::tr("Of %1 labelled clips, these have no feature file: %2.")
                                        .arg(QString::number(dataset.clips.size()), listSome(absent)),
                                    remedy, folder});
    }
    if (!cutShort.isEmpty()) {
        dataset.warnings.push_back(
            {Tr::tr("The features end before the labels do in these clips: %1.").arg(listSome(cutShort)), remedy,
             folder});
    }
    dataset.modalities.push_back(features.kind);
}

} // namespace

std::optional<Dataset::Layout> packageLayoutOf(const QString& path) {
    const QDir folder(path);
    if (path.isEmpty() || !folder.exists()) {
        return std::nullopt;
    }
    if (!packageTableFiles(path, "labels/gold_standard").isEmpty() &&
        (folder.exists("features") || !folder.exists("label_segments"))) {
        return Dataset::Layout::Passau;
    }
    if (folder.exists("label_segments")) {
        return Dataset::Layout::MuseHumor;
    }
    return !packageTableFiles(path, "labels").isEmpty() && folder.exists("feature_segments")
               ? std::optional(Dataset::Layout::MusePerception)
               : std::nullopt;
}

QStringList packageSets(const QString& package, Dataset::Layout layout) {
    QStringList sets = QDir(packageSetsFolder(package, layout)).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    sets.removeAll("__MACOSX");
    std::ranges::sort(sets, Bytewise());
    return sets;
}

QString packageSetFolder(const QString& package, Dataset::Layout layout, const QString& set) {
    const QStringList sets = packageSets(package, layout);
    if (!sets.contains(set)) {
        throw Error(Tr::tr("The package has no feature set “%1”.").arg(set),
                    sets.isEmpty() ? Tr::tr("Put a folder for each set here.")
                                   : Tr::tr("Choose from: %1.").arg(sets.join(", ")),
                    packageSetsFolder(package, layout));
    }
    return packageSetsFolder(package, layout) + '/' + set;
}

Dataset packageDataset(const DatasetRequest& request, Dataset::Layout layout, Digest& features, const Job& job) {
    Dataset dataset;
    dataset.layout = layout;
    dataset.task = packageTask(request, layout);
    QStringList folders;
    for (const QString& set : request.features) {
        folders.append(packageSetFolder(request.source, layout, set));
    }
    if (layout == Dataset::Layout::MusePerception) {
        addTraits(dataset, request.source);
    } else {
        addHumorLabels(dataset, request, job);
    }
    for (const QString& folder : folders) {
        const PackageFeatures set = loadPackageFeatures(folder, request.useCache, job);
        addPackageModality(dataset, set, folder);
        features.bytes(set.hash);
    }
    return dataset;
}

} // namespace droll
