#include "core/analysis/intervals.h"
#include "core/model/text.h"
#include "core/storage/load.h"
#include "core/storage/stored_models.h"
#include "core/tasks/snapshots.h"
#include "tests/agreement/study_on_disk.h"
#include "tests/support/testing.h"
#include "ui/report/report.h"

#include <QRegularExpression>

using namespace std::chrono_literals;

namespace droll {

class ReportTest : public QObject {
    Q_OBJECT

    using Design = testing::RatedStudy;

    std::unique_ptr<QTemporaryDir> folder_;

    [[nodiscard]] QString stored(const Study& study) const {
        return testing::storeStudy(study, folder_->filePath("study.droll"));
    }

    [[nodiscard]] QString htmlReport(ReportRequest request) const {
        request.path = folder_->filePath("report.html");
        writeReport(request);
        return QString(testing::readFile(request.path)).replace(QRegularExpression("base64,[^\"]{100,}+"), "PICTURE");
    }

    static GoldStandard storedGold(const QString& path) {
        const Study study = loadStudy(StudyFile::open(path, Access::Read));
        return computeGoldStandard(study, study.recipe);
    }

private slots:
    void init() { folder_ = std::make_unique<QTemporaryDir>(); }

    void tellsThisStudysNumbers() {
        Study study = Design{.raters = 10}.make(1);
        study.recipe.exclusions = {{"rater10", {}, "left early"}};
        study.notes = {{"a", "coach01_01", {10s, 14s}, "a pun", Ruling{true}}, {"b", "coach01_01", {20s, 22s}, "hm"}};
        const QString path = stored(study);
        const QString html = htmlReport({path, {}});
        const GoldStandard gold = storedGold(path);
        const Estimate alpha = estimateAlphas(gold, Resampling(gold, gold.panel.all()))[0];
        DROLL_CONTAINS(html, "alpha was " + coefficientText(alpha.value.value) + " (" + alpha.interval.text() + ')');
        DROLL_CONTAINS(html, QString(", %1 (").arg(summarise(gold).styled()));
        for (const char* part : {"raters: 9; videos: 8; subjects: 2", "at least 3 of 6 voters", "is simulated",
                                 "left early", "Rulings: 1", "a pun", "draws of the 8 videos"}) {
            DROLL_CONTAINS(html, part);
        }
        QCOMPARE(html.count("<img"), 8);
        QCOMPARE(html.count("src=\"data:image/png;PICTURE\""), 8);
        QVERIFY(!html.contains("href") && !html.contains("url("));
    }

    void describesOnlyWhatTheRecipeDid() {
        const QString path = stored(Design{.dense = true}.make(2));
        const QString plain = htmlReport({path, {}});
        DROLL_CONTAINS(plain, "ICC(A,k) of 0.8");
        QVERIFY(!plain.contains("voters") && !plain.contains("smoothed") && !plain.contains("clamped"));
        Recipe recipe = Recipe::standardAligned(false);
        recipe.smoothing = 1.5;
        const QString aligned = htmlReport({path, {}, recipe});
        DROLL_CONTAINS(aligned, "moving average of 1.5 s");
        DROLL_CONTAINS(aligned, "reaction lag was estimated");
    }

    void namesAndNotesStayText() {
        Study study = Design{.videos = 2}.make(3);
        for (Take& take : study.takes) {
            take.rater = take.rater == "rater01" ? "<b>%1" : take.rater.replace("rater02", "=1+1");
        }
        study.recipe.exclusions = {{"rater03", {}, "<script>"}};
        study.notes = {{"a", "coach01_01", {1s, 2s}, R"(a,"b" <img src="0")"}};
        const QString html = htmlReport({stored(study), {}});
        for (const char* part :
             {">&lt;b&gt;%1<", ">=1+1<", "&lt;script&gt;", "a,&quot;b&quot; &lt;img src=&quot;0&quot;"}) {
            DROLL_CONTAINS(html, part);
        }
        QVERIFY(!html.contains("<b>") && !html.contains("<script"));
    }

    void scoresEachStoredModel() {
        const QString path = stored(Design{}.make(4));
        const GoldStandard gold = storedGold(path);
        StudyFile file = StudyFile::open(path, Access::Write);
        for (const double sign : {1, -1}) {
            Predictions model{sign > 0 ? "oracle" : "contrary", "humor"};
            for (std::size_t video = 0; video < gold.votes.size(); ++video) {
                for (const Window& window : gold.votes[video].windows) {
                    model.videos[gold.panel.videos[video].name].push_back({window.time, sign * window.humor});
                }
            }
            putPredictions(file, model);
        }
        const QString html = htmlReport({path, {}});
        DROLL_CONTAINS(html.section("Scores of oracle on humor", 1).section("</table>", 0, 0),
                       "coach02</td><td align=\"right\">1.000");
        DROLL_CONTAINS(html.section("contrary minus oracle", 1), "coach01</td><td align=\"right\">-1.000");
    }

    void namesItsSnapshotAndWhetherTheStudyMovedOn() {
        const QString path = stored(Design{.videos = 2}.make(7));
        StudyFile file = StudyFile::open(path, Access::Write);
        freezeGold(file, "paper", storedGold(path), loadStudy(file));
        DROLL_CONTAINS(htmlReport({path, {}, {}, "paper"}), "has not moved on");
        Trace trace;
        trace.append({0s, 60s}, {0.5, 0.5});
        putImportedTrace(file, "coach01_01", "rater06", trace, "simulated");
        const QString html = htmlReport({path, {}, {}, "paper"});
        DROLL_CONTAINS(html, "has moved on since the snapshot “paper”");
        DROLL_CONTAINS(html, "raters: 5;");
        DROLL_CONTAINS(htmlReport({path, {}}), "raters: 6;");
    }

    void writesPagesOfPdfAlsoForOneRater() {
        const QString path = folder_->filePath("report.PDF");
        const Warnings warnings = writeReport({stored(Design{.raters = 1}.make(5)), path});
        DROLL_CONTAINS(warnings.at(0).cause, "only one rater");
        const QByteArray pdf = testing::readFile(path);
        QVERIFY(pdf.count("/Type /Page\n") > 1);
        QVERIFY(!pdf.contains("/Subtype /Image"));
    }

    void failureLeavesTheOldFile() {
        const QString path = testing::writeFile(folder_->filePath("report.html"), "old");
        const QString study = stored(Design{}.make(6));
        std::stop_source stop;
        const Job cancelledLate{stop.get_token(), [&](const QString& step, double) {
                                    if (step.startsWith("Drawing")) {
                                        stop.request_stop();
                                    }
                                }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeReport({study, path}, cancelledLate));
        DROLL_CONTAINS(testing::errorOf([&] {
                           writeReport({folder_->filePath("absent.droll"), path});
                       }),
                       "absent.droll");
        QCOMPARE(testing::readFile(path), "old");
    }
};

DROLL_TEST(ReportTest);

} // namespace droll

#include "report_test.moc"
