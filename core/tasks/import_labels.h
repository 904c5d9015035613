#pragma once

#include "core/tasks/import_summary.h"
#include "core/tasks/snapshots.h"

// The gold labels of MuSe-Humor and Passau-SFCH. A study keeps them as a snapshot that has no raters.
namespace droll {

struct LabelPackage {
    QString name;   ///< Its folder's.
    QString labels; ///< The path of Passau's table or of MuSe's label_segments.
    bool passau = false;
};

/// Throws Error if one of the paths holds labels and no ratings.
void refuseLabels(const QStringList& paths, const ReadOptions& options, const Job& job);

/// The package, if the one path holds labels and no ratings. Throws Error for one among several paths.
[[nodiscard]] std::optional<LabelPackage> labelsToImport(const QStringList& paths, const ReadOptions& options,
                                                         const Job& job);

/// Reads the labels, and gives the study in memory the videos, subjects and clips that it lacks.
[[nodiscard]] GoldStandard addLabels(Study& study, const LabelPackage& package, ImportSummary& summary, const Job& job);

/// What a study without ratings is scored against: the labels that were imported last. None in any other study.
[[nodiscard]] std::optional<GoldStandard> importedLabels(const QString& path, const Study& study);

/// Whether the file has these labels under this name. Throws Error if it has others under it.
[[nodiscard]] bool hasLabels(const StudyFile& file, const QString& name, const GoldStandard& labels,
                             const Study& study);

} // namespace droll
