#include "core/hub/model_files.h"
#include "core/hub/word_piece.h"
#include "tests/hub/model_writers.h"

namespace droll {

class WordPieceTest : public QObject {
    Q_OBJECT

    const QStringList pieces_ =
        QString("[PAD] [UNK] [CLS] [SEP] [MASK] un ##glaub ##lich ##l Über über uber ¿ ? $ qué que "
                "笑 ##笑 a ##a ab [ ] σ ##σ")
            .split(' ');

    [[nodiscard]] QString split(const QString& text, const QJsonObject& settings = {}, std::size_t most = 500) const {
        const QTemporaryDir folder;
        testing::writeFile(folder.filePath("vocab.txt"), pieces_.join("\r\n").toUtf8());
        testing::writeJson(folder.filePath("tokenizer_config.json"), settings);
        QStringList found;
        for (const std::int32_t id : WordPiece(ModelFiles(folder.path())).ids(text, most)) {
            found.append(pieces_.value(id, QString::number(id)));
        }
        return found.join(' ').replace("[CLS] ", "<").replace(" [SEP]", ">");
    }

private slots:
    void theLongestPieceWinsAndAWordIsUnknownAsAWhole() {
        QCOMPARE(split("unglaublich unglaubx ab"), "<un ##glaub ##lich [UNK] ab>");
        QCOMPARE(split(QString(101, 'a')), "<[UNK]>");
        QCOMPARE(split(QString(100, 'a')).count('a'), 100);
    }

    void caseAndAccentsFollowTheSettings() {
        QCOMPARE(split("Über ¿Qué? ΣΣ"), "<uber ¿ que ? σ ##σ>");
        QCOMPARE(split("Über ¿Qué?", {{"strip_accents", false}}), "<über ¿ qué ?>");
        QCOMPARE(split("Über ¿qué?", {{"do_lower_case", false}}), "<Über ¿ qué ?>");
    }

    void ideographsAndPunctuationStandAloneButEmojiDoNot() {
        QCOMPARE(split("a笑笑a$a a😂 😂"), "<a 笑 笑 a $ a [UNK] [UNK]>");
        QCOMPARE(split("笑笑", {{"tokenize_chinese_chars", false}}), "<笑 ##笑>");
    }

    void controlCharactersVanishAndAnySpaceSeparates() {
        QCOMPARE(split(QString("a\u200db\ta\u00a0a\x01") + QChar(0) + "b" + QChar(0xd800)), "<ab a ab>");
    }

    void specialAndAddedTokensAreFoundInsideWords() {
        QCOMPARE(split("a[MASK]a [mask]"), "<a [MASK] a [ [UNK] ]>");
        const QJsonObject added{{"40", QJsonObject{{"content", "Tor"}, {"normalized", true}}}};
        QCOMPARE(split("aTORa", {{"added_tokens_decoder", added}}), "<a 40 a>");
    }

    void aCutTextStillEndsWithTheSeparator() {
        QCOMPARE(split("unglaublich a", {}, 4), "<un ##glaub>");
        QCOMPARE(split(""), "<[SEP]");
    }

    void tokenizerJsonIsReadUnlessItIsOfAnotherKind() {
        const QTemporaryDir folder;
        const auto ids = [&](const QJsonObject& model) {
            testing::writeJson(folder.filePath("tokenizer.json"), {{"model", model}});
            return WordPiece(ModelFiles(folder.path())).ids("a b", SIZE_MAX);
        };
        const QJsonObject vocabulary{{"[UNK]", 1}, {"[CLS]", 2}, {"[SEP]", 3}, {"a", 9}};
        QCOMPARE(ids({{"continuing_subword_prefix", "##"}, {"vocab", vocabulary}}), std::vector({2, 9, 1, 3}));
        DROLL_CONTAINS(testing::errorOf([&] { ids({{"type", "Unigram"}}); }), "no WordPiece tokenizer");
    }
};

DROLL_TEST(WordPieceTest);

} // namespace droll

#include "word_piece_test.moc"
