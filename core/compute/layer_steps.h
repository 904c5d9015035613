#pragma once

#include "core/compute/activation.h"
#include "core/compute/matrix_view.h"

// What a pretrained network does between its products: in float32, in one pass, on the calling thread.
namespace droll {

/// softmax(queries·keysᵀ / √n)·values within one sequence, for heads that lie side by side in n columns each.
void attendWithin(InRows queries, InRows keys, InRows values, std::size_t heads, OutRows result);

/// Layer normalisation of each row, and then the activation. The result may be the input.
void normaliseRows(InRows input, const float* gains, const float* shifts, float epsilon, Activation activation,
                   OutRows result);

/// max(0, input · gain + shift), with a gain and a shift for each column.
void scaleAndRectify(InRows input, const float* gains, const float* shifts, OutRows result);

/// Ends a convolution of stride 1 that keeps a picture's size. There is a row for each pixel, line by line. A row of
/// `taps` holds that pixel's products with all kernel² taps, and a pixel's result sums its neighbours' products, the
/// bias and the addend, which may be empty.
void sumTaps(InRows taps, std::size_t width, std::size_t kernel, const float* bias, InRows addend,
             Activation activation, OutRows result);

} // namespace droll
