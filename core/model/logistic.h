#pragma once

#include <cmath>

namespace droll {

[[nodiscard]] inline double probabilityOfLogit(double logit) {
    return 1 / (1 + std::exp(-logit));
}

} // namespace droll
