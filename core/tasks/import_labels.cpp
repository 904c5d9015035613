#include "core/tasks/import_labels.h"

#include "core/formats/labels.h"
#include "core/formats/packages.h"
#include "core/formats/rating_files.h"
#include "core/formats/video_names.h"
#include "core/model/size_limits.h"
#include "core/model/text.h"
#include "core/tasks/import_videos.h"

namespace droll {
namespace {

struct LabelledVideo {
    QString subject;
    std::map<std::pair<Time, Time>, std::vector<LabelWindow>> clips; ///< By start and end.
};
using LabelledVideos = std::map<QString, LabelledVideo, Bytewise>;

std::optional<LabelPackage> packageAt(const QString& path, const ReadOptions& options, const Job& job) {
    // Their features and transcripts are many large tables, and none of them holds ratings.
    static const QStringList packageFolders{"label_segments", "feature_segments", "metadata", "raw_data", "features"};
    const QFileInfo given(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    const QDir inside(given.filePath());
    for (const QString& candidate : {packageTableFiles(inside.path(), "labels/gold_standard").value(0),
                                     packageTableFiles(inside.path(), "gold_standard").value(0),
                                     inside.filePath("label_segments"), given.filePath()}) {
        const QFileInfo labels(candidate);
        const bool passau =
            labels.completeBaseName().toLower() == "gold_standard" && labels.isFile() && isTableName(candidate);
        if (!passau && (labels.fileName() != "label_segments" || !labels.isDir())) {
            continue;
        }
        QStringList others = given.isDir() ? QStringList() : QStringList(path);
        for (const QString& entry : inside.entryList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
            const QString other = inside.filePath(entry);
            if (!packageFolders.contains(entry) && (QFileInfo(other).isDir() || isTableName(other))) {
                others.append(other);
            }
        }
        if (holdsRatings(others, options, job)) {
            return std::nullopt;
        }
        const QFileInfo folder(labels.path());
        const QString name = folder.fileName() == "labels" ? folder.dir().dirName() : folder.fileName();
        const bool found = passau && given.isDir();
        return LabelPackage{canonicalName(name), found ? packageTable(labels.path(), "gold_standard") : candidate,
                            passau};
    }
    return std::nullopt;
}

LabelledVideos readVideos(const LabelPackage& package, const QStringList& knownVideos, const Job& job) {
    LabelledVideos videos;
    for (LabelledClip& clip : package.passau ? readPassauGold(package.labels) : readMuseLabels(package.labels, job)) {
        const QString name = videoNameFor(clip.video, knownVideos);
        if (name.isEmpty() || clip.range.empty() || clip.range.end > longestVideo) {
            throw Error(Tr::tr("A segment of “%1” names no video or no possible times.").arg(clip.video),
                        Tr::tr("Name it VIDEO_START_END, with times in milliseconds."), package.labels);
        }
        LabelledVideo& video = videos.try_emplace(name, LabelledVideo{clip.subject, {}}).first->second;
        if (video.subject != clip.subject) {
            throw Error(twoSubjects(name, video.subject, clip.subject, package.labels));
        }
        std::ranges::move(clip.windows, std::back_inserter(video.clips[{clip.range.start, clip.range.end}]));
    }
    requireFewVideos(videos.size());
    return videos;
}

Window windowOf(const LabelWindow& label, const Panel::Clip& clip, const Scheme& scheme) {
    const auto offsetOf = [&](Time time) {
        return std::clamp(scheme.rate.frameAt(time), clip.firstFrame, clip.firstFrame + clip.columns.count - 1) -
               clip.firstFrame;
    };
    const std::size_t first = offsetOf(label.time.start);
    Window window{label.time, {clip.columns.first + first, offsetOf(label.time.end - Time(1)) + 1 - first}};
    window.humor = isMissing(label.humor) ? missingLabel : static_cast<Label>(label.humor);
    for (const auto& [name, value] :
         {std::pair("sentiment", label.sentiment), std::pair("direction", label.direction)}) {
        if (const std::optional<std::size_t> dimension = scheme.dimensionNamed(name)) {
            window.value[*dimension] = value;
        }
    }
    return window;
}

/// Gives the video at this index of the panel its columns, after those that the panel has, and its windows.
void layOutLabels(GoldStandard& gold, std::size_t index, const LabelledVideo& labelled, const QString& place) {
    Panel& panel = gold.panel;
    Panel::Video& video = panel.videos[index];
    const FrameRate rate = gold.scheme.rate;
    video.columns.first = panel.width;
    std::map<std::pair<Time, Time>, std::pair<Window, bool>> windows;
    for (const auto& [range, labels] : labelled.clips) {
        const std::size_t first = rate.frameAt(range.first);
        video.clips.push_back({first, {panel.width, rate.frameAt(range.second - Time(1)) + 1 - first}});
        panel.width = video.clips.back().columns.end();
        for (const LabelWindow& label : labels) {
            const Window window = windowOf(label, video.clips.back(), gold.scheme);
            if (!windows.try_emplace({label.time.start, label.time.end}, window, label.ruled).second) {
                throw Error(Tr::tr("The window of “%1” at %2 is labelled twice.")
                                .arg(video.name, clockText(label.time.start, 3)),
                            Tr::tr("Take one of the two rows out."), place);
            }
        }
    }
    video.columns.count = panel.width - video.columns.first;
    GoldStandard::Vote& vote = gold.votes[index];
    for (const auto& [time, entry] : windows) {
        if (entry.second) {
            vote.ruled.emplace(vote.windows.size(), entry.first);
        }
        vote.windows.push_back(entry.first);
    }
}

/// Moves the videos' columns so that those of each subject are one run. Labels have no values that would have to
/// follow.
void groupLabelsBySubject(GoldStandard& gold) {
    Panel& panel = gold.panel;
    std::map<QString, std::vector<std::size_t>, Bytewise> bySubject;
    for (std::size_t index = 0; index < panel.videos.size(); ++index) {
        bySubject[panel.videos[index].subject].push_back(index);
    }
    panel.subjects.clear();
    std::size_t next = 0;
    for (const auto& [subject, indices] : bySubject) {
        const std::size_t first = next;
        for (const std::size_t index : indices) {
            Panel::Video& video = panel.videos[index];
            const auto follow = [&](Columns& columns) { columns.first = columns.first - video.columns.first + next; };
            for (Panel::Clip& clip : video.clips) {
                follow(clip.columns);
            }
            for (Window& window : gold.votes[index].windows) {
                follow(window.columns);
            }
            for (auto& ruled : gold.votes[index].ruled) {
                follow(ruled.second.columns);
            }
            video.columns.first = next;
            next = video.columns.end();
        }
        panel.subjects.push_back({subject, {first, next - first}});
    }
}

GoldStandard goldOfLabels(const LabelledVideos& videos, const Study& study, const LabelPackage& package) {
    GoldStandard gold;
    gold.scheme = study.scheme;
    gold.simulated = study.simulated;
    Panel& panel = gold.panel;
    gold.votes.resize(videos.size());
    panel.videos.reserve(videos.size());
    for (const auto& [name, video] : videos) {
        panel.videos.push_back(
            {{name, {}}, video.subject.isEmpty() ? study.requireVideo(name).subject : video.subject, {}});
        layOutLabels(gold, panel.videos.size() - 1, video, package.labels);
    }
    groupLabelsBySubject(gold);
    FrameBudget(gold.scheme.rate).addLength(gold.scheme.rate.startOf(panel.width), package.labels);
    panel.values.resize(gold.scheme.dimensions.size());
    gold.fused.assign(panel.dimensions(), Series(panel.width, missing));
    gold.warnings.push_back({Tr::tr("The snapshot “%1” holds imported labels and no ratings.").arg(package.name),
                             Tr::tr("It has no votes and no agreement, and its recipe does not say how it was made.")});
    return gold;
}

bool sameLabel(const Window& a, const Window& b) {
    const auto same = [](double x, double y) { return x == y || (isMissing(x) && isMissing(y)); };
    return a.time == b.time && a.humor == b.humor && std::ranges::equal(a.value, b.value, same);
}

} // namespace

void refuseLabels(const QStringList& paths, const ReadOptions& options, const Job& job) {
    for (const QString& path : paths) {
        if (const std::optional<LabelPackage> package = packageAt(path, options, job)) {
            throw Error(
                Tr::tr("These are gold labels, not ratings."),
                Tr::tr("Import them by themselves with “droll import STUDY %1”, then give “STUDY --snapshot %2”.")
                    .arg(path, package->name),
                path);
        }
    }
}

std::optional<LabelPackage> labelsToImport(const QStringList& paths, const ReadOptions& options, const Job& job) {
    if (paths.size() == 1) {
        return packageAt(paths[0], options, job);
    }
    refuseLabels(paths, options, job);
    return std::nullopt;
}

GoldStandard addLabels(Study& study, const LabelPackage& package, ImportSummary& summary, const Job& job) {
    if (package.passau && !study.scheme.isHumor()) {
        throw Error(Tr::tr("Passau's labels have sentiment and direction, which this study's scheme lacks."),
                    Tr::tr("Import them into a study with the humor scheme."), package.labels);
    }
    const LabelledVideos videos = readVideos(package, study.videoNames(), job);
    for (const auto& [name, labelled] : videos) {
        Video& video = videoToEdit(study, name);
        stateSubject(video, video.subjectGuessed ? labelled.subject : QString());
        std::vector<TimeRange> clips;
        for (const auto& [range, windows] : labelled.clips) {
            clips.push_back({range.first, range.second});
            summary.windows += windows.size();
        }
        if (video.clips.empty() && video.withoutClips == WithoutClips::Undecided) {
            video.clips = mergeOverlapping(std::move(clips));
            summary.clips += video.clips.size();
        }
        summary.videos.push_back(video);
    }
    summary.snapshot = package.name;
    summary.report.formats = QStringList(package.passau ? "passau" : "muse");
    summary.sources.append(package.labels);
    return goldOfLabels(videos, study, package);
}

std::optional<GoldStandard> importedLabels(const QString& path, const Study& study) {
    if (!study.takes.empty()) {
        return std::nullopt;
    }
    const StudyFile file = StudyFile::open(path, Access::Read);
    for (std::vector<SnapshotRow> rows = snapshotRows(file); !rows.empty(); rows.pop_back()) {
        if (GoldStandard gold = loadSnapshot(file, rows.back().name, study); gold.panel.raters.isEmpty()) {
            // Training follows a subject that was corrected since the import, and so must the scores.
            for (Panel::Video& video : gold.panel.videos) {
                if (const Video* now = study.video(video.name)) {
                    video.subject = now->subject;
                }
            }
            groupLabelsBySubject(gold);
            return gold;
        }
    }
    return std::nullopt;
}

bool hasLabels(const StudyFile& file, const QString& name, const GoldStandard& labels, const Study& study) {
    if (std::ranges::count(snapshotRows(file), name, &SnapshotRow::name) == 0) {
        return false;
    }
    const GoldStandard stored = loadSnapshot(file, name, study);
    const auto sameName = [](const Panel::Video& a, const Panel::Video& b) { return a.name == b.name; };
    const auto sameVote = [](const GoldStandard::Vote& a, const GoldStandard::Vote& b) {
        return std::ranges::equal(a.windows, b.windows, sameLabel);
    };
    if (!std::ranges::equal(stored.panel.videos, labels.panel.videos, sameName) ||
        !std::ranges::equal(stored.votes, labels.votes, sameVote)) {
        throw Error(Tr::tr("The study has a snapshot “%1” with other labels.").arg(name),
                    Tr::tr("Rename the folder, or remove that snapshot first."), file.path());
    }
    return true;
}

} // namespace droll
