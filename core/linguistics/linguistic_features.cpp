#include "core/linguistics/linguistic_features.h"

#include "core/linguistics/language.h"
#include "core/linguistics/parser.h"
#include "core/linguistics/senses.h"
#include "core/linguistics/sounds.h"
#include "core/linguistics/structure.h"
#include "core/linguistics/words.h"

#include <QRegularExpression>

#include <atomic>
#include <cmath>

namespace droll {
namespace {

template <class... Lists>
QStringList joinedNames(const Lists&... lists) {
    return (QStringList(lists.begin(), lists.end()) + ...);
}

QString firstWordsOf(const QString& text) {
    static const QRegularExpression start(QString(R"(^(?:\s*+\S++){0,%1})").arg(LinguisticFeatures::mostWords));
    constexpr qsizetype mostLetters = 20 * LinguisticFeatures::mostWords;
    return start.match(text.left(mostLetters)).captured();
}

/// The content words with the classes that the parser gave them.
std::vector<Parse::Word> contentWordsOf(const QStringList& words, const Parse& parse) {
    std::vector<Parse::Word> content;
    std::vector<Parse::Word> unused = parse.words;
    for (const QString& word : words) {
        if (!isFunctionWord(word)) {
            const QString stem = word.section('\'', 0, 0);
            const auto parsed = std::ranges::find(unused, stem, &Parse::Word::text);
            content.push_back(parsed == unused.end() ? Parse::Word{stem} : std::exchange(*parsed, {}));
        }
    }
    return content;
}

} // namespace

QStringList linguisticNames(LinguisticGroup group) {
    if (group == LinguisticGroup::Emotions) {
        return joinedNames(EmotionLexicon::names);
    }
    return group == LinguisticGroup::Syntax ? joinedNames(structureNames)
                                            : joinedNames(incongruityNames, ambiguityNames, soundNames);
}

Problem noEmotionLexicon() {
    return {Tr::tr("There is no emotion lexicon, so the ten emotion features are left out."),
            Tr::tr("Get the NRC Emotion Lexicon from its authors, and give its file as the lexicon.")};
}

QStringList allLinguisticNames(bool withEmotions) {
    return (withEmotions ? linguisticNames(LinguisticGroup::Emotions) : QStringList()) +
           linguisticNames(LinguisticGroup::Syntax) + linguisticNames(LinguisticGroup::Semantics);
}

LinguisticFeatures linguisticFeaturesOf(const QStringList& texts, const std::optional<EmotionLexicon>& lexicon,
                                        const WordVectors& wordVectors, const Job& job) {
    LinguisticFeatures features{allLinguisticNames(lexicon.has_value()), {}, {}};
    const QString usualLanguage = mainLanguageOf(texts);
    std::vector<std::pair<std::size_t, QString>> english;
    std::map<QString, std::size_t> vocabulary;
    qsizetype foreign = 0;
    for (qsizetype row = 0; row < texts.size(); ++row) {
        const QString text = firstWordsOf(texts[row]);
        const QStringList words = lowerWordsOf(text);
        const QString own = languageOf(text);
        const QString language = own.isEmpty() ? usualLanguage : own;
        if (!words.isEmpty() && !language.isEmpty() && language != "en") {
            ++foreign;
        } else if (!words.isEmpty()) {
            english.emplace_back(row, text);
            for (const Parse::Word& word : contentWordsOf(words, {})) {
                vocabulary.try_emplace(word.text, vocabulary.size());
            }
        }
    }
    QStringList vocabularyWords(static_cast<qsizetype>(vocabulary.size()));
    for (const auto& [word, row] : vocabulary) {
        vocabularyWords[static_cast<qsizetype>(row)] = word;
    }
    const FeatureMatrix vectors = wordVectors(vocabularyWords);
    const EnglishParser parser;
    const Senses senses;
    const Pronunciations pronunciations;
    const auto width = static_cast<std::size_t>(features.names.size());
    std::vector<float> values(texts.size() * width, NAN);
    std::atomic<std::size_t> done = 0;
    parallelFor(english.size(), [&](std::size_t index) {
        const auto& [row, text] = english[index];
        const QStringList words = lowerWordsOf(text);
        const Parse parse = parser.parse(text);
        const std::vector<Parse::Word> content = contentWordsOf(words, parse);
        std::vector<std::span<const float>> contentVectors;
        contentVectors.reserve(content.size());
        for (const Parse::Word& word : content) {
            contentVectors.push_back(vectors.row(vocabulary.at(word.text)));
        }
        float* target = &values[row * width];
        const auto put = [&](const auto& part) { target = std::ranges::copy(part, target).out; };
        if (lexicon) {
            put(lexicon->sharesOf(words));
        }
        put(structureOf(parse));
        put(incongruityOf(contentVectors));
        put(senses.ambiguityOf(content));
        put(pronunciations.chainsOf(words));
        job.progress(Tr::tr("Parsing the texts"), static_cast<double>(++done) / static_cast<double>(english.size()));
    });
    features.values = {std::move(values), width};
    if (!lexicon) {
        features.warnings.push_back(noEmotionLexicon());
    }
    if (foreign > 0) {
        features.warnings.push_back(
            {Tr::tr("Texts in another language than English, which get no linguistic features: %1.").arg(foreign)});
    }
    return features;
}

} // namespace droll
