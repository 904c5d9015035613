#include "core/demo/demo.h"

#include "core/demo/scene.h"
#include "core/demo/simulated_models.h"
#include "core/demo/simulated_raters.h"
#include "core/demo/simulated_sets.h"
#include "core/demo/voice.h"
#include "core/media/media_file.h"
#include "core/media/media_writer.h"
#include "core/model/error.h"
#include "core/model/text.h"
#include "core/storage/edits.h"
#include "core/storage/passes.h"
#include "core/storage/stored_models.h"
#include "core/tasks/new_folders.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

#include <atomic>
#include <functional>
#include <span>

namespace droll {
namespace {

using demo::Conference;

constexpr int demoFramesPerSecond = 12;

QString videoPathIn(const QDir& folder, const Conference& conference) {
    return folder.filePath(conference.name + ".mp4");
}

void writeVideo(const QString& path, const Conference& conference, const std::function<void()>& afterEachSecond) {
    MediaWriter writer(path, {.size = demo::Scene::size,
                              .framesPerSecond = demoFramesPerSecond,
                              .keyFrameInterval = 4 * demoFramesPerSecond,
                              .sampleRate = demo::voiceSampleRate,
                              .options = "qp=19"});
    demo::Scene scene(conference);
    const std::vector<float> sound = demo::soundOf(conference);
    std::int64_t index = 0;
    for (std::span rest = sound; !rest.empty(); rest = rest.subspan(demo::voiceSampleRate)) {
        for (int frame = 0; frame < demoFramesPerSecond; ++frame, ++index) {
            const QRect changed = scene.draw(fromSeconds(static_cast<double>(index) / demoFramesPerSecond));
            writer.addPicture(scene.frame(), index, changed);
        }
        writer.addSound(rest.first(demo::voiceSampleRate));
        afterEachSecond();
    }
    writer.finish();
}

void writeVideos(const QDir& folder, const std::vector<Conference>& conferences, const Job& job) {
    double seconds = 0;
    for (const Conference& conference : conferences) {
        seconds += toSeconds(conference.duration);
    }
    std::atomic<int> secondsDone = 0;
    parallelFor(conferences.size(), [&](std::size_t index) {
        job.checkCancelled();
        writeVideo(videoPathIn(folder, conferences[index]), conferences[index],
                   [&] { job.progress(Tr::tr("Drawing the demo's videos"), ++secondsDone / seconds); });
    });
}

void writeDemoStudy(const QString& path, const QDir& videoFolder, const std::vector<Conference>& conferences) {
    StudyFile file = StudyFile::create(path, Scheme::humor());
    Transaction transaction(file);
    markSimulated(file);
    for (const Conference& conference : conferences) {
        const QString media = videoPathIn(videoFolder, conference);
        putVideo(file, {.name = conference.name,
                        .subject = conference.subject,
                        .subjectGuessed = false,
                        .duration = conference.duration,
                        .mediaPath = media,
                        .fingerprint = fingerprintOf(media),
                        .clips = conference.clips});
    }
    for (const Pass& pass : demo::simulatePasses(conferences)) {
        savePass(file, pass);
    }
    for (const Predictions& predictions : demo::simulatePredictions(conferences)) {
        putPredictions(file, predictions);
    }
    transaction.commit();
}

bool isTaken(const QString& path) {
    const QFileInfo info(path);
    return info.exists() || info.isSymLink();
}

void refuseExistingDemo(const QString& path) {
    if (isTaken(path)) {
        throw Error(Tr::tr("A study of this name exists already, and the demo does not replace it."),
                    Tr::tr("Open it, or choose another folder for a fresh demo."), path);
    }
}

QString freeVideoFolderName(const QDir& folder) {
    QString name = "demo-videos";
    for (int number = 2; isTaken(folder.filePath(name)); ++number) {
        name = QString("demo-videos-%1").arg(number);
    }
    return name;
}

} // namespace

QString demoPathIn(const QString& folder) {
    return QDir::cleanPath(QDir(folder).absoluteFilePath("demo.droll"));
}

QString writeDemo(const QString& folder, const Job& job) {
    const QString studyPath = demoPathIn(folder);
    QDir target = QFileInfo(studyPath).dir();
    const auto require = [&target](bool written) {
        if (!written) {
            throw Error(Tr::tr("The demo cannot be written to this folder."),
                        Tr::tr("Choose a folder that you may write to."), target.path());
        }
    };
    refuseExistingDemo(studyPath);
    NewFolders folders;
    folders.make(target.path());

    // A study refers to its media by relative paths, so both can be made aside and moved into place when complete.
    const QTemporaryDir draft(target.filePath(".demo-XXXXXX"));
    const QString videos = freeVideoFolderName(target);
    require(draft.isValid() && QDir(draft.path()).mkdir(videos));
    const std::vector<Conference> conferences = demo::conferences();
    writeVideos(draft.filePath(videos), conferences, job);
    writeDemoStudy(demoPathIn(draft.path()), draft.filePath(videos), conferences);
    job.checkCancelled();

    require(target.rename(draft.filePath(videos), videos));
    if (!QFile::rename(demoPathIn(draft.path()), studyPath)) {
        QDir(target.filePath(videos)).removeRecursively();
        refuseExistingDemo(studyPath);
        require(false);
    }

    demo::writeSimulatedSets(FeatureStore(studyPath), conferences);
    return studyPath;
}

QString keepDemo(const QString& folder, const Job& job) {
    const QString studyPath = demoPathIn(folder);
    if (!QFileInfo::exists(studyPath)) {
        return writeDemo(folder, job);
    }
    if (const FeatureStore store(studyPath); !isTaken(store.folder())) {
        demo::writeSimulatedSets(store, demo::conferences());
    }
    return studyPath;
}

} // namespace droll
