#include "tests/cli/cli.h"

#include <QFile>
#include <QJsonDocument>

namespace droll {

using namespace testing;

/// Holds the program against the independent NumPy reference and against real ratings.
class ReferenceTest : public QObject {
    Q_OBJECT

    static void python(const QString& tool, const QStringList& arguments) {
        const Outcome outcome =
            runProgram("/usr/bin/python3", QStringList{"-B", sharedPath("tools/" + tool)} + arguments);
        QVERIFY2(outcome.exitCode == 0, qPrintable(outcome.err));
    }

    static void compareJson(const QJsonValue& actual, const QJsonValue& expected) {
        if (!expected.isObject()) {
            DROLL_NEAR(actual.toDouble(missing), expected.toDouble(missing), 1e-9);
            return;
        }
        QCOMPARE(actual.toObject().keys(), expected.toObject().keys());
        for (const QString& key : expected.toObject().keys()) {
            compareJson(actual[key], expected[key]);
        }
    }

    static void compareTables(const QList<QStringList>& actual, const QList<QStringList>& expected) {
        QCOMPARE(actual.size(), expected.size());
        for (qsizetype row = 0; row < expected.size(); ++row) {
            QCOMPARE(actual[row].size(), expected[row].size());
            for (qsizetype column = 0; column < expected[row].size(); ++column) {
                if (const QString& cell = expected[row][column]; cell.contains('.')) {
                    DROLL_NEAR(actual[row][column].isEmpty() ? missing : actual[row][column].toDouble(),
                               cell.toDouble(), 1e-6);
                } else {
                    QCOMPARE(actual[row][column], cell);
                }
            }
        }
    }

private slots:
    void initTestCase() { DROLL_NEED_SHARED(); }

    /// DROLL_REFERENCE_RUNS asks for more studies; 58 give every count of raters with and without clips.
    void simulatedStudiesMatch_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < std::max(8, qEnvironmentVariableIntValue("DROLL_REFERENCE_RUNS")); ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    void simulatedStudiesMatch() {
        QFETCH(int, seed);
        const QTemporaryDir folder;
        const int raters = 2 + seed * 4 % 29;
        python("simulate_study.py",
               {folder.path(), "--seed", QString::number(seed), "--raters", QString::number(raters), "--hours",
                seed % 3 == 0 ? "0.1" : "0.8", "--coaches", "3", "--videos", "3"});
        QStringList clips{"--clips", folder.filePath("clips.csv")};
        if (seed % 2 == 1) {
            QFile::remove(clips[1]);
            clips.clear();
        }
        const QTemporaryDir out;
        python("reference.py", {folder.path(), out.path()});

        const QString table = drollText(QStringList{"gold", folder.path(), "-o", "-"} + clips);
        compareTables(cellsOf(table), cellsOf(QString::fromUtf8(readFile(out.filePath("gold.csv")))));
        const QJsonDocument actual = drollJson(QStringList{"agreement", folder.path()} + clips);
        const QJsonDocument expected = QJsonDocument::fromJson(readFile(out.filePath("agreement.json")));
        for (const char* field : {"alpha", "rater_alpha", "weights"}) {
            QVERIFY(expected[field].isObject());
            compareJson(actual[field], expected[field]);
        }

        drollText({"new", out.filePath("s.droll")});
        drollText(QStringList{"import", out.filePath("s.droll"), folder.filePath("ratings")} + clips);
        QCOMPARE(drollText({"gold", out.filePath("s.droll"), "-o", "-"}), table);
    }

    void museToolboxGivesItsCheckValues() {
        const std::map<QString, std::array<double, 7>> expected{
            {"11", {.7497, .7701, .8999, .9095, .3321, .3299, .3380}},
            {"32", {.3803, .5794, .6481, .8052, .4064, .2063, .3873}},
            {"47", {.1945, .3830, .4200, .6506, .4810, .4569, .0621}}};
        const QJsonDocument json = drollJson({"agreement", sharedPath("data/ratings/muse-toolbox")});
        for (const auto& [video, values] : expected) {
            for (std::size_t index = 0; const char* key : {"ICC(A,1)", "ICC(C,1)", "ICC(A,k)", "ICC(C,k)"}) {
                DROLL_NEAR(json["videos"][video]["value"][key].toDouble(), values[index++], 0.00005);
            }
            for (std::size_t index = 4; const char* rater : {"1", "2", "3"}) {
                DROLL_NEAR(json["weights"][video]["value"][rater].toDouble(), values[index++], 0.001);
            }
        }
    }

    void ceapGoesFromImportToAGoldStandard() {
        const QTemporaryDir folder;
        const QString study = folder.filePath("ceap.droll");
        drollText({"new", study, "--scheme", "valence-arousal"});
        DROLL_CONTAINS(drollText({"import", study, sharedPath("data/ratings/ceap-360vr")}), "Takes: 256");
        QCOMPARE(drollJson({"agreement", study})["weights"]["V1"]["valence"].toObject().size(), 32);
        const QString table = drollText({"gold", study, "-o", "-"});
        QCOMPARE(cellsOf(table)[0].join(','), "subject,video,start,end,valence,arousal");
        QCOMPARE(cellsOf(table).size(), 1 + 8 * 120);
        QCOMPARE(drollText({"gold", sharedPath("data/ratings/ceap-360vr"), "-o", "-"}), table);
    }
};

DROLL_TEST(ReferenceTest);

} // namespace droll

#include "reference_test.moc"
