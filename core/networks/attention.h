#pragma once

#include "core/model/dataset.h"
#include "core/tensors/torch.h"

#include <span>

namespace droll {

/// Scaled dot-product attention in which query i sees the keys seen[i] and no others. Time and memory are those of
/// the queries times the longest stretch, so a band is linear in a clip's length.
/// `queries` is [queries, width], and `memory` is [keys, 2·width]: keys, then values. Column c is of head c % heads.
[[nodiscard]] Tensor attend(const Tensor& queries, const Tensor& memory, std::span<const Stretch> seen, int heads);

/// The same from LibTorch's own operations: what `attend` does on other devices than the CPU.
[[nodiscard]] Tensor attendOnAnyDevice(const Tensor& queries, const Tensor& memory, std::span<const Stretch> seen,
                                       int heads);

} // namespace droll
