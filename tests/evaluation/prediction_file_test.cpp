#include "core/formats/prediction_table.h"
#include "core/storage/changes.h"
#include "core/storage/stored_models.h"
#include "tests/evaluation/rated_study.h"
#include "tests/support/testing.h"

using namespace std::chrono_literals;

namespace droll {

class PredictionFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    Predictions read(const QByteArray& bytes) {
        Predictions predictions =
            readPredictions(testing::writeFile(folder_.filePath("gru.csv"), bytes), {"coach01_01", "coach02_01"});
        predictions.task = "humor";
        return predictions;
    }

    static QString rowsOf(const Predictions& predictions) {
        QStringList texts;
        for (const auto& [video, rows] : predictions.videos) {
            for (const auto& [time, value] : rows) {
                texts.append(
                    QString("%1 %2-%3 %4").arg(video).arg(toSeconds(time.start)).arg(toSeconds(time.end)).arg(value));
            }
        }
        return texts.join("; ");
    }

private slots:
    void readsEveryFormAlike_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("plain") << testing::predictionHeader + "coach01_01,4,6,0.25\ncoach01_01,5,6.5,-3\n";
        QTest::newRow("unsorted, with an extension and a repeat")
            << testing::predictionHeader + "coach01_01.mp4,5,6.5,-3\ncoach01_01,4,6,2.5e-1\ncoach01_01,5,6.5,-3\n";
        QTest::newRow("German") << QByteArray("Modell 1\r\nPrediction;Video;Start;End\r\n0,25;coach01_01;0:04;0:06\r\n"
                                              "-3;coach01_01;0:05;0:06,5\r\n");
        QTest::newRow("pandas index, milliseconds")
            << QByteArray(",video,start_ms,end_ms,score\n0,coach01_01,4000,6000,0.25\n1,coach01_01,5000,6500,-3\n");
        QTest::newRow("MuSe") << QByteArray("meta_col_0,meta_col_1,meta_col_2,prediction,label\n"
                                            "0,2000,coach01_01_4000_6500,0.25,1.0\n"
                                            "1000.0,2500.0,coach01_01_4000_6500,-3,\n");
    }
    void readsEveryFormAlike() {
        QFETCH(QByteArray, bytes);
        const Predictions predictions = read(bytes);
        QCOMPARE(predictions.model, "gru");
        QCOMPARE(rowsOf(predictions), "coach01_01 4-6 0.25; coach01_01 5-6.5 -3");
    }

    void keepsMissingApartFromZeroAndListsUnknownVideos() {
        const Predictions predictions =
            read(testing::predictionHeader + "coach01_01,0,2,\ncoach01_01,1,3,NaN\ncoach01_01,2,4,0\nother,0,2,1\n");
        QCOMPARE(rowsOf(predictions), "coach01_01 0-2 nan; coach01_01 1-3 nan; coach01_01 2-4 0");
        QCOMPARE(predictions.unknownVideos, QStringList{"other"});
    }

    void refuses_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const QByteArray& head = testing::predictionHeader;
        QTest::newRow("no rows") << head << "holds no predictions";
        QTest::newRow("labels only") << QByteArray("video,start,end,humor\ncoach01_01,0,2,1\n")
                                     << "holds no predictions";
        QTest::newRow("backwards") << head + "coach01_01,2,2,1\n"
                                   << "line 2: The prediction ends at 2";
        QTest::newRow("no number") << head + "coach01_01,0,2,high\n"
                                   << "line 2";
        QTest::newRow("infinite") << head + "coach01_01,0,2,inf\n"
                                  << "line 2";
        QTest::newRow("no video") << head + ",0,2,1\n"
                                  << "names no video";
        QTest::newRow("other videos") << head + "x,0,2,1\n"
                                      << "Name the videos as the study does: coach01_01";
        QTest::newRow("all empty") << head + "coach01_01,0,2,\n"
                                   << "is empty";
        QTest::newRow("two seeds") << head + "coach01_01,0,2,1\ncoach01_01,0,2,0\n"
                                   << "line 3: An earlier row";
        QTest::newRow("no clip") << QByteArray("meta_col_0,meta_col_1,meta_col_2,prediction\n0,2000,coach01,1\n")
                                 << "not the name of a MuSe clip";
    }
    void refuses() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        DROLL_CONTAINS(testing::errorOf([&] { read(bytes); }), message);
    }

    void storesReplacesAndUndoes() {
        StudyFile file = StudyFile::open(
            testing::writeStudyOfLetters(folder_.filePath("a.droll"), {{"coach01_01", {".."}}, {"coach02_01", {".."}}}),
            Access::Write);
        const Predictions first = read(testing::predictionHeader + "coach01_01,0,2,0.1\ncoach02_01,0,1,\nx,0,1,1\n");
        putPredictions(file, first);
        const std::vector<StoredModel> before = storedModels(file);
        QCOMPARE(loadPredictions(file, "gru", "humor").unknownVideos, QStringList{"x"});
        QVERIFY(recordChanges(file, [&] { putPredictions(file, first); }).isEmpty());

        const Predictions second = read(testing::predictionHeader + "coach01_01,0,2,0.2\nx,0,1,1\n");
        const QByteArray replaced = recordChanges(file, [&] { putPredictions(file, second); });
        QCOMPARE(rowsOf(loadPredictions(file, "gru", "humor")), rowsOf(second));
        QVERIFY(storedModels(file) != before);
        const QByteArray removed = recordChanges(file, [&] { removePredictions(file, "gru", "humor"); });
        QVERIFY(storedModels(file).empty());
        replayChanges(file, removed, Replay::Undo);
        replayChanges(file, replaced, Replay::Undo);
        QCOMPARE(rowsOf(loadPredictions(file, "gru", "humor")), rowsOf(first));
        QVERIFY(storedModels(file) == before);

        file.run("UPDATE predictions SET rows = zeroblob(24)");
        DROLL_CONTAINS(testing::errorOf([&] { (void)loadPredictions(file, "gru", "humor"); }), "damaged");
    }
};

DROLL_TEST(PredictionFileTest);

} // namespace droll

#include "prediction_file_test.moc"
