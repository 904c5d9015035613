#include "core/linguistics/language.h"
#include "core/linguistics/linguistic_features.h"
#include "core/linguistics/parser.h"
#include "core/linguistics/senses.h"
#include "core/linguistics/sounds.h"
#include "core/linguistics/structure.h"
#include "core/linguistics/words.h"
#include "core/model/series.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

#include <cmath>
#include <numbers>

namespace droll {

/// A worked example for each of the 33 features.
class LinguisticFeaturesTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    template <std::size_t Count>
    static QList<double> listOf(const std::array<double, Count>& values) {
        return {values.begin(), values.end()};
    }

    /// Word k has the emotions 0 to k, so every emotion gets another share.
    QString writeLexicon() {
        const QByteArrayList words{"cat", "dog", "owl", "fox", "hen", "ant", "bee", "cow", "elk", "pig"};
        QByteArray text;
        for (int word = 0; word < words.size(); ++word) {
            for (int emotion = 0; emotion < 10; ++emotion) {
                text += words[word] + '\t' + EmotionLexicon::names[emotion] + (emotion <= word ? "\t1\n" : "\t0\n");
            }
        }
        return testing::writeFile(folder_.filePath("lexicon.txt"), text);
    }

    WordVectors someVectors() {
        return word2vecFile(
            testing::writeFile(folder_.filePath("vectors.txt"), "4 2\nCat 0 1\ncat 1 0\ndog 3 3\nchased -2 0\n"));
    }

private slots:
    void emotionsAreSharesOfTheWords() {
        const EmotionLexicon lexicon = EmotionLexicon::read(writeLexicon());
        const QStringList words =
            lowerWordsOf("Cat, dog, owl, fox, hen, ant, bee, cow, elk, pig: " + QString("no ").repeated(10));
        QCOMPARE(listOf(lexicon.sharesOf(words)), (QList<double>{.5, .45, .4, .35, .3, .25, .2, .15, .1, .05}));
        QVERIFY(isMissing(lexicon.sharesOf({})[0]));
    }

    void theLexiconMayHaveAColumnPerEmotion() {
        const QString path = testing::writeFile(folder_.filePath("wide.csv"),
                                                "English "
                                                "Word;Anger;Anticipation;Disgust;Fear;Joy;Negative;Positive;Sadness;"
                                                "Surprise;Trust\r\nCat;1;0;0;0;1;0;0;0;0;0\r\n");
        QCOMPARE(listOf(EmotionLexicon::read(path).sharesOf({"cat"})), (QList<double>{0, 1, 0, 0, 0, 0, 0, 0, 0, 1}));
        QVERIFY_THROWS_EXCEPTION(Error,
                                 std::ignore = EmotionLexicon::read(testing::writeFile(path, "text\nno lexicon\n")));
        QVERIFY_THROWS_EXCEPTION(Error,
                                 std::ignore = EmotionLexicon::read(testing::writeFile(path, "cat\tjoy\t0.4\n")));
    }

    void theSenseLevelLexiconIsRefused() {
        const QString path = testing::writeFile(folder_.filePath("senses.txt"), "cat--pet, animal\tjoy\t1\n");
        DROLL_CONTAINS(testing::errorOf([&] { std::ignore = EmotionLexicon::read(path); }), "word-level");
    }

    void structureCountsAndMeasuresPhrases() {
        Parse parse;
        parse.append("(S (NP I.p) (VP think.v (SBAR that.j-c (S (NP the cat.n) (VP sat.v-d (PP on (NP the (ADJP red.a) "
                     "mat.n)))))) .)");
        // 10 words. NP: 1, 2, 3; VP: 9, 5; PP: 4; and an ADJP, so 7 phrases.
        const double within = ((2 + 4 + 3) / 3.0 / 9 + (4 + 3) / 2.0 / 5) / 2;
        QCOMPARE(listOf(structureOf(parse)),
                 (QList<double>{3, 2, 1, 1, 3 / 7.0, 2 / 7.0, 1 / 7.0, .6, .9, .4, 2, 7, 4, within}));
    }

    void aMeanOverNoPhrasesIsMissing() {
        Parse parse;
        QVERIFY(isMissing(structureOf(parse)[0]));
        parse.append("(S (NP cats.n) {um} (VP blorf{?}.v))");
        QCOMPARE(parse.words.size(), 3);
        QCOMPARE(parse.words[2].text, "blorf");
        QCOMPARE(structureOf(parse)[2], 0);
        QVERIFY(isMissing(structureOf(parse)[12]) && isMissing(structureOf(parse)[13]));
    }

    void theParserFindsPhrasesAndWordClasses() {
        const Parse parse = EnglishParser().parse("The cat sat on the mat. i smiled 😀");
        QCOMPARE(listOf(structureOf(parse)).first(4), (QList<double>{3, 2, 1, 0}));
        QCOMPARE(parse.words[1].wordClass, WordClass::Noun);
        QCOMPARE(parse.words[2].wordClass, WordClass::Verb);
    }

    void aSentenceThatTripsTheParserCostsNoOther() {
        const Parse parse =
            EnglishParser().parse("Superintendent says sorry for letting kids drink sugar-laced milk\nCats sleep.");
        QCOMPARE(parse.words.back().text, "sleep");
    }

    void incongruityIsTheLargestAndSmallestDistance() {
        const FeatureMatrix vectors = someVectors()({"cat", "dog", "chased", "unknown"});
        QVERIFY(!vectors.has(3));
        const auto [disconnection, repetition] =
            incongruityOf({vectors.row(0), vectors.row(1), vectors.row(2), vectors.row(3)});
        QCOMPARE(disconnection, 2);
        QVERIFY(std::abs(repetition - (1 - 1 / std::numbers::sqrt2)) < 1e-6);
        QVERIFY(isMissing(incongruityOf({vectors.row(0), vectors.row(3)})[0]));
    }

    void word2vecMayBeBinaryButNotCutShort() {
        const QByteArray bytes =
            "2 1\nowl " + QByteArray::fromHex("0000803f") + "\ncat " + QByteArray::fromHex("00002040");
        const QString path = testing::writeFile(folder_.filePath("vectors.bin"), bytes);
        QCOMPARE(word2vecFile(path)({"cat"}).row(0)[0], 2.5F);
        testing::writeFile(path, bytes.chopped(1));
        QVERIFY_THROWS_EXCEPTION(Error, word2vecFile(path)({"cat"}));
    }

    void ambiguityComesFromWordNet() {
        const Senses senses;
        // As nouns, dog has 7 senses and cat 8. The animals are four steps apart: canine, carnivore, feline, cat.
        const auto [combination, farmost, closest] =
            senses.ambiguityOf({{"dogs", WordClass::Noun}, {"cat", WordClass::Noun}});
        QCOMPARE(combination, std::log(7 * 8));
        QCOMPARE(farmost, 0.2);
        QVERIFY(closest < 0.1);
        // Each has one sense, and a poodle is a kind of dog, as a pug is.
        QCOMPARE(listOf(senses.ambiguityOf({{"poodle"}, {"pug"}})), (QList<double>{0, 1 / 3.0, 1 / 3.0}));
        QVERIFY(isMissing(senses.ambiguityOf({{"poodle"}, {QString(500, 'x')}})[1]));
    }

    void chainsGoBySoundNotSpelling() {
        const Pronunciations sounds;
        QCOMPARE(listOf(sounds.chainsOf(lowerWordsOf("Phil found four keys, city cats and kind kings"))).first(2),
                 (QList<double>{2, 3}));
        QCOMPARE(listOf(sounds.chainsOf(lowerWordsOf("a blue shoe flew, the cat in a hat, a cat"))).last(2),
                 (QList<double>{2, 3}));
        QCOMPARE(listOf(sounds.chainsOf({"zzxq", "zzxr"})), (QList<double>{0, 0, 0, 0}));
    }

    void oddTextsKeepTheirRows() {
        const QStringList texts{"The dog chased the cat.",
                                "",
                                "😂😂",
                                "Der Trainer hat heute leider überhaupt keine gute Laune.",
                                QString("The dog chased the cat and\n").repeated(1700),
                                "The dog chased the cat."};
        const LinguisticFeatures features =
            linguisticFeaturesOf(texts, EmotionLexicon::read(writeLexicon()), someVectors());
        QCOMPARE(features.names.size(), 33);
        QVERIFY(!features.values.has(1) && !features.values.has(2) && !features.values.has(3) &&
                features.values.has(4));
        for (const std::size_t row : {0, 5}) {
            QCOMPARE(features.values.row(row)[features.names.indexOf("fear")], 0.4F);
            QCOMPARE(features.values.row(row)[features.names.indexOf("np_count")], 2.0F);
            QCOMPARE(features.values.row(row)[features.names.indexOf("disconnection")], 2.0F);
            QCOMPARE(features.values.row(row)[features.names.indexOf("sense_farmost")], 0.2F);
        }
        QCOMPARE(features.warnings.size(), 1);
        QVERIFY(features.warnings[0].cause.contains("another language"));
    }

    void withoutALexiconTenAreLeftOutWithANote() {
        const LinguisticFeatures features = linguisticFeaturesOf({"The dog chased the cat."}, {}, someVectors());
        QCOMPARE(features.values.width(), 23);
        QCOMPARE(features.warnings, Warnings{noEmotionLexicon()});
    }

    void sentencesEndAtPunctuationAndLineBreaks() {
        QCOMPARE(sentencesOf("Why not? because it's late. go\n\n— Sí 😀\n..."),
                 (QStringList{"Why not?", "because it's late.", "go", "— Sí 😀"}));
        QCOMPARE(mainLanguageOf({"No sé por qué", "me hago la cabeza cuando quiero dormir"}), "es");
        QCOMPARE(languageOf("😀 123"), "");
    }
};

DROLL_TEST(LinguisticFeaturesTest);

} // namespace droll

#include "linguistic_features_test.moc"
