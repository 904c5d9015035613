#pragma once

#include "core/model/features.h"
#include "core/model/job.h"

// The feature files of a package, parsed once and then mapped from the user's cache.
namespace droll {

struct PackageFeatures {
    FeatureKind kind;
    std::map<QString, FeatureMatrix> clips = {}; ///< By the name of their file.
    QByteArray hash = {};                        ///< Differs whenever a name or a value does.
};

/// Reads one set's folder. Where the cache cannot be written, the values stay in memory. Throws Error.
[[nodiscard]] PackageFeatures loadPackageFeatures(const QString& folder, bool useCache, const Job& job);

/// It may be deleted at any time. Past 8 GB, the sets that were used longest ago go.
[[nodiscard]] QString featureCacheFolder();
/// Enforces that limit, after this file was added.
void trimFeatureCache(const QString& kept);

} // namespace droll
