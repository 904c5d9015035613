#include "core/storage/load.h"

#include "core/model/text.h"
#include "core/storage/pass_copies.h"
#include "core/storage/passes.h"
#include "core/storage/study_size.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

#include <mutex>

namespace droll {
namespace {

/// Recording is never refused for the study's size, so a study still opens well past the limits on imports.
constexpr std::size_t timesTheLimits = 2;

/// A wild one would have whatever walks through its frames run for years.
Time mediaTimeIn(const Statement& row, int column, const StudyFile& file) {
    const Time time = row.time(column);
    if (time < -longestVideo || time > 2 * longestVideo) {
        throw file.damaged(Tr::tr("a clip, mark or note lies outside any video"));
    }
    return time;
}

// SQLite's default order of text is bytewise, as Study needs it.

std::vector<Video> loadVideos(const StudyFile& file) {
    std::vector<Video> videos;
    const QDir folder = file.folder();
    Statement row = file.query("SELECT name, subject, subject_guessed, duration_us, media_path, fingerprint, "
                               "without_clips FROM videos ORDER BY name");
    while (row.next()) {
        Video& video = videos.emplace_back(Video{row.text(0), row.text(1), row.integer(2) != 0});
        if (!row.isNull(3)) {
            video.duration = std::clamp(row.time(3), Time::zero(), longestVideo);
        }
        if (const QString stored = row.text(4); !stored.isEmpty()) {
            video.mediaPath = QDir::cleanPath(folder.filePath(stored));
        }
        video.fingerprint = row.text(5);
        video.withoutClips = static_cast<WithoutClips>(row.integer(6));
        for (Statement clip = file.query("SELECT start_us, end_us FROM clips WHERE video = ? ORDER BY 1", video.name);
             clip.next();) {
            video.clips.push_back({mediaTimeIn(clip, 0, file), mediaTimeIn(clip, 1, file)});
        }
    }
    return videos;
}

/// The takes with their revisions and without their frames.
std::vector<Take> listTakes(const StudyFile& file, const Study& study) {
    std::vector<Take> takes;
    Statement row = file.query("SELECT video, rater, group_concat(uid || ' ' || made_ms || ' ' || end_us) FROM passes "
                               "WHERE toggles % 2 = 0 GROUP BY video, rater ORDER BY video, rater");
    while (row.next()) {
        Take take{row.text(1), row.text(0), nullptr};
        const Video* video = study.video(take.video);
        if (video == nullptr || !study.raters.contains(take.rater)) {
            throw file.damaged(Tr::tr("the ratings of “%1” by %2 belong to nothing").arg(take.video, take.rater));
        }
        const QByteArray binning = QByteArray::number(study.scheme.rate.hertz(), 'g', 17) + ' ' +
                                   QByteArray::number(qint64{video->duration.value_or(Time::zero()).count()});
        take.revision = QCryptographicHash::hash(row.bytes(2) + ' ' + binning, QCryptographicHash::Md5);
        takes.push_back(std::move(take));
    }
    return takes;
}

/// Only of takes with a pass at another speed; there the passes at normal speed count too, as they may lie on top.
void loadPaces(const StudyFile& file, Study& study) {
    Statement row =
        file.query("SELECT video, rater, start_us, end_us, speed FROM passes WHERE toggles % 2 = 0 AND "
                   "(video, rater) IN (SELECT video, rater FROM passes WHERE toggles % 2 = 0 AND speed != 1) "
                   "ORDER BY made_ms, uid");
    while (row.next()) {
        const Take* take = study.take(row.text(0), row.text(1));
        const double speed = row.real(4);
        if (!isPlausibleSpeed(speed)) {
            throw file.damaged(
                Tr::tr("the ratings of “%1” by %2 are not as they were stored").arg(take->video, take->rater));
        }
        study.takes[take - study.takes.data()].paces.push_back({{row.time(2), row.time(3)}, speed});
    }
}

void loadTakes(const StudyFile& file, Study& study, const Job& job, const Study* earlier) {
    study.takes = listTakes(file, study);
    loadPaces(file, study);

    const QString step = Tr::tr("Reading the study");
    std::mutex connection;
    parallelFor(study.takes.size(), [&](std::size_t index) {
        Take& take = study.takes[index];
        const Take* known = earlier != nullptr ? earlier->take(take.video, take.rater) : nullptr;
        if (known != nullptr && known->revision == take.revision) {
            take.frames = known->frames;
            return;
        }
        job.progress(step, static_cast<double>(index) / static_cast<double>(study.takes.size()));
        std::unique_lock lock(connection);
        const StoredTake stored(file, take.video, take.rater);
        lock.unlock();
        take.frames = std::make_shared<const Frames>(
            stored.trace(study.scheme.dimensions.size()).frames(study.scheme.rate, study.video(take.video)->duration));
    });
}

} // namespace

Study loadOutline(const StudyFile& file) {
    const Transaction oneState(file, Access::Read);
    Study study;
    study.scheme = Scheme::fromJson(file.jsonSetting("scheme"));
    const QJsonObject recipe = file.jsonSetting("recipe");
    study.recipe = recipe.isEmpty() ? Recipe::defaultFor(study.scheme) : Recipe::fromJson(recipe, study.scheme);
    study.protocol = Protocol::fromJson(file.jsonSetting("protocol"));
    study.simulated = file.setting("simulated") == "true";
    study.packRater = file.setting("pack_rater");
    study.videos = loadVideos(file);
    for (Statement row = file.query("SELECT name, reaction_us FROM raters ORDER BY name"); row.next();) {
        study.raters.append(row.text(0));
        if (!row.isNull(1)) {
            study.reactionTimes[row.text(0)] = row.time(1);
        }
    }
    for (Statement row = file.query("SELECT rater, video FROM assignments ORDER BY 1, 2"); row.next();) {
        study.assignments[row.text(0)].append(row.text(1));
    }
    for (Statement row = file.query("SELECT video, rater, time_us FROM marks ORDER BY 1, 3, 2"); row.next();) {
        study.marks.push_back({row.text(0), row.text(1), mediaTimeIn(row, 2, file)});
    }
    for (Statement row =
             file.query("SELECT uid, video, start_us, end_us, text, ruled_humor, ruled_style FROM notes ORDER BY made");
         row.next();) {
        const Ruling ruling{row.integer(5) != 0, static_cast<Style>(row.integer(6))};
        study.notes.push_back({row.text(0),
                               row.text(1),
                               {mediaTimeIn(row, 2, file), mediaTimeIn(row, 3, file)},
                               row.text(4),
                               row.isNull(5) ? std::nullopt : std::optional(ruling)});
    }
    for (Statement row = file.query("SELECT name, recipe FROM recipes"); row.next();) {
        study.namedRecipes[row.text(0)] = Recipe::fromJson(QJsonDocument::fromJson(row.bytes(1)).object());
    }
    return study;
}

Study loadStudy(const StudyFile& file, const Job& job, const Study* earlier) {
    const Transaction oneState(file, Access::Read);
    if (earlier == nullptr) {
        file.verify();
    }
    Study study = loadOutline(file);
    if (earlier == nullptr) {
        requireFewFrames(file, study.scheme.rate, timesTheLimits);
    }
    loadTakes(file, study, job, earlier);
    return study;
}

Study loadStudyAt(const StudyFile& file, FrameRate rate, const Job& job) {
    const Transaction oneState(file, Access::Read);
    file.verify();
    Study study = loadOutline(file);
    study.scheme.rate = rate;
    requireFewFrames(file, rate);
    loadTakes(file, study, job, nullptr);
    return study;
}

} // namespace droll
