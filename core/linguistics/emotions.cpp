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

/// The emotion and the column of each cell that names one.
std::vector<std::pair<std::size_t, std::size_t>> emotionsIn(const Rows& rows) {
    std::vector<std::pair<std::size_t, std::size_t>> found;
    for (std::size_t column = 0; column < rows.size(); ++column) {
        if (const auto emotion = emotionNamed(rows.cell(column))) {
            found.emplace_back(*emotion, column);
        }
    }
    return found;
}

/// In a header of emotions: the first column that is named for words, or else the first that names no emotion.
std::size_t wordColumnOf(const Rows& header) {
    std::size_t word = header.size();
    for (std::size_t column = 0; column < header.size(); ++column) {
        if (keyOf(header.cell(column)).ends_with("word")) {
            return column;
        }
        word = emotionNamed(header.cell(column)) ? word : std::min(word, column);
    }
    return word;
}

} // namespace

EmotionLexicon EmotionLexicon::read(const QString& path) {
    EmotionLexicon lexicon;
    for (const Table& table : readTables(path)) {
        Rows rows(table);
        Numbers numbers(rows);
        std::size_t word = 0;
        const auto note = [&](std::size_t emotion, std::size_t column) {
            const double mark = numbers.flag(column);
            if (mark != 0 && mark != 1) {
                throw rows.error(Tr::tr("“%1” is neither 0 nor 1.").arg(rows.text(column)),
                                 Tr::tr("Use the word-level NRC Emotion Lexicon, not one with intensities."));
            }
            if (mark == 1 && !rows.cell(word).empty()) {
                lexicon.words[rows.text(word).toLower()] |= static_cast<std::uint16_t>(1U << emotion);
            }
        };
        std::vector<std::pair<std::size_t, std::size_t>> columns; // Once a header has named all emotions.
        while (rows.next()) {
            if (columns.size() == names.size()) {
                for (const auto& [emotion, column] : columns) {
                    note(emotion, column);
                }
            } else if (const auto emotion = emotionNamed(rows.cell(1)); emotion && !emotionNamed(rows.cell(2))) {
                word = 0;
                note(*emotion, 2);
            } else {
                columns = emotionsIn(rows);
                word = wordColumnOf(rows);
            }
        }
    }
    // The sense-level file has entries such as "gut--opinion, belief", which would give every text shares of 0.
    lexicon.words.removeIf([](const auto& entry) { return entry.key().contains("--"); });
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
