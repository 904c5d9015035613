#pragma once

#include "core/encoders/audio_encoder.h"

#include <QHash>

namespace droll::speech {

/// The columns of a word's letters.
using Spelling = std::vector<std::size_t>;

[[nodiscard]] std::size_t lettersIn(std::span<const Spelling> words);

/// Between text and the columns of a model's alphabet.
class Speller {
public:
    explicit Speller(const CtcAlphabet& alphabet);

    /// Whatever the letter case, and with plain letters for accented ones that the alphabet lacks. Other characters
    /// are left out, as is the punctuation around the word, so the result may be empty.
    [[nodiscard]] Spelling spell(const QString& word) const;
    /// What a column writes: nothing for the blank, the delimiter and marks such as "<unk>". An alphabet of capitals
    /// writes small letters.
    [[nodiscard]] const QString& textOf(std::size_t column) const { return texts_[column]; }
    [[nodiscard]] bool isDelimiter(std::size_t column) const { return column == delimiter_; }

private:
    std::vector<QString> texts_;
    QHash<QString, std::size_t> columns_; ///< By their text in lower case.
    std::size_t delimiter_;
};

} // namespace droll::speech
