#pragma once

#include "core/model/error.h"
#include "core/model/job.h"
#include "core/model/study.h"

namespace droll {

struct FeatureImport {
    QStringList paths; ///< Tables and .npy files, or folders of them. A file is named after its video.
    QString set;
    /// Rows per second, for files that have no times: .npy, and tables with frame numbers or none.
    std::optional<double> hertz = {};
};

struct FeatureImportSummary {
    QStringList lines; ///< For people: what was read, how its times were taken, and what is missing.
    Warnings warnings;
};

/// Puts features made elsewhere onto the frames of the study's videos. All or nothing; the same files again change
/// nothing. Throws Error.
FeatureImportSummary importFeatures(const QString& studyPath, const FeatureImport& request, const Job& job = {});

/// Whether the path is a MuSe-Humor or Passau-SFCH package that has features.
[[nodiscard]] bool hasPackageFeatures(const QString& path);
/// The package's feature sets, or those named, into a study that importRatings has given its videos.
FeatureImportSummary importPackageFeatures(const QString& studyPath, const QString& package,
                                           const QStringList& sets = {}, const Job& job = {});

} // namespace droll
