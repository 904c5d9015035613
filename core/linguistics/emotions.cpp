#include "core/linguistics/emotions.h"

#include "core/formats/numbers.h"
#include "core/model/series.h"
#include "core/model/text.h"

#include <algorithm>

namespace droll {
namespace {

std::optional<std::size_t> emotionNamed(std::string_view cell) {
    const auto* found = std::ranges::find(EmotionLexicon::names, keyOf(cell));
    return found == EmotionLexicon::names.end() ? std::nullopt
                                                : std::optional<std::size_t>(found - EmotionLexicon::names.begin());
}

} // namespace

EmotionLexicon EmotionLexicon::read(const QString& path) {
    EmotionLexicon lexicon;
    for (const Table& table : readTables(path)) {
        Rows rows(table);
        Numbers numbers(rows);
        const auto note = [&](std::size_t emotion, std::size_t column) {
            const double mark = numbers.value(column);
            if (mark != 0 && mark != 1) {
                throw rows.error(Tr::tr("“%1” is neither 0 nor 1.").arg(rows.text(column)),
                                 Tr::tr("Use the word-level NRC Emotion Lexicon, not one with intensities."));
            }
            lexicon.words[rows.text(0).toLower()] |= static_cast<std::uint16_t>(mark == 1 ? 1U << emotion : 0U);
        };
        std::vector<std::pair<std::size_t, std::size_t>> columns; // Emotion and column, once a header has named them.
        while (rows.next()) {
            if (columns.size() == names.size()) {
                for (const auto& [emotion, column] : columns) {
                    note(emotion, column);
                }
            } else if (const auto emotion = emotionNamed(rows.cell(1)); emotion && rows.filled() <= 3) {
                note(*emotion, 2);
            } else {
                columns.clear();
                for (std::size_t column = 1; column < rows.size(); ++column) {
                    if (const auto named = emotionNamed(rows.cell(column))) {
                        columns.emplace_back(*named, column);
                    }
                }
            }
        }
    }
    // The sense-level file has entries such as "gut--opinion, belief", which would give every text shares of 0.
    lexicon.words.removeIf([](const auto& entry) { return entry.value() == 0 || entry.key().contains("--"); });
    if (lexicon.words.isEmpty()) {
        throw Error(Tr::tr("The file links no word to an emotion."),
                    Tr::tr("Use the word-level NRC Emotion Lexicon, whose rows are a word, an emotion and 0 or 1."),
                    path);
    }
    return lexicon;
}

std::array<double, EmotionLexicon::names.size()> EmotionLexicon::sharesOf(const QStringList& lowerWords) const {
    std::array<double, names.size()> shares{};
    for (std::size_t emotion = 0; emotion < names.size(); ++emotion) {
        const auto count = std::ranges::count_if(
            lowerWords, [&](const QString& word) { return (words.value(word) >> emotion & 1U) != 0; });
        shares[emotion] =
            lowerWords.isEmpty() ? missing : static_cast<double>(count) / static_cast<double>(lowerWords.size());
    }
    return shares;
}

} // namespace droll
