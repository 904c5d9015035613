#pragma once

#include "core/runs/text_run.h"
#include "core/text/train_text.h"

// Text models on the sentences of a study's transcripts. Nothing here writes to the study.
namespace droll {

/// Every sentence, not yet scored. Throws Error if there is none.
[[nodiscard]] TextRun unscoredSentences(const StudyFile& file);
[[nodiscard]] QStringList textsOfSentences(const TextRun& run);

/// 1 if at least half of its overlap with the windows, which are sorted and hold 1 or 0, is with humorous ones.
/// Missing if they cover less than half of the sentence.
[[nodiscard]] double sentenceLabel(TimeRange sentence, std::span<const Prediction> windows);

struct TrainedOnStudy {
    TextModel model; ///< From all subjects.
    /// Each sentence is scored and explained by a model that never saw its subject.
    TextRun run = {};
    QString task = {};
    TextScores heldOut = {};
    std::vector<std::pair<QString, TextScores>> subjects = {};
    Warnings warnings = {};
};

/// Throws Error where trainTextModel and loadDataset do, and if fewer than two subjects have a labelled sentence.
[[nodiscard]] TrainedOnStudy trainOnStudy(const StudyFile& file, TextTraining training, bool groupingConfirmed,
                                          const Job& job);

[[nodiscard]] TextRun scoreStudy(const TextModel& model, const StudyFile& file, const TextOptions& options,
                                 Warnings& warnings, const Job& job);

} // namespace droll
