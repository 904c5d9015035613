#pragma once

#include "core/analysis/gold_standard.h"

namespace droll {

/// A sign that a device or a sitting went wrong. It is a suspicion for the researcher to check, and excludes nothing.
struct Fault {
    enum class Kind : std::uint8_t { InvertedAxis, IdleTake, DriftingStick };

    Kind kind;
    QString rater;
    QString video; ///< Where it shows best.
    TimeRange span;
    bool wholeRater = false; ///< Else it concerns only the take of that video.
    bool corrected = false;  ///< The recipe's cleaning has already removed it.
    QString finding = {};    ///< A sentence or two with the evidence.

    /// For JSON: "inverted_axis", "idle_take" or "drifting_stick".
    [[nodiscard]] QString key() const;
    [[nodiscard]] QString title() const;
    /// What would take it out of the analysis, with the title as the reason.
    [[nodiscard]] Exclusion exclusion() const;
};

/// By kind, with corrected ones last. `study` is the one that `gold` was made from.
[[nodiscard]] std::vector<Fault> findFaults(const Study& study, const GoldStandard& gold, const Job& job = {});

} // namespace droll
