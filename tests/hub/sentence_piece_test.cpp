#include "core/hub/model_files.h"
#include "core/hub/sentence_piece.h"
#include "tests/hub/model_writers.h"

#include <random>

namespace droll {

class SentencePieceTest : public QObject {
    Q_OBJECT

    using Scores = QMap<QString, double>;
    const Scores usual_{{"▁", -3}, {"▁a", -2}, {"a", -2}, {"b", -2}, {"ab", -2.5}, {"▁ab", -9},
                        {"<", -4}, {"s", -4},  {">", -4}, {"é", -4}, {"😂", -5},    {"▁fi", -5}};

    static QStringList piecesOf(const QString& text, const Scores& scores, std::size_t most = 500,
                                const QStringList& marks = {"<s>", "<pad>", "</s>", "<unk>"}) {
        const QStringList names = marks + scores.keys();
        QJsonArray vocabulary;
        for (const QString& name : names) {
            vocabulary.append(QJsonArray{name, scores.value(name)});
        }
        const QTemporaryDir folder;
        testing::writeJson(folder.filePath("tokenizer.json"), {{"model", QJsonObject{{"vocab", vocabulary}}}});
        QStringList found;
        for (const std::int32_t id : SentencePiece(ModelFiles(folder.path())).ids(text, most)) {
            found.append(names.at(id));
        }
        return found;
    }

    [[nodiscard]] QString split(const QString& text, std::size_t most = 500) const {
        return piecesOf(text, usual_, most).join(' ');
    }

    static double likeliestOfAllCuts(const QString& word, const Scores& scores) {
        double best = word.isEmpty() ? 0 : -HUGE_VAL;
        for (qsizetype length = 1; length <= word.size(); ++length) {
            if (scores.contains(word.left(length))) {
                best = std::max(best, scores[word.left(length)] + likeliestOfAllCuts(word.mid(length), scores));
            }
        }
        return best;
    }

private slots:
    void theLikeliestPiecesWinOverTheLongest() { QCOMPARE(split("ab aab"), "<s> ▁a b ▁a ab </s>"); }

    void textIsNormalised() { QCOMPARE(split(" ﬁe\u0301\u00a0\r\n😂\x01\u200b"), "<s> ▁fi é ▁ 😂 </s>"); }

    void aRunOfUnknownCharactersIsOneToken() { QCOMPARE(split("a💀xb x"), "<s> ▁a <unk> b ▁ <unk> </s>"); }

    void aMarkInATextStaysText() { QCOMPARE(split("<s>"), "<s> ▁ < s > </s>"); }

    void aLongTextIsCutBeforeItsClosingMark() {
        QCOMPARE(split("ab ab", 5), "<s> ▁a b ▁a </s>");
        QCOMPARE(split(""), "<s> </s>");
    }

    void anotherKindOfTokenizerIsRefused() {
        DROLL_CONTAINS(testing::errorOf([&] { piecesOf("a", usual_, 9, {"[CLS]"}); }), "not that of XLM-RoBERTa");
    }

    void noOtherCutIsLikelier() {
        std::mt19937 random(5);
        const auto letters = [&](std::size_t count) {
            QString text;
            for (std::size_t index = 0; index < count; ++index) {
                text += random() % 2 == 0 ? 'a' : 'b';
            }
            return text;
        };
        for (int round = 0; round < 30; ++round) {
            Scores scores{{"▁", -5}, {"a", -5}, {"b", -5}};
            for (int piece = 0; piece < 12; ++piece) {
                scores[letters(1 + random() % 4)] = -1.0 - static_cast<double>(random() % 9);
            }
            const QString word = letters(9);
            const QStringList pieces = piecesOf(word, scores);
            QCOMPARE(pieces.join(""), "<s>▁" + word + "</s>");
            double sum = 0;
            for (const QString& piece : pieces) {
                sum += scores.value(piece);
            }
            QCOMPARE(sum, likeliestOfAllCuts("▁" + word, scores));
        }
    }
};

DROLL_TEST(SentencePieceTest);

} // namespace droll

#include "sentence_piece_test.moc"
