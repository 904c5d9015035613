#include "tests/fuzz/feature_checks.h"

#include "tests/fuzz/harness.h"

namespace droll::fuzz {

FeatureReading featureReadingOf(const QByteArray& digits) {
    const std::array<std::optional<double>, 3> rates{std::nullopt, 25, 0.01};
    return {rates.at(choiceOf(digits, 0, 3)), choiceOf(digits, 1, 2) == 0 ? QStringList() : QStringList{"AU*"}};
}

void requireFinite(const FeatureMatrix& matrix) {
    require(std::ranges::none_of(matrix.values(), [](float value) { return std::isinf(value); }),
            "No feature is infinite.");
}

void requireFeatures(const std::vector<FeaturePiece>& pieces) {
    for (const FeaturePiece& piece : pieces) {
        require(!piece.times.empty() && piece.times.size() == piece.rows.rows(), "Each row of features has a time.");
        require(piece.kind.width == piece.rows.width(), "Features are as wide as their kind.");
        Time end{};
        for (const TimeRange& time : piece.times) {
            require(std::exchange(end, time.end) <= time.start && time.start <= time.end,
                    "The times of features rise and do not overlap.");
        }
        require(end <= 3 * longestVideo, "Features lie in a video.");
        requireFinite(piece.rows);
    }
}

} // namespace droll::fuzz
