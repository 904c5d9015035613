#include "core/speech/aligner.h"
#include "tests/speech/made_up_speech.h"
#include "tests/support/testing.h"

namespace droll {

using namespace testing;

class AlignmentTest : public QObject {
    Q_OBJECT

    const SpeechModel model_{scriptAlphabet()};

    template <class Listener>
    static void feed(Listener& listener, const QString& script) {
        for (qsizetype step = 0; step < script.size(); ++step) {
            if (script[step] != ' ') {
                listener.add(step, scriptRow(script[step]));
            }
        }
    }

    [[nodiscard]] Alignment align(const QStringList& words, const QString& script) const {
        speech::Aligner aligner(words, model_, model_.timeOf(script.size()));
        feed(aligner, script);
        return aligner.finish();
    }

    /// Whether the word is timed to hold this part of the script, and little else.
    [[nodiscard]] bool holds(const SpokenWord& word, qsizetype first, qsizetype steps) const {
        return word.time.start <= model_.timeOf(first) && word.time.start >= model_.timeOf(first - 6) &&
               word.time.end >= model_.timeOf(first + steps) && word.time.end <= model_.timeOf(first + steps + 9);
    }

    [[nodiscard]] bool holds(const SpokenWord& word, const QString& script, const QString& said) const {
        const QString part = scriptOf(said).chopped(5);
        return script.contains(part) && holds(word, script.indexOf(part), part.size());
    }

    [[nodiscard]] static bool inOrder(const std::vector<SpokenWord>& words) {
        return std::ranges::is_sorted(words, {}, [](const SpokenWord& word) { return word.time.start; }) &&
               std::ranges::none_of(words, [](const SpokenWord& word) { return word.time.empty(); });
    }

private slots:
    void decodesRepeatsBlanksAndGaps() {
        speech::Decoder decoder(model_.alphabet);
        feed(decoder, "..HH.E?LL.LO||.|I'M.   OK");
        QCOMPARE(textsOf(decoder.words()), (QStringList{"hello", "i'm", "ok"}));
        QCOMPARE(decoder.words()[0].first, 2);
        QCOMPARE(decoder.words()[0].end, 12);
        const std::vector<SpokenWord> words = speech::spokenTimesOf(decoder.words(), model_, model_.timeOf(25));
        QVERIFY(inOrder(words));
        QCOMPARE(words[0].time.end, words[1].time.start);
        QCOMPARE(words[2].time.end, model_.timeOf(25));
    }

    void spellsWithTheLettersThatTheModelHas() {
        const speech::Speller english(model_.alphabet);
        QCOMPARE(english.spell("„Größe,“"), english.spell("GROSSE"));
        QCOMPARE(english.spell("'It’s'"), english.spell("it's"));
        QCOMPARE(english.spell("it's").size(), 4U);
        QVERIFY(english.spell("1989|😀").empty());
        const speech::Speller german({{"[PAD]", "|", "u", "ü", "s", "ß"}});
        QCOMPARE(german.spell("SÜß"), (speech::Spelling{4, 3, 5}));
        QCOMPARE(german.spell(QString("u") + QChar(0x308)), speech::Spelling{3});
    }

    void keepsTheTextAndTimesMisheardWords() {
        const QString script =
            "......" + scriptOf("wel the cafay") + QString(90, ' ') + scriptOf("is twenty two years old");
        const QStringList text = QString("Well, the café – is 22 years old!").split(' ');
        const Alignment found = align(text, script);
        QCOMPARE(textsOf(found.words), text);
        QVERIFY(inOrder(found.words));
        QCOMPARE(found.unheard, 0U);
        QVERIFY(holds(found.words[0], script, "wel"));
        QVERIFY(holds(found.words[2], script, "caf"));
        QVERIFY(holds(found.words[4], script, "is"));
        QVERIFY(holds(found.words[5], script, "twenty two"));
        QVERIFY(holds(found.words[7], script, "old"));
    }

    void anUnsaidWordStaysWithItsSentence() {
        const QString script = scriptOf("good morning") + QString(200, '.') + scriptOf("thanks for coming");
        const Alignment found = align(QString("Good morning, Bob. Why, thanks for coming.").split(' '), script);
        QCOMPARE(found.unheard, 2U);
        QVERIFY(inOrder(found.words));
        QCOMPARE(found.words[2].time.end, found.words[1].time.end);
        QCOMPARE(found.words[3].time.start, found.words[4].time.start);
        QVERIFY(holds(found.words[4], script, "thanks"));
    }

    void anHourSurvivesMishearingAndWholePassagesMissing() {
        const QStringList spoken = randomWords(13500, 1);
        std::mt19937 random(2);
        QString script;
        QStringList text;
        std::map<qsizetype, qsizetype> firstSteps;
        for (qsizetype index = 0; index < spoken.size(); ++index) {
            if (index == 9000) {
                text += randomWords(300, 3);
            }
            if (index < 2000 || index >= 3000) {
                firstSteps[text.size()] = script.size();
                text.append(spoken[index]);
            }
            QString heard = spoken[index];
            if (heard.size() > 3 && random() % 2 == 0) {
                heard[1] = 'z';
            }
            script += scriptOf(heard);
        }
        QVERIFY(model_.timeOf(script.size()) > std::chrono::minutes(55));
        const Alignment found = align(text, script);
        QCOMPARE(textsOf(found.words), text);
        QVERIFY(inOrder(found.words));
        const auto wrong = std::ranges::count_if(firstSteps, [&](const auto& entry) {
            return !holds(found.words[entry.first], entry.second, 2 * text[entry.first].size() - 1);
        });
        DROLL_NEAR(static_cast<double>(wrong), 0, 15);
        DROLL_NEAR(static_cast<double>(found.unheard), 300, 10);
    }

    void aLongStretchWithoutAnchorsIsHalved() {
        const QStringList text = randomWords(800, 4);
        QString script;
        for (const QString& word : text) {
            script += scriptOf(word + 'z');
        }
        const Alignment found = align(text, script);
        QVERIFY(inOrder(found.words) && found.unheard < 5);
        DROLL_NEAR(toSeconds(found.words.back().time.end), toSeconds(model_.timeOf(script.size())), 0.2);
    }

    void aRepeatedSentenceIsFoundEachTime() {
        const QString sentence = "say it again please";
        const Alignment found =
            align((sentence + ' ').repeated(30).trimmed().split(' '), scriptOf(sentence).repeated(30));
        for (qsizetype turn = 0; turn < 30; ++turn) {
            QVERIFY(holds(found.words[4 * turn], turn * scriptOf(sentence).size(), 5));
        }
    }

    void refusesATextThatCannotFit() {
        const QString script = scriptOf(randomWords(60, 5).join(' '));
        const auto refusal = [&](const QStringList& text) {
            return errorOf([&] { std::ignore = align(text, script); });
        };
        DROLL_CONTAINS(refusal(randomWords(600, 5)), "too long to be spoken");
        DROLL_CONTAINS(refusal(randomWords(60, 6)), "could be heard");
        DROLL_CONTAINS(refusal({"Привет", "42"}), "no letter");
        DROLL_CONTAINS(errorOf([&] { std::ignore = align({"hello"}, QString(50, ' ')); }), "Only 0%");
    }
};

DROLL_TEST(AlignmentTest);

} // namespace droll

#include "alignment_test.moc"
