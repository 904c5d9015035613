#pragma once

#include "core/model/series.h"
#include "core/model/text.h"
#include "core/model/time.h"

#include <map>
#include <vector>

namespace droll {

struct Prediction {
    TimeRange time; ///< Never empty.
    double value;   ///< Finite, on any scale; higher means more. Missing where the model gave none.
};

/// What one model predicts for one task, at whatever step it likes.
struct Predictions {
    QString model;
    QString task;        ///< "humor", or the name of a dimension.
    QString source = {}; ///< Where they came from, such as a file's name.
    /// By video, sorted by start and then end. Rows may overlap, but no two have the same times.
    std::map<QString, std::vector<Prediction>, Bytewise> videos = {};
    QStringList unknownVideos = {}; ///< Those that the source named and the study lacked. Their rows are not kept.
    /// For held-out predictions: the fold of each video that was learned from or held out. A video was predicted by a
    /// model that had learned from all folds but its own, and from all of them if it has none.
    std::map<QString, QString, Bytewise> folds = {};
    /// The videos whose model has learned from their subject, as the study groups them now. They are never scored.
    /// Set on loading, and not stored.
    QStringList leakedVideos = {};
};

} // namespace droll
