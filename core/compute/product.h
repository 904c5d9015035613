#pragma once

#include "core/compute/activation.h"
#include "core/compute/matrix_view.h"

#include <cstdint>
#include <memory>
#include <vector>

// Matrix products on 16-bit integers, which a processor multiplies up to twice as fast as float32.
//
// Each vector that enters a dot product is scaled to the length 32,700 and rounded. By the Cauchy-Schwarz inequality no
// partial sum can then leave 32 bits, so the sums are exact, and the only error is the rounding: about √n · 1e-5 of a
// vector's length for n values, where bfloat16 has 2e-3. A result does not depend on the other rows, or on how rows are
// shared among threads. A vector shorter than 1e-15 counts as zero, and NaN spreads as usual.
namespace droll {

/// Which vectors of a matrix enter the dot products.
enum class Vectors : std::uint8_t { Rows, Columns };

/// A matrix's vectors, rounded and laid out for the processor. It never changes, so any thread may use it.
struct RoundedVectors {
    struct Release {
        void operator()(std::int32_t* memory) const;
    };

    std::size_t count = 0;
    std::size_t length = 0;
    std::size_t pairs = 0; ///< Half the length, rounded up.
    std::size_t group = 0; ///< So many vectors are interleaved: [groups][pairs][group].
    std::unique_ptr<std::int32_t[], Release> values = {};
    std::vector<float> scales = {};
    bool quartered = false; ///< Then the values are Strassen's seven sums of the matrix's quarters.
};

/// Prepares the right-hand factor. Each of its vectors gives one column of the result.
[[nodiscard]] RoundedVectors roundFactor(InRows matrix, Vectors vectors);

/// The same for rows that many products will use. A large matrix takes 7/4 of the memory, and saves an eighth of the
/// multiplications; a vector with one dominant value then loses up to one bit. The left factor's vectors must be rows.
[[nodiscard]] RoundedVectors roundLastingFactor(InRows matrix);

/// What is added to a product, and what is then done with it.
struct Finish {
    const float* bias = nullptr; ///< One per column.
    InRows addend = {};          ///< It may be the result itself.
    Activation activation = Activation::None;
};

/// result[i][j] = activation(left's vector i · right's vector j + bias[j] + addend[i][j]), on the calling thread.
void multiply(InRows left, Vectors vectors, const RoundedVectors& right, OutRows result, const Finish& finish = {});

} // namespace droll
