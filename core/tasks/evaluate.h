#pragma once

#include "core/analysis/human_mark.h"
#include "core/analysis/thresholds.h"
#include "core/storage/study_file.h"

namespace droll {

struct PredictionFile {
    QString path;
    QString task;
    QString model = {}; ///< Empty for the file's name.
};

/// Reads a file of predictions for the study's videos. Throws Error where readPredictions does.
[[nodiscard]] Predictions readPredictionFile(const PredictionFile& file, const Study& study, const Job& job = {});

/// Adds them, or replaces the model's earlier ones for the task. Returns a sentence that says which.
[[nodiscard]] QString storePredictions(StudyFile& file, const Predictions& predictions);

/// All that the study holds, by model and then task.
[[nodiscard]] std::vector<Predictions> loadAllPredictions(const StudyFile& file);

/// What to tell of predictions that were left out, and of windows that have none.
[[nodiscard]] Warnings predictionWarnings(const Predictions& predictions, const Matching& matching);
/// Why no window was scored.
[[nodiscard]] Problem nothingScored(const Predictions& predictions, const Matching& matching);

struct ModelEvaluation {
    QString model;
    Matching matching; ///< Its targets name the task and the subjects.
    QStringList unknownVideos;
    Scores scores;
    HumanMark human;
    ThresholdCurve curve;
    double threshold = missing; ///< The standard one.
};

struct Evaluation {
    struct Pair {
        std::size_t first; ///< Indices of `models`.
        std::size_t second;
        ModelComparison comparison;
    };

    std::vector<ModelEvaluation> models; ///< In the order given, less those that could not be scored.
    std::vector<Pair> pairs;             ///< The first model of each task with each later one.
    Warnings unscored;                   ///< Why each of the other models could not be scored.
    Warnings warnings;
};

/// Scores models against `gold`, which was computed from `study`. A model whose task the gold standard lacks, or with
/// no scored window, is left out.
[[nodiscard]] Evaluation evaluate(const Study& study, const GoldStandard& gold, std::span<const Predictions> models,
                                  Rulings rulings = Rulings::LeftOut, const Job& job = {});

} // namespace droll
