#pragma once

#include "core/learning/tuned_inputs.h"
#include "core/learning/work_pool.h"
#include "core/runs/fitted.h"
#include "core/runs/folds.h"

// The networks that score a text from an encoder's output, on the trainer of all other networks.
namespace droll {

/// ColBERT reads the whole text, and this many of its first sentences.
inline constexpr std::size_t colbertSentences = 5;

class TextHeads {
public:
    /// `design` is "layers", "colbert" or "lolgorithm". Each of `parts` has a row per text: the encoder's layers for
    /// the first; else ColBERT's six pieces unless they are tuned, and for the last also the linguistic features.
    /// `labels` has 1, 0 or NaN for each text. `tuned` outlives this.
    TextHeads(QString design, const std::vector<FeatureMatrix>& parts, const TunedInputs& tuned,
              std::vector<float> labels, QString device);

    /// Trains on these texts alone, for a fixed number of epochs.
    [[nodiscard]] FittedMember fit(const Indices& texts, int epochs, int seed, WorkPool& pool, const Job& job,
                                   const std::function<void(int epoch)>& onEpoch) const;
    /// The log-odds of humor.
    [[nodiscard]] Series logits(const FittedMember& head, const Indices& texts, const Job& job) const;

private:
    QString design_;
    Dataset dataset_;
    const TunedInputs& tuned_;
    QString device_;
};

} // namespace droll
