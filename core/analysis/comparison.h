#pragma once

#include "core/analysis/gold_standard.h"

namespace droll {

/// What changes from one gold standard to another, after rulings. Rows are windows if both have them, else the fused
/// frames, and are matched by video and time.
struct GoldComparison {
    enum class Change : std::uint8_t {
        GainsHumor,
        LosesHumor,
        ChangesStyle, ///< Of a window that is humorous in both.
        ChangesValue, ///< Of a frame, by more than the threshold.
        BecomesKnown, ///< Also a row that only the second has.
        BecomesUnknown,
    };
    static constexpr std::size_t changeKinds = 6;

    struct Counts {
        std::size_t rows = 0; ///< Known in either.
        std::array<std::size_t, changeKinds> byChange{};
        /// Of frames known in both, over all dimensions, on the scale −1..1. Missing for windows.
        double meanDifference = missing;
        double largestDifference = missing;

        [[nodiscard]] std::size_t of(Change change) const { return byChange[static_cast<std::size_t>(change)]; }
        [[nodiscard]] std::size_t changed() const;
    };
    /// Rows of one kind of change that touch or overlap.
    struct Span {
        TimeRange time;
        Change change;
    };
    struct Video {
        QString name;
        Counts counts;
        std::vector<Span> spans; ///< By start.
    };

    bool ofWindows = true;
    Counts total;
    std::vector<Video> videos; ///< Those of either, sorted bytewise.
};

/// For a table or a legend, such as "Gains humor".
[[nodiscard]] QString changeName(GoldComparison::Change change);

/// `threshold` is for frames, on the scale −1..1. Throws Error if the two differ in their dimensions or frame rate, or
/// in the length or step of their windows.
[[nodiscard]] GoldComparison compareGoldStandards(const GoldStandard& from, const GoldStandard& to,
                                                  double threshold = 0.1);

} // namespace droll
