#pragma once

#include "core/analysis/panel.h"

// Neighbouring frames are far from independent, so textbook intervals are much too narrow. Every interval in Droll
// comes from resampling whole videos, or long blocks where there are too few videos.
namespace droll {

/// A 95 % interval; both ends are missing if there is none.
struct Interval {
    double low = missing;
    double high = missing;

    [[nodiscard]] bool defined() const { return !isMissing(low); }
    [[nodiscard]] bool contains(double value) const { return low <= value && value <= high; }
    /// Cut to the range of a coefficient, such as 0..1 for an AUC.
    [[nodiscard]] Interval within(double lowest, double highest) const;
    /// "0.172 to 0.214", or "–".
    [[nodiscard]] QString text() const;
};

/// What is resampled: runs of a Panel's columns, rising and together covering the stretch that they were cut from.
struct BootstrapUnits {
    enum class Kind : std::uint8_t { Videos, Blocks };

    Kind kind = Kind::Videos;
    std::vector<Columns> columns;

    /// The index of the unit that holds the column.
    [[nodiscard]] std::size_t indexOf(std::size_t column) const;
};

/// The units of a run of whole videos, such as the study, a subject or one video. From eight videos on they are the
/// videos. Else they are up to some twenty blocks, each whole clips or a part of one long clip, of ten seconds or more
/// and five times as long as the ratings stay correlated.
[[nodiscard]] BootstrapUnits bootstrapUnits(const Panel& panel, Columns columns, FrameRate rate);

/// One video in as many nearly independent blocks as it has.
[[nodiscard]] std::vector<Columns> shortestBlocks(const Panel& panel, const Panel::Video& video, FrameRate rate);

/// Resamples of some units. The same sizes and seed give the same draws on every platform. Any thread may read it.
class Bootstrap {
public:
    /// By unit: how often it was drawn.
    using Counts = std::span<const std::uint32_t>;
    static constexpr std::size_t usualDraws = 1000;
    /// With fewer units there is no interval.
    static constexpr std::size_t fewestUnits = 4;

    /// `sizes` is how much each unit weighs in the statistic: its frames, say, or its positives for an AUC. A few large
    /// units among small ones are few units, and widen the interval.
    explicit Bootstrap(const Series& sizes, std::size_t draws = usualDraws, std::uint64_t seed = 1);

    /// None if there are too few units.
    [[nodiscard]] std::size_t draws() const { return draws_; }
    [[nodiscard]] Counts draw(std::size_t index) const { return Counts(counts_).subspan(index * units_, units_); }

    /// From the statistic on the data as they are, and on each draw. None if over a tenth of the draws are missing.
    [[nodiscard]] Interval interval(double estimate, Series replicates) const;
    /// Calls the statistic with each unit counted once, then with each draw. It returns `missing` where undefined.
    [[nodiscard]] Interval interval(const std::function<double(Counts)>& statistic) const;

private:
    std::size_t units_;
    std::size_t draws_;
    double widening_ = 1;
    std::vector<std::uint32_t> counts_;
};

} // namespace droll
