#pragma once

#include "core/networks/network.h"

#include <numeric>

// What makeNetwork chooses from, once it has checked the shape.

namespace droll {

/// The order of a multimodal network's inputs.
enum NetworkInput : std::uint8_t { AudioInput, TextInput, VideoInput, InputCount };

[[nodiscard]] inline std::int64_t summedWidth(const NetworkShape& shape) {
    return std::accumulate(shape.widths.begin(), shape.widths.end(), std::int64_t{0});
}

[[nodiscard]] std::unique_ptr<Network> makeGru(const NetworkShape& shape, at::Device device);
[[nodiscard]] std::unique_ptr<Network> makeMuseGru(const NetworkShape& shape, at::Device device);
[[nodiscard]] std::unique_ptr<Network> makeLmf(const NetworkShape& shape, at::Device device);
[[nodiscard]] std::unique_ptr<Network> makeMisa(const NetworkShape& shape, at::Device device);
[[nodiscard]] std::unique_ptr<Network> makeMult(const NetworkShape& shape, at::Device device);
[[nodiscard]] std::unique_ptr<Network> makeMultClips(const NetworkShape& shape, at::Device device);
[[nodiscard]] std::unique_ptr<Network> makeVfmm(const NetworkShape& shape, at::Device device);
[[nodiscard]] std::unique_ptr<Network> makeHmfBiLstm(const NetworkShape& shape, at::Device device);
[[nodiscard]] std::unique_ptr<Network> makeHmfFirstStage(const NetworkShape& shape, at::Device device);
[[nodiscard]] std::unique_ptr<Network> makeHmfSecondStage(const NetworkShape& shape, at::Device device);

} // namespace droll
