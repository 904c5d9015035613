#include "core/storage/edits.h"

#include "core/model/size_limits.h"
#include "core/model/text.h"
#include "core/storage/load.h"
#include "core/storage/stored_transcripts.h"
#include "core/storage/study_size.h"

#include <QJsonDocument>

namespace droll {

void putVideo(StudyFile& file, const Video& video) {
    Transaction transaction(file);
    const QString subject = video.subject.isEmpty() ? guessSubject(video.name) : video.subject;
    const QString mediaPath = video.mediaPath.isEmpty() ? "" : file.folder().relativeFilePath(video.mediaPath);
    if (file.integer("SELECT 1 FROM videos WHERE name = ?", video.name) == 0) {
        requireFewVideos(static_cast<std::size_t>(file.integer("SELECT count(*) FROM videos")) + 1);
    }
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

void editVideos(StudyFile& file, const QStringList& names, const std::function<void(Video&)>& change) {
    Transaction transaction(file);
    const Study study = loadOutline(file);
    for (const QString& name : names) {
        Video video = study.requireVideo(name);
        change(video);
        putVideo(file, video);
    }
    transaction.commit();
}

void removeVideo(StudyFile& file, const QString& name) {
    Transaction transaction(file);
    if (file.integer("SELECT 1 FROM passes WHERE video = ?1 UNION SELECT 1 FROM marks WHERE video = ?1", name) != 0) {
        throw Error(Tr::tr("“%1” has ratings, and Droll deletes none.").arg(name),
                    Tr::tr("Exclude its takes from the recipe instead."));
    }
    removeTranscript(file, name);
    file.run("DELETE FROM notes WHERE video = ?", name);
    file.run("DELETE FROM predictions WHERE video = ?", name);
    file.run("DELETE FROM clips WHERE video = ?", name);
    file.run("DELETE FROM assignments WHERE video = ?", name);
    file.run("DELETE FROM videos WHERE name = ?", name);
    transaction.commit();
}

void putRater(StudyFile& file, const QString& name) {
    if (name.isEmpty()) {
        throw Error(Tr::tr("The rater has no name."), Tr::tr("Type a name or a code."));
    }
    if (file.integer("SELECT 1 FROM raters WHERE name = ?", name) == 0) {
        requireFewRaters(static_cast<std::size_t>(file.integer("SELECT count(*) FROM raters")) + 1);
        file.run("INSERT INTO raters (name) VALUES (?) ON CONFLICT DO NOTHING", name);
    }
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

void removeMark(StudyFile& file, const Mark& mark) {
    file.run("DELETE FROM marks WHERE video = ? AND rater = ? AND time_us = ?", mark.video, mark.rater, mark.time);
}

void putNote(StudyFile& file, const Note& note) {
    // A note without a ruling has no verdict, which is written as -1 and stored as NULL.
    file.run("INSERT INTO notes VALUES (?1, ?2, (SELECT ifnull(max(made), 0) + 1 FROM notes), ?3, ?4, ?5, nullif(?6, "
             "-1), ?7) "
             "ON CONFLICT DO UPDATE SET (made, start_us, end_us, text, ruled_humor, ruled_style) = "
             "(excluded.made, ?3, ?4, ?5, excluded.ruled_humor, ?7)",
             note.uid, note.video, note.span.start, note.span.end, note.text,
             note.ruling ? int{note.ruling->humor} : -1, static_cast<int>(note.ruling.value_or(Ruling()).style));
}

void removeNote(StudyFile& file, const QString& uid) {
    file.run("DELETE FROM notes WHERE uid = ?", uid);
}

void putNamedRecipe(StudyFile& file, const QString& name, const Recipe& recipe) {
    if (name.isEmpty() || Recipe::methodNames().contains(name, Qt::CaseInsensitive)) {
        throw Error(Tr::tr("A recipe cannot be named “%1”.").arg(name), Tr::tr("Choose a name that no method has."));
    }
    file.run("INSERT INTO recipes VALUES (?1, ?2) ON CONFLICT DO UPDATE SET recipe = ?2", name,
             QString::fromUtf8(QJsonDocument(recipe.toJson()).toJson(QJsonDocument::Compact)));
}

void removeNamedRecipe(StudyFile& file, const QString& name) {
    file.run("DELETE FROM recipes WHERE name = ?", name);
}

// What is stored goes through fromJson first, so that nothing can be written that would not open again.

void putScheme(StudyFile& file, const Scheme& scheme) {
    if (scheme.rate.hertz() > file.jsonSetting("scheme").value("rate").toDouble()) {
        requireFewFrames(file, scheme.rate);
    }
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
