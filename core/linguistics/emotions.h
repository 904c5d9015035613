#pragma once

#include <QHash>
#include <QStringList>

#include <array>
#include <cstdint>

namespace droll {

/// The user's copy of the NRC Word-Emotion Association Lexicon (Mohammad and Turney 2013).
struct EmotionLexicon {
    static constexpr std::array names{"fear",     "anger",    "anticipation", "trust",   "surprise",
                                      "positive", "negative", "sadness",      "disgust", "joy"};

    QHash<QString, std::uint16_t> words; ///< In lower case, with a bit for each of `names`.

    /// Reads rows of word, emotion and 0 or 1, or a table with a column for each emotion. Throws Error.
    [[nodiscard]] static EmotionLexicon read(const QString& path);

    /// For each emotion, the share of the words that carry it. Missing if there are no words.
    [[nodiscard]] std::array<double, names.size()> sharesOf(const QStringList& lowerWords) const;
};

} // namespace droll
