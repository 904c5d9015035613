#pragma once

#include "core/model/error.h"
#include "core/model/features.h"

#include <optional>

// Features that were made elsewhere. docs/formats.md describes the layouts.
namespace droll {

struct FeatureReading {
    std::optional<double> hertz = {}; ///< Rows or frame numbers per second, where a file has no times.
    QStringList columns = {};         ///< Patterns such as "AU*"; none for all.
};

/// The rows that one file has for one video or clip.
struct FeaturePiece {
    QString name; ///< As a column states it; empty if none does.
    QString place;
    QString format;
    QString timing; ///< For people: how its times were taken.
    FeatureKind kind;
    std::vector<TimeRange> times; ///< By row. They rise and do not overlap, and there is one at least.
    FeatureMatrix rows;
    std::size_t crowded = 0; ///< The moments at which it had several faces.
    Warnings warnings = {};
};

/// Whether a file of this name is opened when it is met in a folder.
[[nodiscard]] bool isFeatureFileName(const QString& path);

/// Reads a table, an ARFF file or a .npy. Throws Error.
[[nodiscard]] std::vector<FeaturePiece> readFeatureFile(const QString& path, const FeatureReading& reading);

} // namespace droll
