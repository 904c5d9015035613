#pragma once

#include "core/compute/matrix_view.h"
#include "core/tensors/torch.h"

namespace droll {

/// Whether core/compute can work on the tensor.
[[nodiscard]] inline bool isPlainFloat(const Tensor& tensor) {
    return tensor.is_cpu() && tensor.scalar_type() == at::kFloat;
}

/// All dimensions but the last as one, copied only if a row's values are not consecutive.
[[nodiscard]] inline Tensor asMatrix(const Tensor& tensor) {
    const Tensor matrix = tensor.dim() == 2 ? tensor : tensor.reshape({-1, tensor.size(-1)});
    return matrix.stride(1) == 1 ? matrix : matrix.contiguous();
}

/// Of a tensor that asMatrix leaves as it is, and that outlives the view.
[[nodiscard]] inline OutRows rowsOf(const Tensor& matrix) {
    return {matrix.data_ptr<float>(), static_cast<std::size_t>(matrix.size(0)),
            static_cast<std::size_t>(matrix.size(1)), static_cast<std::size_t>(matrix.stride(0))};
}

} // namespace droll
