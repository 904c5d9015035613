#pragma once

#include "core/analysis/agreement_tables.h"
#include "ui/figures/chart.h"

// The charts of agreement with what a reader needs to know of each, the same on the page and in the report.
namespace droll {

struct Exhibit {
    std::unique_ptr<const Chart> chart;
    QString caption;
};

/// The diagnostics may be null.
[[nodiscard]] Exhibit raterAlphaExhibit(const GoldStandard& gold, const Agreement& agreement, const Diagnostics* found);
[[nodiscard]] Exhibit weightExhibit(const GoldStandard& gold, std::size_t dimension);
[[nodiscard]] Exhibit subjectExhibit(const GoldStandard& gold, const Agreement& agreement, const Diagnostics& found);
[[nodiscard]] Exhibit withoutRaterExhibit(const GoldStandard& gold, const Agreement& agreement,
                                          const Diagnostics& found);
[[nodiscard]] Exhibit raterExhibit(const GoldStandard& gold, const Diagnostics& found);
[[nodiscard]] Exhibit pairExhibit(const GoldStandard& gold, const Diagnostics& found);
/// For a scheme of two dimensions.
[[nodiscard]] Exhibit styleExhibit(const GoldStandard& gold);
[[nodiscard]] QString styleTableCaption();
[[nodiscard]] QString denseTableCaption();

} // namespace droll
