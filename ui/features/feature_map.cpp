#include "ui/features/feature_map.h"

#include "core/model/series.h"

#include <cmath>
#include <numeric>
#include <random>

namespace droll {
namespace {

using Direction = std::vector<float>;

/// Brings each column to mean 0 and deviation 1, and a constant one to 0.
class ColumnScales {
public:
    explicit ColumnScales(const FeatureMatrix& rows) : means_(rows.width()), factors_(rows.width()) {
        std::vector<double> counts(rows.width());
        std::vector<double> squares(rows.width());
        for (std::size_t frame = 0; frame < rows.rows(); ++frame) {
            for (std::size_t column = 0; const float value : rows.row(frame)) {
                if (!std::isnan(value)) {
                    // Welford's update, since a column's mean may dwarf its spread.
                    const double step = value - means_[column];
                    means_[column] += step / ++counts[column];
                    squares[column] += step * (value - means_[column]);
                }
                ++column;
            }
        }
        for (std::size_t column = 0; column < rows.width(); ++column) {
            factors_[column] = squares[column] > 0 ? std::sqrt(counts[column] / squares[column]) : 0;
        }
    }

    [[nodiscard]] Direction scaled(std::span<const float> row, float forMissing) const {
        Direction result(row.size());
        for (std::size_t column = 0; column < row.size(); ++column) {
            result[column] = std::isnan(row[column])
                                 ? forMissing
                                 : static_cast<float>((row[column] - means_[column]) * factors_[column]);
        }
        return result;
    }

private:
    std::vector<double> means_;
    std::vector<double> factors_;
};

float dotOf(const Direction& a, const Direction& b) {
    return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0F);
}

void addMultiple(Direction& sum, float factor, const Direction& other) {
    std::ranges::transform(sum, other, sum.begin(), [factor](float a, float b) { return a + factor * b; });
}

/// By power iteration on a sample of the frames, which is as exact as a picture needs.
std::vector<Direction> principalDirections(const FeatureMatrix& rows, const ColumnScales& scales, const Job& job) {
    constexpr std::size_t sampleSize = 1000;
    constexpr int rounds = 12;
    std::vector<Direction> sample;
    for (std::size_t frame = 0; frame < rows.rows(); frame += 1 + rows.rows() / sampleSize) {
        if (rows.has(frame)) {
            sample.push_back(scales.scaled(rows.row(frame), 0));
        }
    }
    std::mt19937 random(1);
    std::uniform_real_distribution<float> uniform(-1, 1);
    std::vector<Direction> directions;
    while (directions.size() < FeatureMap::components) {
        job.checkCancelled();
        Direction direction(rows.width());
        std::ranges::generate(direction, [&] { return uniform(random); });
        for (int round = 0; round < rounds; ++round) {
            Direction next(rows.width());
            for (const Direction& row : sample) {
                addMultiple(next, dotOf(row, direction), row);
            }
            for (const Direction& earlier : directions) {
                addMultiple(next, -dotOf(next, earlier), earlier);
            }
            const float length = std::sqrt(dotOf(next, next));
            std::ranges::fill(direction, 0.0F);
            addMultiple(direction, length > 0 ? 1 / length : 0, next);
        }
        directions.push_back(std::move(direction));
    }
    return directions;
}

} // namespace

FeatureMap featureMapOf(const FeatureMatrix& rows, const Job& job) {
    constexpr auto none = static_cast<float>(missing);
    const ColumnScales scales(rows);
    std::vector<float> values;
    if (rows.width() <= FeatureMap::mostColumns) {
        for (std::size_t frame = 0; frame < rows.rows(); ++frame) {
            std::ranges::copy(scales.scaled(rows.row(frame), none), std::back_inserter(values));
        }
        return {{std::move(values), rows.width()}};
    }
    const std::vector<Direction> directions = principalDirections(rows, scales, job);
    values.reserve(rows.rows() * directions.size());
    for (std::size_t frame = 0; frame < rows.rows(); ++frame) {
        const Direction row = scales.scaled(rows.row(frame), 0);
        const bool present = rows.has(frame);
        for (const Direction& direction : directions) {
            values.push_back(present ? dotOf(row, direction) : none);
        }
    }
    return {featureMapOf({std::move(values), directions.size()}, job).values, true};
}

} // namespace droll
