#pragma once

#include "core/model/error.h"
#include "core/model/series.h"
#include "core/runs/catalogue.h"

#include <QCborArray>

namespace droll {

/// One trained network or SVM as plain numbers. A model has one such member, or several if it is a fusion.
struct FittedMember {
    QString name;                        ///< Unique within its model.
    QString design;                      ///< "svm", or the name of a network.
    std::vector<std::size_t> modalities; ///< Those of the model that it reads.
    SettingValues settings = {};         ///< As the search chose them.
    double validation = missing;         ///< The best epoch's score, or an SVM's on its inner held-out subjects.
    int epoch = 0;                       ///< The one whose weights these are.
    qint64 parameters = 0;
    std::map<QString, std::vector<float>> arrays = {}; ///< Weights and scalers.

    /// Throws Error unless there is one of that name and size.
    [[nodiscard]] const std::vector<float>& array(const QString& key, std::size_t size) const;
};

using FittedModel = std::vector<FittedMember>;

enum class Arrays : std::uint8_t { With, Without };
[[nodiscard]] QCborArray fittedCbor(const FittedModel& model, Arrays arrays = Arrays::With);
[[nodiscard]] FittedModel fittedFromCbor(const QCborArray& cbor);

/// For a model whose parts do not fit each other.
[[nodiscard]] Error damagedModel(const QString& place = {});

} // namespace droll
