#pragma once

#include "benchmarks/window/user.h"

namespace droll {

/// Makes s.droll, with ratings, media, transcripts, predictions and features. The other tours need it open.
void tourImports(User& user);
void tourPages(User& user);
void tourStudy(User& user);
void tourReview(User& user);
void tourRecipes(User& user);
void tourExports(User& user);
void tourScores(User& user);
void tourTraining(User& user);
void tourTeam(User& user);
void tourRecording(User& user);
void tourWindow(User& user);
/// Leaves another study open.
void tourPackage(User& user);

} // namespace droll
