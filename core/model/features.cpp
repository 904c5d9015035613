#include "core/model/features.h"

#include <algorithm>
#include <cmath>

namespace droll {

FeatureMatrix::FeatureMatrix(std::vector<float> values, std::size_t width) : width_(width) {
    auto owned = std::make_shared<const std::vector<float>>(std::move(values));
    values_ = *owned;
    owner_ = std::move(owned);
}

bool FeatureMatrix::has(std::size_t index) const {
    return index < rows() && !std::ranges::all_of(row(index), [](float value) { return std::isnan(value); });
}

FeatureMatrix FeatureMatrix::slice(std::size_t first, std::size_t count) const {
    first = std::min(first, rows());
    return {values_.subspan(first * width_, std::min(count, rows() - first) * width_), width_, owner_};
}

} // namespace droll
