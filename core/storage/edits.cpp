#include "core/storage/edits.h"

#include "core/model/text.h"

namespace droll {

void putVideo(StudyFile& file, const Video& video) {
    Transaction transaction(file);
    const QString subject = video.subject.isEmpty() ? guessSubject(video.name) : video.subject;
    const QString mediaPath = video.mediaPath.isEmpty() ? "" : file.folder().relativeFilePath(video.mediaPath);
    file.run("INSERT INTO videos VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE "
             "SET (subject, subject_guessed, duration_us, media_path, fingerprint, without_clips) = (?2, ?3, ?4, ?5, "
             "?6, ?7) "
             "WHERE (subject, subject_guessed, duration_us, media_path, fingerprint, without_clips) IS NOT (?2, ?3, "
             "?4, ?5, ?6, ?7)",
             video.name, subject, int{video.subjectGuessed}, video.duration, mediaPath, video.fingerprint,
             static_cast<int>(video.withoutClips));

    std::vector<TimeRange> stored;
    for (Statement row = file.query("SELECT start_us, end_us FROM clips WHERE video = ? ORDER BY 1", video.name);
         row.next();) {
        stored.push_back({row.time(0), row.time(1)});
    }
    if (const std::vector<TimeRange> clips = mergeOverlapping(video.clips); clips != stored) {
        file.run("DELETE FROM clips WHERE video = ?", video.name);
        for (const TimeRange& clip : clips) {
            file.run("INSERT INTO clips VALUES (?, ?, ?)", video.name, clip.start, clip.end);
        }
    }
    transaction.commit();
}

void removeVideo(StudyFile& file, const QString& name) {
    Transaction transaction(file);
    if (file.integer("SELECT 1 FROM passes WHERE video = ?1 UNION SELECT 1 FROM marks WHERE video = ?1", name) != 0) {
        throw Error(Tr::tr("“%1” has ratings, and Droll deletes none.").arg(name),
                    Tr::tr("Exclude its takes from the recipe instead."));
    }
    file.run("DELETE FROM clips WHERE video = ?", name);
    file.run("DELETE FROM assignments WHERE video = ?", name);
    file.run("DELETE FROM videos WHERE name = ?", name);
    transaction.commit();
}

void putRater(StudyFile& file, const QString& name) {
    if (name.isEmpty()) {
        throw Error(Tr::tr("The rater has no name."), Tr::tr("Type a name or a code."));
    }
    file.run("INSERT INTO raters (name) VALUES (?) ON CONFLICT DO NOTHING", name);
}

void putAssignment(StudyFile& file, const QString& rater, const QStringList& videos) {
    Transaction transaction(file);
    putRater(file, rater);
    file.run("DELETE FROM assignments WHERE rater = ?", rater);
    for (const QString& video : videos) {
        file.run("INSERT INTO assignments VALUES (?, ?) ON CONFLICT DO NOTHING", rater, video);
    }
    transaction.commit();
}

void putReactionTime(StudyFile& file, const QString& rater, Time reaction) {
    file.run("INSERT INTO raters VALUES (?1, ?2) ON CONFLICT DO UPDATE SET reaction_us = ?2", rater, reaction);
}

void putMark(StudyFile& file, const Mark& mark) {
    Transaction transaction(file);
    putRater(file, mark.rater);
    file.run("INSERT INTO marks VALUES (?, ?, ?) ON CONFLICT DO NOTHING", mark.video, mark.rater, mark.time);
    transaction.commit();
}

// What is stored goes through fromJson first, so that nothing can be written that would not open again.

void putScheme(StudyFile& file, const Scheme& scheme) {
    file.setSetting("scheme", Scheme::fromJson(scheme.toJson()).toJson());
}

void putRecipe(StudyFile& file, const Recipe& recipe) {
    file.setSetting("recipe", Recipe::fromJson(recipe.toJson()).toJson());
}

void putProtocol(StudyFile& file, const Protocol& protocol) {
    file.setSetting("protocol", Protocol::fromJson(protocol.toJson()).toJson());
}

void markSimulated(StudyFile& file) {
    file.setSetting("simulated", QString("true"));
}

} // namespace droll
