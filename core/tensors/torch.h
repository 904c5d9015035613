#pragma once

// The one way to include LibTorch, which uses as a name what Qt defines as a macro.
#pragma push_macro("slots")
#undef slots
#include <ATen/ATen.h>
#include <ATen/Parallel.h>
#include <torch/csrc/autograd/custom_function.h>
#include <torch/script.h>
#pragma pop_macro("slots")

namespace droll {

using at::Tensor;

} // namespace droll
