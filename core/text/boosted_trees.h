#pragma once

#include "core/model/job.h"
#include "core/runs/folds.h"

#include <QJsonObject>

namespace droll {

/// Trees from XGBoost (Chen and Guestrin 2016), which learns for each split where missing values go.
/// It is only its saved bytes, so any thread may use it.
struct BoostedTrees {
    enum class Purpose : std::uint8_t {
        OneTree,  ///< A decision tree of depth 5, whose leaves hold the share of humorous texts.
        Classify, ///< It predicts log-odds.
        Correct,  ///< It predicts what another model's estimate lacks, from many weak inputs.
    };

    QByteArray bytes;

    /// On these rows of the inputs and targets, on one thread.
    [[nodiscard]] static BoostedTrees fit(Purpose purpose, const FeatureMatrix& inputs, const Indices& rows,
                                          const Series& targets, const Job& job);

    [[nodiscard]] Series predict(const FeatureMatrix& inputs, const Indices& rows) const;
    /// Exact TreeSHAP (Lundberg et al. 2020): for each row a value per input, then the base. They sum to the
    /// prediction.
    [[nodiscard]] FeatureMatrix shapValues(const FeatureMatrix& inputs, const Indices& rows) const;
    /// The first tree. A node is {"feature", "threshold", "missing": "below" or "above", "below", "above", "texts",
    /// "share"}, and a leaf has the last two only.
    [[nodiscard]] QJsonObject firstTree(const QStringList& inputNames) const;
};

} // namespace droll
