#pragma once

#include "core/datasets/digest.h"
#include "core/datasets/load_dataset.h"

namespace droll {

/// None for what is no package's folder.
[[nodiscard]] std::optional<Dataset::Layout> packageLayoutOf(const QString& path);
/// Sorted bytewise.
[[nodiscard]] QStringList packageSets(const QString& package, Dataset::Layout layout);
/// Throws Error if the package has no such set.
[[nodiscard]] QString packageSetFolder(const QString& package, Dataset::Layout layout, const QString& set);

/// All but the fingerprint, for which `features` gets the hashes of the features.
[[nodiscard]] Dataset packageDataset(const DatasetRequest& request, Dataset::Layout layout, Digest& features,
                                     const Job& job);

} // namespace droll
