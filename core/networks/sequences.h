#pragma once

#include "core/model/dataset.h"
#include "core/tensors/torch.h"

#include <span>
#include <vector>

// A sequence is a stretch of a matrix's rows, and is never empty. The steps of sequences are the first one's rows,
// then the second one's, and so on, so a row that two of them share is a step of each.

namespace droll {

[[nodiscard]] std::int64_t longestOf(std::span<const Stretch> sequences);
/// Where each sequence lies among the steps.
[[nodiscard]] std::vector<Stretch> endToEnd(std::span<const Stretch> sequences);
/// Each sequence's last row.
[[nodiscard]] std::vector<Stretch> lastRows(std::span<const Stretch> sequences);
/// For each step, its whole sequence.
[[nodiscard]] std::vector<Stretch> wholeSequences(std::span<const Stretch> sequences);
/// For each step, the rows of its sequence that are at most `reach` away.
[[nodiscard]] std::vector<Stretch> bandsOf(std::span<const Stretch> sequences, std::size_t reach);

/// Row numbers on the CPU, [sequences, longest]. A shorter sequence repeats its last.
[[nodiscard]] Tensor paddedRows(std::span<const Stretch> sequences);
/// On the CPU, [steps]: how many steps of its sequence come before each.
[[nodiscard]] Tensor placesOf(std::span<const Stretch> sequences);

/// [steps, width]
[[nodiscard]] Tensor stepsOf(const Tensor& rows, std::span<const Stretch> sequences);
/// Each sequence's row of `values` for each of its steps.
[[nodiscard]] Tensor repeatedOver(const Tensor& values, std::span<const Stretch> sequences);
/// [sequences, width]
[[nodiscard]] Tensor meansOf(const Tensor& rows, std::span<const Stretch> sequences);
/// [sequences, width]
[[nodiscard]] Tensor maximaOf(const Tensor& rows, std::span<const Stretch> sequences);

/// The position code of Vaswani et al. 2017, section 3.5, on the CPU: [steps, width], from 0 in each sequence.
[[nodiscard]] Tensor sinusoidalPositions(std::span<const Stretch> sequences, std::int64_t width);

} // namespace droll
