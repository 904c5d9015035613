#pragma once

#include "core/model/features.h"

// As the feature store, saved models and frozen data keep it. The store hashes it, so other fields would make all
// stored features stale.
namespace droll {

[[nodiscard]] QJsonObject featureKindJson(const FeatureKind& kind);
[[nodiscard]] FeatureKind featureKindFromJson(const QJsonObject& json);

} // namespace droll
