#include "core/datasets/feature_kind_json.h"

#include <QJsonArray>
#include <QVariant>

namespace droll {

QJsonObject featureKindJson(const FeatureKind& kind) {
    return {{"name", kind.name},
            {"width", static_cast<qint64>(kind.width)},
            {"columns", QJsonArray::fromStringList(kind.columns)},
            {"extraction", kind.extraction},
            {"simulated", kind.simulated}};
}

FeatureKind featureKindFromJson(const QJsonObject& json) {
    return {json["name"].toString(), static_cast<std::size_t>(json["width"].toInteger()),
            json["columns"].toVariant().toStringList(), json["extraction"].toObject(), json["simulated"].toBool()};
}

} // namespace droll
