#include "core/tasks/add_media.h"

#include "core/formats/video_names.h"
#include "core/media/media_file.h"
#include "core/media/probe.h"
#include "core/model/size_limits.h"
#include "core/model/text.h"
#include "core/storage/edits.h"
#include "core/storage/load.h"
#include "core/storage/passes.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>

namespace droll {
namespace {

using namespace std::chrono_literals;

struct MediaLink {
    Video video;
    QString path;
    bool recordedOn = false; ///< Whether anyone rated the video here, on the file that it had.
};

QStringList mediaFilesIn(const QString& folder, const Job& job) {
    QStringList files;
    for (QDirIterator entry(folder, QDir::Files, QDirIterator::Subdirectories); entry.hasNext();) {
        job.checkCancelled();
        if (const QString path = entry.next(); hasMediaExtension(path)) {
            files.append(path);
        }
    }
    std::sort(files.begin(), files.end(), Bytewise());
    return files;
}

const Video* lostVideoWithContent(const Study& study, const QString& fingerprint) {
    const auto found = std::ranges::find_if(
        study.videos, [&](const Video& video) { return video.fingerprint == fingerprint && !video.hasMedia(); });
    return found == study.videos.end() ? nullptr : &*found;
}

QString videoNameOfFile(const QString& path, const Study& study) {
    const QFileInfo info(path);
    return videoNameFor(hasMediaExtension(path) ? info.fileName() : info.completeBaseName(), study.videoNames());
}

/// Another encoding of the same recording is welcome; another recording would put the ratings on the wrong picture.
void measure(MediaLink& link, const Job& job) {
    Video& video = link.video;
    const QString fingerprint = fingerprintOf(link.path);
    if (fingerprint != video.fingerprint) {
        const Time duration = probeMedia(link.path, job).duration;
        if (link.recordedOn && std::chrono::abs(duration - video.duration.value_or(duration)) > 1s) {
            throw Error(Tr::tr("This file lasts %1, but “%2” was rated on one that lasts %3.")
                            .arg(clockText(duration, 1), video.name, clockText(*video.duration, 1)),
                        Tr::tr("Choose the file that was rated, or rename this one to add it as another video."),
                        link.path);
        }
        video.duration = duration;
        video.fingerprint = fingerprint;
    }
    // The folder is resolved, as the study's is. The file itself may be a link, and keeps its name.
    const QFileInfo info(link.path);
    video.mediaPath = QDir(info.absoluteDir().canonicalPath()).filePath(info.fileName());
}

void warnIfRatingsOutlast(const MediaLink& link, const Study& study, Warnings& warnings) {
    constexpr Time longestBin = 4s;
    Time rated{};
    for (const Take& take : study.takesOf(link.video.name)) {
        rated = std::max(rated, study.scheme.rate.startOf(take.frames->size()));
    }
    if (const Time length = link.video.duration.value_or(rated); rated > length + longestBin) {
        warnings.push_back({Tr::tr("This file lasts %1, but the ratings of “%2” run to %3.")
                                .arg(clockText(length, 1), link.video.name, clockText(rated, 1)),
                            Tr::tr("Check that it is the file that was rated. Another can take its place."),
                            link.path});
    }
}

MediaAdded storeLinks(StudyFile& file, const Study& study, std::vector<MediaLink> links, const Job& job) {
    for (MediaLink& link : links) {
        link.recordedOn = std::ranges::any_of(study.takesOf(link.video.name), [&](const Take& take) {
            return !std::ranges::all_of(passesOf(file, take.video, take.rater), &PassInfo::imported);
        });
    }
    parallelFor(links.size(), [&](std::size_t index) {
        job.progress(Tr::tr("Measuring the media"), static_cast<double>(index) / static_cast<double>(links.size()));
        measure(links[index], job);
    });
    MediaAdded added;
    Transaction transaction(file);
    for (const MediaLink& link : links) {
        putVideo(file, added.videos.emplace_back(link.video));
        warnIfRatingsOutlast(link, study, added.warnings);
    }
    transaction.commit();
    return added;
}

} // namespace

MediaAdded addMedia(StudyFile& file, const QStringList& filesOrFolders, const Job& job) {
    const Study study = loadStudy(file, job);
    std::vector<MediaLink> links;
    std::map<QString, QString> fileOfVideo;
    for (const Video& video : study.videos) {
        if (video.hasMedia()) {
            fileOfVideo[video.name] = video.mediaPath;
        }
    }
    for (const QString& given : filesOrFolders) {
        const QStringList paths = QFileInfo(given).isDir() ? mediaFilesIn(given, job) : QStringList{given};
        if (paths.isEmpty()) {
            throw Error(Tr::tr("This folder holds no video or sound file."), Tr::tr("Choose the folder that does."),
                        given);
        }
        requireFewVideos(links.size() + static_cast<std::size_t>(paths.size()));
        for (const QString& path : paths) {
            job.checkCancelled();
            const QString fingerprint = fingerprintOf(path);
            QString name = videoNameOfFile(path, study);
            if (const Video* lost = lostVideoWithContent(study, fingerprint);
                lost != nullptr && study.video(name) == nullptr) {
                name = lost->name;
            }
            const auto [other, isFirst] = fileOfVideo.emplace(name, path);
            if (!isFirst && fingerprintOf(other->second) != fingerprint) {
                throw Error(Tr::tr("The video “%1” has another file already: %2.").arg(name, other->second),
                            Tr::tr("Rename one of the two, since a video is known by its file's name."), path);
            }
            const Video* known = study.video(name);
            links.push_back({known != nullptr ? *known : Video{name, guessSubject(name)}, path});
        }
    }
    return storeLinks(file, study, std::move(links), job);
}

MediaAdded locateMedia(StudyFile& file, const QString& folder, const Job& job) {
    const Study study = loadStudy(file, job);
    std::map<QString, MediaLink> found;
    const QStringList paths = mediaFilesIn(folder, job);
    for (double done = 0; const QString& path : paths) {
        job.progress(Tr::tr("Looking for the media"), done++ / static_cast<double>(paths.size()));
        if (const QFileInfo info(path); !info.isReadable() || info.size() == 0) {
            continue;
        }
        const QString fingerprint = fingerprintOf(path);
        const QString name = videoNameOfFile(path, study);
        for (const Video& video : study.videos) {
            if ((video.fingerprint.isEmpty() ? video.name == name : video.fingerprint == fingerprint) &&
                !video.hasMedia()) {
                found.try_emplace(video.name, MediaLink{video, path});
            }
        }
    }
    if (found.empty()) {
        throw Error(Tr::tr("None of the missing media is in this folder."),
                    Tr::tr("Choose another folder, or choose the file of one video."), folder);
    }
    std::vector<MediaLink> links;
    std::ranges::transform(found, std::back_inserter(links), [](const auto& entry) { return entry.second; });
    return storeLinks(file, study, std::move(links), job);
}

MediaAdded linkMedia(StudyFile& file, const QString& video, const QString& path, const Job& job) {
    const Study study = loadStudy(file, job);
    return storeLinks(file, study, {{study.requireVideo(video), path}}, job);
}

} // namespace droll
