#pragma once

#include "core/storage/edits.h"
#include "core/storage/passes.h"
#include "tests/analysis/rated_study.h"

namespace droll::testing {

/// Writes the study's takes, notes and recipe as a new file, and returns its path.
inline QString storeStudy(const Study& study, const QString& path) {
    StudyFile file = StudyFile::create(path, study.scheme);
    Transaction transaction(file);
    markSimulated(file);
    for (const Video& video : study.videos) {
        putVideo(file, video);
    }
    for (const Take& take : study.takes) {
        Trace trace;
        for (std::size_t frame = 0; frame < take.frames->size(); ++frame) {
            trace.append({study.scheme.rate.startOf(frame), study.scheme.rate.startOf(frame + 1)},
                         (*take.frames)[frame]);
        }
        putImportedTrace(file, take.video, take.rater, trace, "simulated");
    }
    for (const Note& note : study.notes) {
        putNote(file, note);
    }
    putRecipe(file, study.recipe);
    transaction.commit();
    return path;
}

} // namespace droll::testing
