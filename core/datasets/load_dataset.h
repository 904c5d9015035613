#pragma once

#include "core/model/dataset.h"
#include "core/model/job.h"
#include "core/model/study.h"

// A Dataset from a study or a package. In a MuSe-Humor package, a window's three meta columns are its time less its
// clip's start, in milliseconds, and its clip's name. In a MuSe-Perception package each subject has one clip of its
// name with one window, and `targets` are the scored traits in a submission's order.
namespace droll {

struct DatasetRequest {
    QString source;       ///< A study, or a package's folder.
    QStringList features; ///< The modalities, in order. With none, the Dataset has labels only.
    QString task = {};    ///< Empty for humor, or perception where the package has that.
    bool useCache = true; ///< Whether a package's parsed features are looked for and kept in the user's cache.
    bool groupingConfirmed = false;    ///< Takes a grouping that doubtfulGrouping objects to, this once.
    QString snapshot = {};             ///< Labels from this snapshot of the study instead of its gold standard.
    std::optional<Recipe> recipe = {}; ///< Instead of the study's own.
};

/// Throws Error for a path that is neither a study nor a package.
[[nodiscard]] Dataset::Layout layoutOf(const QString& source);
/// Sorted bytewise. Throws Error where layoutOf does.
[[nodiscard]] QStringList featureSetsOf(const QString& source);

/// A study's labels are those that `droll evaluate` scores against, or if it has no ratings, those imported last.
/// Outside a MuSe package, partitions are those of `droll export --format muse`. Throws Error.
[[nodiscard]] Dataset loadDataset(const DatasetRequest& request, const Job& job = {});

/// Every window of every clip of the study, rated or not, with NaN labels: what a saved model is applied to. Windows
/// are cut as the request's recipe says, else the study's. Videos that have none of the features are left out.
[[nodiscard]] Dataset loadUnlabelledDataset(const DatasetRequest& request, const Job& job = {});

/// The same for one video whose features are in memory, by modality. Without clips it is one clip, as long as its
/// duration or else its rows. Only the recipe's window length and step matter.
[[nodiscard]] Dataset datasetOfVideo(const Video& video, FrameRate rate, const std::vector<FeatureKind>& kinds,
                                     const std::vector<FeatureMatrix>& features, const QString& task,
                                     const Recipe& recipe = {});

} // namespace droll
