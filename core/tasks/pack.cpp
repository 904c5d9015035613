#include "core/tasks/pack.h"

#include "core/formats/file_names.h"
#include "core/formats/video_names.h"
#include "core/model/text.h"
#include "core/storage/edits.h"
#include "core/storage/load.h"
#include "core/storage/pass_copies.h"
#include "core/storage/passes.h"
#include "core/tasks/new_folders.h"
#include "core/tasks/output_file.h"

#include <QScopeGuard>

namespace droll {
namespace {

/// In letters. However they are encoded, they fit into a file name of 255 bytes.
constexpr qsizetype longestPackName = 60;

std::vector<Video> videosToPack(const Study& study, const PackRequest& request, const QString& rater) {
    QStringList chosen;
    for (const QString& name : request.videos) {
        chosen.append(study.requireVideo(videoNameFor(name, study.videoNames())).name);
    }
    std::vector<Video> videos;
    std::ranges::copy_if(study.videos, std::back_inserter(videos), [&](const Video& video) {
        return video.name == study.protocol.practiceVideo ||
               (chosen.isEmpty() ? study.isAssigned(video.name, rater) : chosen.contains(video.name));
    });
    if (videos.empty()) {
        throw Error(Tr::tr("The study has no video to pack."), Tr::tr("Add the videos first."));
    }
    return videos;
}

void copyMediaFile(const QString& from, const QString& to, const std::function<void(qint64)>& onCopied) {
    constexpr qint64 bytesAtOnce = 4 << 20;
    QFile source(from);
    OutputFile copy(to);
    for (source.open(QIODevice::ReadOnly); source.error() == QFile::NoError && !source.atEnd();) {
        const QByteArray bytes = source.read(bytesAtOnce);
        copy.write(bytes);
        onCopied(bytes.size());
    }
    if (source.error() != QFile::NoError) {
        throw Error(Tr::tr("The file cannot be read: %1.").arg(source.errorString()),
                    Tr::tr("Check its permissions, and close it in other programs."), from);
    }
    copy.commit();
}

/// Points the videos at their copies.
void copyMedia(std::vector<Video>& videos, const QDir& folder, const Job& job) {
    qint64 total = 1;
    for (const Video& video : videos) {
        total += QFileInfo(video.mediaPath).size();
    }
    qint64 done = 0;
    for (Video& video : videos) {
        const QString suffix = QFileInfo(video.mediaPath).suffix();
        QString name = safeFileName(suffix.isEmpty() ? video.name : video.name + '.' + suffix);
        // Two videos that differ only in letter case would share a file on the rater's Windows or macOS.
        for (const QStringList taken = folder.entryList(); taken.contains(name, Qt::CaseInsensitive);) {
            name.prepend('_');
        }
        copyMediaFile(video.mediaPath, folder.filePath(name), [&](qint64 bytes) {
            done += bytes;
            job.progress(Tr::tr("Copying the media"), static_cast<double>(done) / static_cast<double>(total));
        });
        video.mediaPath = folder.filePath(name);
    }
}

/// Flattened to one trace, which shows nothing of who made it, or when, or on what device.
void packProtocol(const StudyFile& file, Protocol protocol, const QString& rater, StudyFile& pack) {
    const Trace reference = loadTrace(file, protocol.practiceVideo, protocol.practiceReference);
    protocol.practiceReference.clear();
    if (!reference.empty()) {
        protocol.practiceReference = rater == "reference" ? "practice reference" : "reference";
        putImportedTrace(pack, protocol.practiceVideo, protocol.practiceReference, reference, referenceSource);
    }
    putProtocol(pack, protocol);
}

/// The file is built up from nothing, so that not even a free page has held what the rater must not see.
void writePackFile(const StudyFile& file, const Study& study, const std::vector<Video>& videos, const QString& path,
                   PackSummary& summary, const Job& job) {
    const QString& rater = summary.rater;
    StudyFile pack = StudyFile::create(path, study.scheme, StudyFile::packFormatVersion);
    Transaction transaction(pack);
    pack.setSetting("uid", file.setting("uid"));
    pack.setSetting("pack_rater", rater);
    if (study.simulated) {
        markSimulated(pack);
    }
    for (const Video& video : videos) {
        putVideo(pack, video);
        summary.videos.append(video.name);
    }
    putRater(pack, rater);
    packProtocol(file, study.protocol, rater, pack);
    if (study.reactionTimes.contains(rater)) {
        putReactionTime(pack, rater, study.reactionTimes.at(rater));
    }
    for (const Mark& mark : study.marks) {
        if (mark.rater == rater && summary.videos.contains(mark.video)) {
            putMark(pack, mark);
        }
    }
    const auto packPass = [&](PassCopy& pass) {
        job.checkCancelled();
        if (summary.videos.contains(pass.video)) {
            // The name of an imported file may be that of another rater.
            pass.source = pass.imported ? QString() : pass.source;
            putPassCopy(pack, pass);
            ++summary.passes;
        }
    };
    forEachPass(file, packPass, rater);
    transaction.commit();
}

void checkPackRequest(const Study& study, const PackRequest& request, const QString& rater) {
    if (!study.packRater.isEmpty()) {
        throw Error(Tr::tr("This is a pack itself."), Tr::tr("Make packs from the study that it came from."));
    }
    if (request.folder.isEmpty()) {
        throw Error(Tr::tr("The folder has no name."), Tr::tr("Choose a new folder for each pack."));
    }
    if (rater.isEmpty()) {
        throw Error(Tr::tr("The rater has no name."), Tr::tr("Type a name or a code."));
    }
    if (const QDir folder(request.folder);
        folder.exists() && !folder.isEmpty(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)) {
        throw Error(Tr::tr("The folder is not empty, and a pack never replaces anything."),
                    Tr::tr("Choose a new folder for each pack."), request.folder);
    }
}

} // namespace

QStringList PackSummary::lines() const {
    return {Tr::tr("Packed for %1: %2").arg(rater, path),
            Tr::tr("Videos: %1 (%2)").arg(videos.size()).arg(listSome(videos)),
            mediaFiles > 0 ? Tr::tr("Media files copied: %1").arg(mediaFiles) : Tr::tr("The media is not in the pack."),
            Tr::tr("Earlier passes of this rater: %1").arg(passes)};
}

PackSummary makePack(const StudyFile& file, const PackRequest& request, const Job& job) {
    file.verify();
    const Study study = loadOutline(file);
    PackSummary summary;
    summary.rater = canonicalName(request.rater);
    checkPackRequest(study, request, summary.rater);
    std::vector<Video> videos = videosToPack(study, request, summary.rater);
    QStringList lacking;
    for (const Video& video : videos) {
        lacking += video.hasMedia() ? QStringList() : QStringList{video.name};
    }
    if (!lacking.isEmpty()) {
        const QString cause = Tr::tr("The study lacks the media of these videos: %1.").arg(listSome(lacking));
        if (request.media) {
            throw Error(cause, Tr::tr("Add or locate it, choose other videos, or pack without media."));
        }
        summary.warnings.push_back({cause, Tr::tr("The rater will need these files.")});
    }

    NewFolders folders;
    folders.make(request.folder);
    const QDir folder(QFileInfo(request.folder).canonicalFilePath());
    const QString unfinished = folder.filePath("unfinished");
    QDir media(folder.filePath("media"));
    auto cleanUp = qScopeGuard([&] {
        media.removeRecursively();
        QFile::remove(unfinished);
    });
    if (request.media) {
        copyMedia(videos, media, job);
        summary.mediaFiles = videos.size();
    }
    // It gets its name last, so that a pack which was cut off cannot be opened.
    writePackFile(file, study, videos, unfinished, summary, job);
    summary.path = QDir(request.folder).filePath(safeFileName(summary.rater.left(longestPackName)) + ".droll");
    if (!QDir().rename(unfinished, summary.path)) {
        throw Error(Tr::tr("The pack cannot be given its name."), Tr::tr("Choose a new folder for each pack."),
                    summary.path);
    }
    cleanUp.dismiss();
    return summary;
}

} // namespace droll
