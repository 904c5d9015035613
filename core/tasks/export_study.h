#pragma once

#include "core/model/error.h"
#include "core/model/job.h"
#include "core/model/study.h"

namespace droll {

struct ExportFormat {
    QString name;        ///< As on the command line: "darma", "long", "muse", "passau", "elan" or "nova".
    QString title;       ///< For a menu.
    QString description; ///< One line.
};

/// In the user's language.
[[nodiscard]] std::vector<ExportFormat> exportFormats();

struct ExportRequest {
    QString format; ///< An ExportFormat's name.
    QString folder;
};

struct ExportSummary {
    QString folder;
    QStringList files; ///< Relative to the folder.
    bool simulated = false;
    Warnings warnings = {};

    [[nodiscard]] QStringList lines() const;
};

/// Writes all files or none, and replaces only what an earlier export left untouched. Formats that hold the gold
/// standard compute it by the study's recipe. docs/formats.md has the layouts.
ExportSummary exportStudy(const Study& study, const ExportRequest& request, const Job& job = {});

} // namespace droll
