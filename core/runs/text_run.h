#pragma once

#include "core/model/predictions.h"
#include "core/runs/explanation.h"
#include "core/storage/study_file.h"

#include <span>

// What a text model said of a study's sentences, and why. It is kept in a folder of `NAME.runs`, which the stored
// predictions name as their source, so the window explains a score without running the model.
namespace droll {

struct ScoredSentence {
    QString video;
    TimeRange time;
    QString text;
    double probability = missing;
    double funniness = missing;
    /// From the very model that gave the probability. It has no base if that is one network.
    Explanation explanation = {};
};

struct TextRun {
    QString design = {};                        ///< As --model has it.
    bool trainedHere = false;                   ///< Its folder then holds the model that learned from all subjects.
    QStringList seenSubjects = {};              ///< Those whose scores are not held out.
    std::vector<ScoredSentence> sentences = {}; ///< By video, then start.
    std::vector<Influence> summary = {};
    QJsonObject tree = {}; ///< As BoostedTrees::firstTree gives it; empty unless the design is trees.
    std::map<QString, QByteArray, Bytewise> transcripts = {}; ///< Their revisions, by video.
    std::map<QString, QString, Bytewise> folds = {};          ///< For Predictions::folds, and kept there only.

    [[nodiscard]] std::span<const ScoredSentence> sentencesOf(const QString& video) const;
};

/// Empty unless the source of stored predictions names a text run. The folder may be gone.
[[nodiscard]] QString textRunFolder(const QString& studyPath, const QString& source);
[[nodiscard]] QString textRunModelPath(const QString& folder);

/// Keeps the run, and stores its probabilities as predictions of this model and task in place of any earlier ones.
/// `writeModel` gets the path for the model of a run that was trained here. Returns a sentence on what was stored.
[[nodiscard]] QString storeTextRun(StudyFile& file, const TextRun& run, const QString& model, const QString& task,
                                   const std::function<void(const QString&)>& writeModel = {});
/// Throws Error if it is gone or damaged.
[[nodiscard]] TextRun readTextRun(const QString& folder);

} // namespace droll
