#pragma once

#include "core/encoders/architecture.h"
#include "core/encoders/weights.h"

#include <QSize>

namespace droll {

/// From prepared pictures, [count, height, width, 3], to [count, width]. Any thread may call it.
using ImageNetwork = std::function<Tensor(const Tensor&)>;

// They all throw Error.
/// ViT or CLIP, for pictures of this size.
[[nodiscard]] ImageNetwork loadVisionTransformer(const Weights& stored, const Architecture& architecture, QSize size,
                                                 const Job& job);
[[nodiscard]] ImageNetwork loadResNet(const Weights& stored, const Architecture& architecture, const Job& job);
[[nodiscard]] ImageNetwork loadDenseNet(const Weights& stored, const Architecture& architecture, const Job& job);

} // namespace droll
