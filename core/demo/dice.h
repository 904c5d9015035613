#pragma once

#include <cstdint>
#include <random>

namespace droll::demo {

/// Seeded chance. The standard's distributions differ from library to library; its generator does not.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : engine_(seed) {}

    [[nodiscard]] double between(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_()) / 4294967296.0;
    }
    [[nodiscard]] bool chance(double probability) { return between(0, 1) < probability; }

private:
    std::mt19937 engine_;
};

} // namespace droll::demo
