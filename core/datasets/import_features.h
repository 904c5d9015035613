#pragma once

#include "core/model/error.h"
#include "core/model/job.h"
#include "core/model/study.h"
#include "core/storage/study_file.h"

namespace droll {

struct FeatureImport {
    static constexpr double lowestHertz = 0.001;
    static constexpr double highestHertz = 100'000;

    QStringList paths; ///< Tables and .npy files, or folders of them. A file is named after its video.
    QString set;
    /// Rows per second, for files that have no times: .npy, and tables with frame numbers or none.
    std::optional<double> hertz = {};
    QStringList columns = {}; ///< Patterns such as "AU*" that choose columns; none for all.
};

struct FeatureImportSummary {
    QStringList lines; ///< For people: what was read, how its times were taken, and what is missing.
    Warnings warnings;
};

/// Puts features made elsewhere onto the frames of the study's videos. All or nothing; the same files again change
/// nothing. Throws Error.
FeatureImportSummary importFeatures(const QString& studyPath, const FeatureImport& request, const Job& job = {});

/// Whether the path is a package that has features.
[[nodiscard]] bool hasPackageFeatures(const QString& path);
/// The package's feature sets, or those named, into a study that has its videos. Each set is all or nothing.
/// One that cannot be read is an Error if it was named, and else a warning.
FeatureImportSummary importPackageFeatures(const QString& studyPath, const QString& package,
                                           const QStringList& sets = {}, const Job& job = {});

/// What importRatings does for the other packages, for MuSe-Perception: a video for each subject, with the traits as a
/// note. Returns lines for people.
QStringList importPerceptionLabels(StudyFile& file, const QString& package, const Job& job = {});

} // namespace droll
