#include "core/speech/speller.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace droll::speech {
namespace {

QStringList charactersOf(const QString& text) {
    QStringList characters;
    for (const char32_t code : text.toUcs4()) {
        characters.append(QString::fromUcs4(&code, 1));
    }
    return characters;
}

/// "é" as "e" and an accent, "ß" as "ss".
QString plainFormOf(const QString& character) {
    static const QHash<QString, QString> undecomposed{{"ß", "ss"}, {"æ", "ae"}, {"œ", "oe"}, {"ø", "o"}, {"ł", "l"},
                                                      {"đ", "d"},  {"ı", "i"},  {"’", "'"},  {"‘", "'"}};
    return undecomposed.value(character, character.normalized(QString::NormalizationForm_KD));
}

} // namespace

std::size_t lettersIn(std::span<const Spelling> words) {
    return std::transform_reduce(words.begin(), words.end(), std::size_t{0}, std::plus(), std::ranges::size);
}

Speller::Speller(const CtcAlphabet& alphabet)
    : delimiter_(static_cast<std::size_t>(alphabet.symbols.indexOf(alphabet.wordDelimiter))) {
    static const QRegularExpression mark(R"(^(<.+>|\[.+\])$)");
    texts_.reserve(static_cast<std::size_t>(alphabet.symbols.size()));
    for (const QString& symbol : alphabet.symbols) {
        const bool writes = texts_.size() != alphabet.blank && !isDelimiter(texts_.size()) && !symbol.contains(mark);
        texts_.push_back(writes ? symbol.trimmed() : QString());
    }
    const bool capitals = std::ranges::all_of(texts_, [](const QString& text) { return text.isUpper(); });
    for (std::size_t column = 0; column < texts_.size(); ++column) {
        const QString small = texts_[column].toLower();
        if (capitals) {
            texts_[column] = small;
        }
        if (!small.isEmpty() && (texts_[column] == small || !columns_.contains(small))) {
            columns_[small] = column;
        }
    }
}

Spelling Speller::spell(const QString& word) const {
    static const QRegularExpression punctuation(R"(^\p{P}+|\p{P}+$)");
    Spelling spelling;
    for (const QString& character :
         charactersOf(word.toLower().normalized(QString::NormalizationForm_C).remove(punctuation))) {
        for (const QString& letter : charactersOf(columns_.contains(character) ? character : plainFormOf(character))) {
            if (const auto column = columns_.constFind(letter); column != columns_.constEnd()) {
                spelling.push_back(*column);
            }
        }
    }
    return spelling;
}

} // namespace droll::speech
