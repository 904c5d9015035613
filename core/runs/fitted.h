#pragma once

#include "core/model/series.h"
#include "core/runs/catalogue.h"

#include <QCborMap>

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

    [[nodiscard]] QCborMap toCbor() const;
    [[nodiscard]] static FittedMember fromCbor(const QCborMap& map);
};

using FittedModel = std::vector<FittedMember>;

} // namespace droll
