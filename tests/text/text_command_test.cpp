#include "core/text/text_table.h"
#include "tests/cli/cli.h"
#include "tests/encoders/tiny_models.h"
#include "tests/text/simulated_texts.h"

#include <QBuffer>
#include <QFile>

namespace droll {

class TextCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString encoder_;
    QString known_;
    QString ensemble_;

    QString write(const QByteArray& bytes) { return testing::writeFile(folder_.filePath("table.csv"), bytes); }

    QString refusalOf(const QByteArray& table, const TextColumns& columns = {}) {
        return testing::errorOf([&] { std::ignore = readTextTable(write(table), columns, WithLabels::Yes); });
    }

private slots:
    void initTestCase() {
        qputenv("XDG_CACHE_HOME", folder_.filePath("cache").toUtf8());
        encoder_ = testing::writeTinyModel(folder_.filePath("bert"), ModelFamily::Bert);
        known_ = testing::writeSimulatedTexts(folder_.filePath("known.csv"), 80, 1);
        ensemble_ = folder_.filePath("ensemble.model");
        const QJsonDocument result =
            testing::drollJson({"text", "train", known_, "-o", ensemble_, "--encoder", encoder_, "--test", known_});
        QVERIFY(result["held_out"]["f1"].toDouble() > 0.9 && result["test"]["rmse"].toDouble() > 0);
    }

    void cachedEmbeddingsGiveTheSameModel() {
        QVERIFY(!QDir(folder_.filePath("cache/droll/features")).isEmpty());
        testing::drollText({"text", "train", known_, "-o", folder_.filePath("again"), "--encoder", encoder_});
        QVERIFY(testing::readFile(folder_.filePath("again")) == testing::readFile(ensemble_));
    }

    void oddTextsGetAResultAndRowsStayInOrder() {
        const QString joke = "Why did the duck eat the report? It wanted a ticket.";
        const QStringList texts{joke,
                                "",
                                "😂😂",
                                QString("word ").repeated(10'000).trimmed(),
                                "Two\n\n\"lines\", here",
                                "#hashtag",
                                "=1+1",
                                "Der Trainer hat heute leider keine gute Laune.",
                                joke};
        QByteArray table = "Text\r\n";
        for (QString text : texts) {
            table += '"' + text.replace('"', "\"\"").replace('\n', "\r\n").toUtf8() + "\"\r\n";
        }
        const QString scored = folder_.filePath("scored.csv");
        const testing::Outcome outcome = testing::runDroll({"text", "predict", ensemble_, write(table), "-o", scored});
        DROLL_CONTAINS(outcome.err, "Empty texts, which get no score: 1.");
        const QList<QStringList> rows = testing::cellsOf(testing::readFile(scored));
        QCOMPARE(rows[0], (QStringList{"Text", "humor_probability", "humor_predicted", "funniness"}));
        QCOMPARE(rows[2], QStringList(4));
        QCOMPARE(rows[1], rows.back());
        QCOMPARE(rows[1][2], "1");
        const TextTable result = readTextTable(scored, {}, WithLabels::No);
        QCOMPARE(result.texts, texts.first(1) + texts.mid(2));
        QVERIFY(std::ranges::none_of(result.rows, [](const QStringList& row) { return row[1].isEmpty(); }));
        QVERIFY(testing::readFile(scored).contains("'=1+1"));
    }

    void votesInTheTableChangeNoPrediction() {
        QByteArray bare = "text\n";
        for (const QString& text : readTextTable(known_, {}, WithLabels::No).texts) {
            bare += text.toUtf8() + '\n';
        }
        const QList<QStringList> with = testing::cellsOf(testing::drollText({"text", "predict", ensemble_, known_}));
        const QList<QStringList> without =
            testing::cellsOf(testing::drollText({"text", "predict", ensemble_, write(bare)}));
        QCOMPARE(with.size(), 81);
        for (qsizetype row = 0; row < with.size(); ++row) {
            QCOMPARE(with[row].last(3), without[row].last(3));
        }
        DROLL_CONTAINS(refusalOf(testing::readFile(known_), {"votes_5"}), "would give the answer away");
    }

    void treesAreExplainedAndNameAMissingLexicon() {
        const QString trees = folder_.filePath("trees.model");
        const QString lexicon = testing::writeFile(folder_.filePath("lexicon.txt"), "duck\tjoy\t1\n");
        testing::drollText(
            {"text", "train", known_, "-o", trees, "--model", "trees", "--encoder", encoder_, "--lexicon", lexicon});
        const QJsonDocument explained =
            testing::drollJson({"text", "explain", trees, "--text", "Why did the duck eat the report?", "--text",
                                "Der Trainer hat heute leider keine gute Laune."});
        QCOMPARE(explained["texts"][0]["pushes"].toArray().size(), 33);
        QVERIFY(explained["texts"][1]["probability"].isNull());
        QCOMPARE(explained["tree"]["texts"].toInt(), 80);
        QCOMPARE(explained["tree"]["share"].toDouble(), 0.5);
        testing::writeFile(lexicon, "duck\tfear\t1\n");
        DROLL_CONTAINS(testing::runDroll({"text", "predict", trees, known_}).err,
                       "not those that the model was trained with");
        QFile::remove(lexicon);
        const testing::Outcome outcome = testing::runDroll({"text", "predict", trees, known_});
        QCOMPARE(outcome.exitCode, 1);
        DROLL_CONTAINS(outcome.err, "The emotion lexicon is not there.");
    }

    void groupsOfFeaturesAreCompared() {
        const QJsonDocument table =
            testing::drollJson({"text", "compare", known_, "--test", known_, "--encoder", encoder_, "--epochs", "2"});
        QCOMPARE(table["colbert"].toObject().keys(), (QStringList{"all", "none", "semantics", "syntax"}));
        QVERIFY(table["tree"]["syntax"]["accuracy"].toDouble() > 0.9);
    }

    void theUsersOwnCellsPassThroughUnchanged() {
        const auto scored = [&](const QByteArray& table) {
            QBuffer buffer;
            buffer.open(QIODevice::WriteOnly);
            writeTextTable(buffer, readTextTable(write(table), {}, WithLabels::No),
                           {{"humor_probability", {0.5}}, {"humor_predicted", {1}}, {"funniness", {2}}});
            return buffer.data();
        };
        const QByteArray once = scored("id,text,size,funniness\n-1234567890123456789,a,-1.50e-12,4\n");
        QCOMPARE(once, "id,text,size,funniness_given,humor_probability,humor_predicted,funniness\n"
                       "-1234567890123456789,a,-1.50e-12,4,0.5,1,2\n");
        QCOMPARE(scored(once), once);
    }

    void aTableOfOneColumnIsNeverSplit() {
        const QStringList texts{"Well, no", "One; two", "Yes"};
        for (const char* table : {"text\n\"Well, no\"\nOne; two\nYes\n", "text\nWell, no\n\"One; two\"\nYes\n"}) {
            QCOMPARE(readTextTable(write(table), {}, WithLabels::No).texts, texts);
        }
        DROLL_CONTAINS(
            testing::errorOf([&] { std::ignore = readTextTable(write("text\na,1\nb,0\n"), {}, WithLabels::No); }),
            "name every column");
    }

    void badTablesNameTheirCause() {
        DROLL_CONTAINS(refusalOf("words,humor\na,1\n"), "no column “text”");
        DROLL_CONTAINS(refusalOf("text,fun\na,1\n"), "no column “humor”");
        DROLL_CONTAINS(refusalOf("text,humor\na,1\nb,maybe\n"), "line 3");
        DROLL_CONTAINS(refusalOf("text,humor\nwell, no,1\n"), "Put quotes");
        DROLL_CONTAINS(
            testing::runDroll({"text", "train", write("text,humor\na,1\nb,0\n"), "-o", folder_.filePath("few")}).err,
            "too few texts");
        DROLL_CONTAINS(testing::runDroll({"text", "predict", known_, known_}).err, "not a whole model");
        QCOMPARE(testing::runDroll({"text"}).exitCode, 2);
    }

    void aGermanSpreadsheetReadsAsACleanTable() {
        const TextTable table = readTextTable(
            write("Witze\r\n\r\n Text ;HUMOR;Humor Rating\r\nGr\xFC\xDF dich, Welt;WAHR;2,5\r\n;;\r\nNein;FALSCH;\r\n"),
            {}, WithLabels::Yes);
        QCOMPARE(table.texts, (QStringList{"Grüß dich, Welt", "Nein"}));
        QCOMPARE(table.labels.humor, (Series{1, 0}));
        QCOMPARE(table.labels.ratings[0], 2.5);
    }
};

DROLL_TEST(TextCommandTest);

} // namespace droll

#include "text_command_test.moc"
