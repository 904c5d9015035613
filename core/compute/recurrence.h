#pragma once

#include "core/compute/matrix_view.h"

#include <cstdint>
#include <span>

// One direction of one GRU or LSTM layer, with PyTorch's equations and order of gates.
namespace droll {

enum class RecurrentCell : std::uint8_t { Gru, Lstm };

[[nodiscard]] constexpr std::size_t gatesOf(RecurrentCell cell) {
    return cell == RecurrentCell::Gru ? 3 : 4;
}

/// A row of `kept` has this many times the hidden width: the gates, and the GRU's state term or the LSTM's cell.
[[nodiscard]] constexpr std::size_t keptPartsOf(RecurrentCell cell) {
    return gatesOf(cell) + 1;
}

/// The rows of all matrices hold step 0 of every sequence, then step 1, and so on, with the longest sequences first.
struct Recurrence {
    RecurrentCell cell = RecurrentCell::Gru;
    std::span<const std::int64_t> stepSizes; ///< How many sequences have each step.
    bool reverse = false;
    InRows weights; ///< On the state: [gates × hidden, hidden].
    const float* bias = nullptr;
    OutRows states; ///< [rows, hidden]
    OutRows kept;   ///< What the forward pass leaves for the backward one.
};

/// Fills `states` and `kept`. `inputs` has been through the input weights: [rows, gates × hidden].
void runForward(const Recurrence& recurrence, InRows inputs);

struct RecurrenceGradients {
    OutRows inputs;
    OutRows weights;
    float* bias = nullptr;
};

/// Overwrites the gradients, given that of the states.
void runBackward(const Recurrence& recurrence, InRows stateGradients, const RecurrenceGradients& gradients);

} // namespace droll
