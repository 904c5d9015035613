#include "core/compute/curves.h"
#include "core/compute/product.h"
#include "core/compute/recurrence.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/compute/recurrence_kernels.cpp"
#include <hwy/foreach_target.h>
// It must follow foreach_target.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace droll::HWY_NAMESPACE {

/// A time step. Its first `carried` sequences have an earlier state, and the others start from zero.
struct RecurrenceStep {
    std::size_t first;
    std::size_t count;
    std::size_t earlierFirst;
    std::size_t carried;
};

/// In the order of the forward pass.
std::vector<RecurrenceStep> stepsOf(const Recurrence& recurrence) {
    std::vector<RecurrenceStep> steps;
    std::size_t first = 0;
    for (const std::int64_t size : recurrence.stepSizes) {
        steps.push_back({first, static_cast<std::size_t>(size), 0, 0});
        first += steps.back().count;
    }
    if (recurrence.reverse) {
        std::ranges::reverse(steps);
    }
    for (std::size_t index = 1; index < steps.size(); ++index) {
        steps[index].earlierFirst = steps[index - 1].first;
        steps[index].carried = std::min(steps[index].count, steps[index - 1].count);
    }
    return steps;
}

/// Room for a matrix, not initialised.
struct Scratch : OutRows {
    Scratch(std::size_t rowCount, std::size_t width)
        : OutRows{nullptr, rowCount, width, width}, memory(new float[rowCount * width]) {
        data = memory.get();
    }
    std::unique_ptr<float[]> memory;
};

// `n` is the hidden width. `earlier` is the GRU's earlier state, or the LSTM's earlier cell.

void gruForward(std::size_t n, const float* input, const float* fed, const float* earlier, float* kept, float* state) {
#pragma omp simd
    for (std::size_t i = 0; i < n; ++i) {
        const float reset = quickSigmoid(input[i] + fed[i]);
        const float update = quickSigmoid(input[n + i] + fed[n + i]);
        const float fresh = quickTanh(input[2 * n + i] + reset * fed[2 * n + i]);
        kept[i] = reset;
        kept[n + i] = update;
        kept[2 * n + i] = fresh;
        kept[3 * n + i] = fed[2 * n + i];
        state[i] = fresh + update * (earlier[i] - fresh);
    }
}

void lstmForward(std::size_t n, const float* input, const float* fed, const float* earlier, float* kept, float* state) {
#pragma omp simd
    for (std::size_t i = 0; i < n; ++i) {
        const float in = quickSigmoid(input[i] + fed[i]);
        const float forget = quickSigmoid(input[n + i] + fed[n + i]);
        const float fresh = quickTanh(input[2 * n + i] + fed[2 * n + i]);
        const float out = quickSigmoid(input[3 * n + i] + fed[3 * n + i]);
        const float cell = forget * earlier[i] + in * fresh;
        kept[i] = in;
        kept[n + i] = forget;
        kept[2 * n + i] = fresh;
        kept[3 * n + i] = out;
        kept[4 * n + i] = cell;
        state[i] = out * quickTanh(cell);
    }
}

/// The gradients of one sequence at one step.
struct StepGradients {
    const float* state; ///< From the layer above.
    float* carried; ///< In: the state's from the later step. Out: the earlier state's, less what passes the weights.
    float* cell;    ///< In and out, likewise.
    float* input;
    float* fed;
};

void gruBackward(std::size_t n, const float* kept, const float* earlier, const StepGradients d) {
#pragma omp simd
    for (std::size_t i = 0; i < n; ++i) {
        const float reset = kept[i];
        const float update = kept[n + i];
        const float fresh = kept[2 * n + i];
        const float dState = d.state[i] + d.carried[i];
        const float dFresh = dState * (1 - update) * (1 - fresh * fresh);
        d.input[i] = d.fed[i] = dFresh * kept[3 * n + i] * reset * (1 - reset);
        d.input[n + i] = d.fed[n + i] = dState * (earlier[i] - fresh) * update * (1 - update);
        d.input[2 * n + i] = dFresh;
        d.fed[2 * n + i] = dFresh * reset;
        d.carried[i] = dState * update;
    }
}

void lstmBackward(std::size_t n, const float* kept, const float* earlier, const StepGradients d) {
#pragma omp simd
    for (std::size_t i = 0; i < n; ++i) {
        const float in = kept[i];
        const float forget = kept[n + i];
        const float fresh = kept[2 * n + i];
        const float out = kept[3 * n + i];
        const float squashed = quickTanh(kept[4 * n + i]);
        const float dState = d.state[i] + d.carried[i];
        const float dCell = d.cell[i] + dState * out * (1 - squashed * squashed);
        d.input[i] = d.fed[i] = dCell * fresh * in * (1 - in);
        d.input[n + i] = d.fed[n + i] = dCell * earlier[i] * forget * (1 - forget);
        d.input[2 * n + i] = d.fed[2 * n + i] = dCell * in * (1 - fresh * fresh);
        d.input[3 * n + i] = d.fed[3 * n + i] = dState * squashed * out * (1 - out);
        d.cell[i] = dCell * forget;
        d.carried[i] = 0;
    }
}

InRows memoryOf(const Recurrence& recurrence) {
    const std::size_t hidden = recurrence.states.columns;
    return recurrence.cell == RecurrentCell::Gru ? recurrence.states : recurrence.kept.columnsFrom(4 * hidden, hidden);
}

void runForwardOn(const Recurrence& recurrence, InRows inputs) {
    const std::size_t hidden = recurrence.states.columns;
    const RoundedVectors weights = roundFactor(recurrence.weights, Vectors::Rows);
    const Scratch fed(recurrence.stepSizes.front(), inputs.columns);
    const std::vector<float> zeros(hidden);
    const InRows memory = memoryOf(recurrence);
    const auto advance = recurrence.cell == RecurrentCell::Gru ? gruForward : lstmForward;
    for (const RecurrenceStep& step : stepsOf(recurrence)) {
        multiply(recurrence.states.rowsFrom(step.earlierFirst, step.carried), Vectors::Rows, weights,
                 fed.rowsFrom(0, step.carried), {recurrence.bias});
        for (std::size_t sequence = 0; sequence < step.count; ++sequence) {
            const bool carried = sequence < step.carried;
            const std::size_t row = step.first + sequence;
            advance(hidden, inputs.row(row), carried ? fed.row(sequence) : recurrence.bias,
                    carried ? memory.row(step.earlierFirst + sequence) : zeros.data(), recurrence.kept.row(row),
                    recurrence.states.row(row));
        }
    }
}

void runBackwardOn(const Recurrence& recurrence, InRows stateGradients, const RecurrenceGradients& gradients) {
    const std::size_t hidden = recurrence.states.columns;
    const std::size_t width = gradients.inputs.columns;
    const auto sequences = static_cast<std::size_t>(recurrence.stepSizes.front());
    const RoundedVectors weights = roundFactor(recurrence.weights, Vectors::Columns);
    // The rows that have an earlier state are collected, so that one product gives the weights' gradient.
    const Scratch dFed(recurrence.states.rows, width);
    const Scratch earlierStates(recurrence.states.rows, hidden);
    std::size_t collected = 0;
    std::vector<float> dCarried(sequences * hidden);
    std::vector<float> dCell(sequences * hidden);
    const std::vector<float> zeros(hidden);
    const InRows memory = memoryOf(recurrence);
    const auto retreat = recurrence.cell == RecurrentCell::Gru ? gruBackward : lstmBackward;
    float* dBias = gradients.bias;
    std::fill_n(dBias, width, 0.0F);
    std::vector<RecurrenceStep> steps = stepsOf(recurrence);
    std::ranges::reverse(steps);
    for (const RecurrenceStep& step : steps) {
        for (std::size_t sequence = 0; sequence < step.count; ++sequence) {
            const bool carried = sequence < step.carried;
            const std::size_t row = step.first + sequence;
            float* fed = dFed.row(collected + sequence);
            retreat(hidden, recurrence.kept.row(row), carried ? memory.row(step.earlierFirst + sequence) : zeros.data(),
                    {stateGradients.row(row), &dCarried[sequence * hidden], &dCell[sequence * hidden],
                     gradients.inputs.row(row), fed});
#pragma omp simd
            for (std::size_t i = 0; i < width; ++i) {
                dBias[i] += fed[i];
            }
            if (carried) {
                std::copy_n(recurrence.states.row(step.earlierFirst + sequence), hidden,
                            earlierStates.row(collected + sequence));
            }
        }
        const OutRows carried{dCarried.data(), step.carried, hidden, hidden};
        multiply(dFed.rowsFrom(collected, step.carried), Vectors::Rows, weights, carried, {nullptr, carried});
        collected += step.carried;
    }
    multiply(dFed.rowsFrom(0, collected), Vectors::Columns,
             roundFactor(earlierStates.rowsFrom(0, collected), Vectors::Columns), gradients.weights);
}

} // namespace droll::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace droll {

HWY_EXPORT(runForwardOn);
HWY_EXPORT(runBackwardOn);

void runForward(const Recurrence& recurrence, InRows inputs) {
    HWY_DYNAMIC_DISPATCH(runForwardOn)(recurrence, inputs);
}

void runBackward(const Recurrence& recurrence, InRows stateGradients, const RecurrenceGradients& gradients) {
    HWY_DYNAMIC_DISPATCH(runBackwardOn)(recurrence, stateGradients, gradients);
}

} // namespace droll
#endif
