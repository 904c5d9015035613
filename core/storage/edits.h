#pragma once

#include "core/model/study.h"
#include "core/storage/study_file.h"

// Everything that is written to a study, apart from ratings. Each function is atomic, and writes nothing where the
// study says so already. Put a Transaction around several that belong together.
namespace droll {

/// Adds the video or updates the one of its name, clips included. An empty subject is guessed from the name.
void putVideo(StudyFile& file, const Video& video);
/// Changes the videos as they are stored now, so that it undoes nothing that was stored since the caller last looked.
void editVideos(StudyFile& file, const QStringList& names, const std::function<void(Video&)>& change);
/// Fails if the video has ratings or marks.
void removeVideo(StudyFile& file, const QString& name);

void putRater(StudyFile& file, const QString& name);
/// An empty list assigns all videos.
void putAssignment(StudyFile& file, const QString& rater, const QStringList& videos);
void putReactionTime(StudyFile& file, const QString& rater, Time reaction);
void putMark(StudyFile& file, const Mark& mark);
/// Does nothing where the study has no such mark.
void removeMark(StudyFile& file, const Mark& mark);

/// Adds the note, or changes the one of its uid. Either way it becomes the latest.
void putNote(StudyFile& file, const Note& note);
void removeNote(StudyFile& file, const QString& uid);

void putNamedRecipe(StudyFile& file, const QString& name, const Recipe& recipe);
void removeNamedRecipe(StudyFile& file, const QString& name);

void putScheme(StudyFile& file, const Scheme& scheme);
void putRecipe(StudyFile& file, const Recipe& recipe);
void putProtocol(StudyFile& file, const Protocol& protocol);
void markSimulated(StudyFile& file);

} // namespace droll
