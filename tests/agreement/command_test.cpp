#include "tests/agreement/study_on_disk.h"
#include "tests/support/testing.h"

namespace droll {

class AgreementCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString study_;

    [[nodiscard]] QJsonValue json(const QStringList& flags) const {
        return QJsonDocument::fromJson(
                   testing::runDroll(QStringList{"agreement", study_, "--json"} + flags).out.toUtf8())
            .object();
    }

private slots:
    void initTestCase() {
        Study study = testing::RatedStudy{}.make(1);
        testing::plant(study, "rater02", {}, [](Point& point, double) { point[1] = -point[1]; });
        study_ = testing::storeStudy(study, folder_.filePath("study.droll"));
    }

    void theQuickCallHasOnlyTheAlphasIntervals() {
        const QJsonValue quick = json({});
        QVERIFY(quick["alpha_interval"]["humor"][0].toDouble() < quick["alpha"]["humor"].toDouble());
        QVERIFY(quick["alpha_interval"]["humor"][1].toDouble() > quick["alpha"]["humor"].toDouble());
        QCOMPARE(quick["lags"].toObject().size(), 5);
        QVERIFY(quick["diagnostics"].isUndefined());
        QCOMPARE(json({"--recipe", "aligned"})["lags"].toObject().size(), 5);
    }

    void diagnosticsAddFieldsAndChangeNone() {
        QJsonObject full = json({"--diagnostics"}).toObject();
        const QJsonValue found = full.take("diagnostics");
        QCOMPARE(full["lags"].toObject().size(), 5);
        QCOMPARE(full, json({}).toObject());
        QCOMPARE(found["faults"][0]["kind"], "inverted_axis");
        QCOMPARE(found["faults"][0]["rater"], "rater02");
        DROLL_NEAR(found["without_rater"]["rater02"]["sentiment"]["value"].toDouble(),
                   json({"--exclude", "rater02"})["alpha"]["sentiment"].toDouble(), 1e-12);
        QCOMPARE(found["by_video"]["coach01_01"]["humor"]["interval"].toArray().size(), 2);
    }

    void printsTheDiagnosticsAsTables() {
        const testing::Outcome outcome = testing::runDroll({"agreement", study_, "--diagnostics"});
        QCOMPARE(outcome.exitCode, 0);
        for (const char* part :
             {"draws of the 8 videos", "Alpha without each rater", "self-defeating", "Inverted axis"}) {
            DROLL_CONTAINS(outcome.out, part);
        }
    }
};

DROLL_TEST(AgreementCommandTest);

} // namespace droll

#include "command_test.moc"
