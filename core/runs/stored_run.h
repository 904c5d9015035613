#pragma once

#include "core/runs/gather.h"
#include "core/storage/study_file.h"

// A run's held-out predictions in its study. They go by the run's name, and late fusion has one more entry for each
// modality. Their source, the name of the run's folder, tells whose they are.
namespace droll {

/// The run's own name if the study has nothing else under it. Otherwise the model and its features, with a number if
/// the study or another run has that name. `study` is null for a package.
[[nodiscard]] QString freeRunName(const TrainingRun& run, const StudyFile* study);

/// Stores them in one commit, and returns a sentence on that. Only with `mayReplace` do they take the place of other
/// predictions; without, a run whose name has been taken since it was planned gets another.
QString storeInStudy(TrainingRun& run, const Dataset& dataset, const GatheredRun& gathered, bool mayReplace);
/// Leaves what others have stored under the run's name.
void removeFromStudy(StudyFile& study, const TrainingRun& run);

} // namespace droll
