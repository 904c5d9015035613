#pragma once

#include "core/tasks/import_ratings.h"

// What an import does to the videos of a study in memory: their subjects and clips.
namespace droll {

/// Adds it if the study lacks it.
Video& videoToEdit(Study& study, const QString& name);

/// An empty subject states nothing.
void stateSubject(Video& video, const QString& subject);

/// Whether the request's decision about videos without clips also replaces an earlier one.
enum class EarlierDecisions : std::uint8_t { Keep, Replace };

/// Adds the request's clips, and settles the rated videos that have none. `read` has the request's ratings, whose
/// subjects the clips must not contradict.
void settleClips(Study& study, const ImportRequest& request, const RatingsRead& read, EarlierDecisions earlier,
                 ImportSummary& summary);

void warnOfLateClips(const Study& study, const ImportRequest& request, Warnings& warnings);

} // namespace droll
