#pragma once

#include "core/linguistics/emotions.h"
#include "core/linguistics/word_vectors.h"
#include "core/model/error.h"
#include "core/model/job.h"

#include <optional>

// LOLgorithm's 33 features of an English text: 10 emotions, 14 of syntax, and 9 of meaning and sound.
namespace droll {

enum class LinguisticGroup : std::uint8_t { Emotions, Syntax, Semantics };

[[nodiscard]] QStringList linguisticNames(LinguisticGroup group);
/// Those of all groups in order.
[[nodiscard]] QStringList allLinguisticNames(bool withEmotions);

struct LinguisticFeatures {
    /// Only so many words of a text are read.
    static constexpr qsizetype mostWords = 200;

    QStringList names; ///< Those of all groups in order, less the emotions where there is no lexicon.
    /// A row for each text. All of it is missing for a text without words, or in another language.
    FeatureMatrix values;
    Warnings warnings;
};

/// Works on all cores. A text that is too short to tell its language counts as being in that of most texts.
[[nodiscard]] LinguisticFeatures linguisticFeaturesOf(const QStringList& texts,
                                                      const std::optional<EmotionLexicon>& lexicon,
                                                      const WordVectors& wordVectors, const Job& job = {});

/// That the ten emotions are left out, and how to get them.
[[nodiscard]] Problem noEmotionLexicon();

} // namespace droll
