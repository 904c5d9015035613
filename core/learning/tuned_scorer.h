#pragma once

#include "core/learning/tuned_inputs.h"
#include "core/runs/fitted.h"
#include "core/runs/folds.h"

// An encoder's tuned layers with one linear layer on the mean of their tokens, which gives humor and funniness at once.
namespace droll {

struct TuningPlan {
    Series humor;           ///< By text, from 0 to 1.
    Series ratings;         ///< By text; missing where there is none.
    Indices texts;          ///< Those to learn from.
    std::size_t visits = 0; ///< How many are read in all. None is read again before all others have been.
    int seed = 1;
};

/// What a network says of some texts.
struct NetworkScores {
    Series logits;
    Series ratings = {}; ///< Empty unless it learned them.
};

/// Call it from a WorkPool that has no other work: it shares each product among the threads. Throws Error if it
/// diverges.
[[nodiscard]] FittedMember tuneScorer(const TunedInputs& inputs, const TuningPlan& plan, const EncoderOptions& options,
                                      const Job& job);
[[nodiscard]] NetworkScores applyScorer(const TunedInputs& inputs, const FittedMember& scorer, const Indices& texts,
                                        const EncoderOptions& options, const Job& job);

} // namespace droll
