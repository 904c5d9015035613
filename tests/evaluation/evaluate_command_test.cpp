#include "tests/evaluation/rated_study.h"
#include "tests/support/testing.h"

using namespace std::chrono_literals;

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace droll {

class EvaluateCommandTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString study_;
    QString good_;
    QString poor_;

    QString writePredictions(const QString& name, const QByteArray& rows) {
        return testing::writeFile(QFileInfo(study_).dir().filePath(name), testing::predictionHeader + rows);
    }

    testing::Outcome evaluate(const QStringList& flags) {
        return testing::runDroll(QStringList{"evaluate", study_} + flags);
    }

    QJsonObject json(const QStringList& flags) {
        return QJsonDocument::fromJson(evaluate(flags + QStringList("--json")).out.toUtf8()).object();
    }

private slots:
    void init() {
        study_ = testing::writeStudyOfLetters(folder_.emplace().filePath("study.droll"),
                                              {{"a_1", {"aa......", "aa......"}}, {"b_1", {"....", "...."}}});
        good_ = writePredictions("good/gru.csv", testing::windowRows("a_1", {5, 5, 1, 1}) +
                                                     testing::windowRows("b_1", {9, 0}) + "typo,0,2,1\n");
        poor_ = writePredictions("poor/gru.csv", testing::windowRows("a_1", {1, 2, 2, 2}));
    }

    void scoresAFile() {
        const QJsonObject result = json({"--predictions", good_});
        QCOMPARE(result["auc"], (QJsonObject{{"a", 2.5 / 3}, {"b", QJsonValue::Null}}));
        QCOMPARE(result["mean_auc"].toDouble(), 2.5 / 3);
        QCOMPARE(result["pooled_auc"].toDouble(), 0.7);
        QCOMPARE(result["rule"], "window");
        QCOMPARE(result["human"]["mean_auc"].toDouble(), 1.0);
        const testing::Outcome text = evaluate({"--predictions", good_});
        DROLL_CONTAINS(text.out, "Windows scored: 6 of 6");
        DROLL_CONTAINS(text.out, "b: No scored window is humorous");
        DROLL_CONTAINS(text.err, "left out: typo");
    }

    void comparesTwoFilesOfOneName() {
        const QJsonValue difference =
            json({"--predictions", good_, "--predictions", poor_})["differences"].toArray().at(0);
        QCOMPARE(difference["second"], poor_);
        QCOMPARE(difference["pooled_auc"].toDouble(), 2.5 / 3);
        DROLL_CONTAINS(evaluate({"--predictions", poor_}).err, "and none is for b_1");
    }

    void warnsWhereOtherWindowsAreAveraged() {
        const QString shifted = writePredictions("shifted.csv", "a_1,0.5,2.5,1\na_1,1.5,3.5,0\n");
        DROLL_CONTAINS(evaluate({"--predictions", shifted}).err, "can raise the score");
        QCOMPARE(json({"--predictions", shifted})["rule"], "overlap");
    }

    void scoresWhatWasStored() {
        DROLL_CONTAINS(evaluate({}).err, "no stored predictions");
        QCOMPARE(evaluate({"--predictions", good_, "--store", "mine"}).exitCode, 0);
        QCOMPARE(json({})["model"], "mine");
        QCOMPARE(json({})["pooled_auc"].toDouble(), 0.7);
        StudyFile file = StudyFile::open(study_, Access::Write);
        putNote(file, {"1", "b_1", {0s, 2s}, {}, Ruling{true}});
        QCOMPARE(json({})["pooled_auc"].toDouble(), 0.7);
        QCOMPARE(json({"--with-rulings"})["auc"].toObject()["b"], QJsonValue::Null);
        DROLL_NEAR(json({"--with-rulings"})["pooled_auc"].toDouble(), 5.5 / 9, 1e-15);
    }

    void failsWithACause() {
        const testing::Outcome late =
            evaluate({"--predictions", writePredictions("ms.csv", "a_1,1000,3000,1\n"), "--store", "x"});
        QCOMPARE(late.exitCode, 1);
        DROLL_CONTAINS(late.err, "times are seconds");
        DROLL_CONTAINS(evaluate({}).err, "no stored predictions");
        DROLL_CONTAINS(evaluate({"--predictions", good_, "--task", "arousal"}).err, "humor, direction, sentiment");
        QCOMPARE(evaluate({"--store", "x"}).exitCode, 2);
        QCOMPARE(evaluate({"--predictions", good_, "--recipe", "continuous"}).exitCode, 2);
    }
};

DROLL_TEST(EvaluateCommandTest);

} // namespace droll

#include "evaluate_command_test.moc"
