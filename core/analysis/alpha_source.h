#pragma once

#include "core/analysis/gold_standard.h"
#include "core/analysis/unit_sums.h"

namespace droll {

/// The ratings behind one of a gold standard's alphas, as its recipe wants them: presence, signs or values.
/// It refers to the gold standard, which must outlive it.
class AlphaSource {
public:
    /// Presence if the recipe has a vote, then the dimensions.
    [[nodiscard]] static std::size_t count(const GoldStandard& gold);

    /// `index` is under count(). `without` leaves out that rater of the panel.
    AlphaSource(const GoldStandard& gold, std::size_t index, Columns columns, std::optional<std::size_t> without = {});
    AlphaSource(const AlphaSource&) = delete;
    AlphaSource& operator=(const AlphaSource&) = delete;

    [[nodiscard]] const QString& name() const { return name_; }
    [[nodiscard]] AlphaLevel level() const { return level_; }
    [[nodiscard]] Statistic value() const;
    /// The units are those of its columns.
    [[nodiscard]] Interval interval(const BootstrapUnits& units, const Bootstrap& bootstrap) const;

private:
    QString name_;
    AlphaLevel level_ = AlphaLevel::Nominal;
    std::vector<std::vector<Label>> signs_;
    std::vector<Series> rescaled_;
    std::vector<Labels> labels_;
    Signals values_; ///< Empty where there are labels.
};

} // namespace droll
