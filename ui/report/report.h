#pragma once

#include "core/model/error.h"
#include "core/model/job.h"
#include "core/model/recipe.h"

namespace droll {

struct ReportRequest {
    QString study;                     ///< Its path.
    QString path;                      ///< Ends in .html or .pdf.
    std::optional<Recipe> recipe = {}; ///< In place of the study's.
    QString snapshot = {}; ///< The frozen gold standard to report on, with its own recipe; empty for the present one.
};

/// Writes one self-contained file on the study's agreement, gold standard and models, and returns the warnings that it
/// holds. It needs a QGuiApplication, which may be on the offscreen platform, but not the GUI thread. Throws Error, and
/// then leaves any earlier file whole.
Warnings writeReport(const ReportRequest& request, const Job& job = {});

} // namespace droll
