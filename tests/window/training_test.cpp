#include "core/runs/training_run.h"
#include "core/storage/edits.h"
#include "tests/support/simulated_package.h"
#include "tests/support/test_video.h"
#include "tests/window/learning_desktop.h"
#include "ui/annotate/annotate_page.h"
#include "ui/training/learning_curves.h"

#include <csignal>

using namespace std::chrono_literals;

namespace droll {

using namespace testing;

/// The Training tab with the real droll-learn, on a small study with planted signals.
class TrainingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<LearningDesktop> desktop_;

    /// The living processes that have locked a job of the study's runs.
    [[nodiscard]] QList<pid_t> workers() const {
        QList<pid_t> ids;
        for (QDirIterator locks(runsFolderOf(desktop_->at("s.droll")), {"*.lock"}, QDir::Files,
                                QDirIterator::Subdirectories);
             locks.hasNext();) {
            qint64 id = 0;
            if (QLockFile(locks.next()).getLockInfo(&id, nullptr, nullptr) && kill(static_cast<pid_t>(id), 0) == 0 &&
                !ids.contains(id)) {
                ids.append(static_cast<pid_t>(id));
            }
        }
        return ids;
    }

    void type(const std::map<QString, QString>& settings) {
        for (const auto& [name, value] : settings) {
            desktop_->named<QLineEdit>(name).setText(value);
        }
    }

    [[nodiscard]] bool showsEpochs() const {
        const std::vector<LearningCurves::Run>& runs = desktop_->window.findChild<LearningCurves*>()->runs();
        return !runs.empty() && !runs.front().epochs.empty();
    }

    void startEndlessRun() {
        type({{"Seeds", "100"}, {"Epochs", "10000"}, {"Patience", "10000"}});
        desktop_->click("Train");
        DROLL_AWAIT(showsEpochs());
        DROLL_AWAIT(desktop_->table("Runs").contains("training: 0 of 300"));
    }

    void train() {
        desktop_->click("Train");
        QCOMPARE(desktop_->finishWork(), "");
        DROLL_AWAIT(desktop_->table("Runs").section('\n', 0, 0).contains("|finished|"));
    }

private slots:
    void init() {
        desktop_ = std::make_unique<LearningDesktop>();
        desktop_->open(writeSimulatedStudy(desktop_->at("s.droll"), {.subjects = 3, .strength = 2}));
        desktop_->openTab("Training");
        DROLL_AWAIT(desktop_->named<QComboBox>("Features").count() == 3);
        type(
            {{"Seeds", "1"}, {"Epochs", "6"}, {"Width", "16"}, {"Learning rate", "0.01"}, {"Name of the run", "<b>a"}});
    }
    void cleanup() { desktop_.reset(); }

    void heldOutPredictionsReachTheScoresAndTheTimeline() {
        train();
        DROLL_AWAIT(showsEpochs());
        const double mean = *desktop_->named<DataTable>("Runs").table().rows[0][3].number;
        QVERIFY(mean > 0.7);
        desktop_->click("Show its scores");
        DROLL_AWAIT(desktop_->table("Scores by subject").contains("coach03"));
        DROLL_CONTAINS(desktop_->table("Scores by subject"), coefficientText(mean));
        desktop_->goTo(Page::Review);
        DROLL_AWAIT(desktop_->showsTrack("model/<b>a/humor"));
    }

    void runsAreComparedByWhatDiffersAndRemoved() {
        train();
        type({{"Width", "8"}, {"Name of the run", "b"}});
        train();
        DROLL_AWAIT(desktop_->table("Runs").count("|finished|") == 2);
        desktop_->named<DataTable>("Runs").selectAll();
        QVERIFY(desktop_->table("Runs side by side").startsWith("Model|gru|gru\nWidth|8|16\nMean AUC|0."));
        QCOMPARE(desktop_->window.findChild<LearningCurves*>()->runs().size(), 2);

        desktop_->named<DataTable>("Runs").selectRow(1);
        desktop_->click("Remove");
        desktop_->click("Remove it");
        DROLL_AWAIT(desktop_->table("Runs").count('\n') == 1 && desktop_->window.models().models().size() == 1);
        QCOMPARE(listRuns(desktop_->at("s.runs")).at(0).name, "b");
    }

    void aSavedModelIsAppliedToAnotherStudy() {
        train();
        desktop_->click("Save the model…");
        desktop_->answer(desktop_->at("saved"));
        QCOMPARE(desktop_->finishWork(), "");
        desktop_->open(writeSimulatedStudy(desktop_->at("other.droll"), {.subjects = 2}));
        desktop_->openTab("Training");
        desktop_->click("Apply a saved model…");
        desktop_->answer(desktop_->at("s.droll"));
        DROLL_CONTAINS(desktop_->finishWork(), "Applying s.droll has stopped.");
        desktop_->click("Apply a saved model…");
        desktop_->answer(desktop_->at("saved.model"));
        std::ignore = desktop_->finishWork();
        const ModelSet::Model* applied = desktop_->window.models().find("saved (applied)", "humor");
        QVERIFY2(applied != nullptr, qPrintable(desktop_->banner("learnBanner")));
        QCOMPARE(applied->matching->share(), 1.0);
    }

    void aSettingThatCannotBeStartsNothing() {
        type({{"Epochs", "many"}});
        desktop_->click("Train");
        DROLL_CONTAINS(desktop_->shown<Banner>()->text(), "“many” is no value");
        QVERIFY(!desktop_->window.learner().busy());
    }

    void editsGoOnWhileItTrainsAndACancelledRunResumes() {
        startEndlessRun();
        desktop_->document().change("rater", [](StudyFile& file) { putRater(file, "rater09"); });
        desktop_->settle();
        QVERIFY(desktop_->study().raters.contains("rater09") && desktop_->window.learner().busy());

        desktop_->find<QPushButton>("cancelLearning")->click();
        DROLL_CONTAINS(desktop_->finishWork(), "was cancelled");
        QVERIFY(workers().isEmpty());
        DROLL_AWAIT(desktop_->table("Runs").contains("unfinished: 0 of 300"));
        desktop_->find<Banner>("learnBanner")->hide();
        desktop_->click("Resume");
        DROLL_AWAIT(desktop_->table("Runs").contains("training: 0 of 300"));
        QCOMPARE(desktop_->table("Runs").count('\n'), 1);
        DROLL_AWAIT(!workers().isEmpty());

        desktop_->open(writeSimulatedStudy(desktop_->at("other.droll"), {.subjects = 1}));
        QVERIFY(!desktop_->window.learner().busy());
        DROLL_AWAIT(workers().isEmpty());
    }

    void aKilledWorkerIsReportedAndClosingEndsTheNext() {
        startEndlessRun();
        QCOMPARE(workers().size(), 1);
        QCOMPARE(kill(workers().first(), SIGKILL), 0);
        DROLL_CONTAINS(desktop_->finishWork(), "was killed or crashed");
        StudyFile::open(desktop_->at("s.droll"), Access::Read).verify();
        desktop_->click("Try again");
        DROLL_AWAIT(!workers().isEmpty());
        QCOMPARE(desktop_->banner("learnBanner"), "");
        desktop_->window.close();
        DROLL_AWAIT(workers().isEmpty());
    }

    void aRecordingHoldsTheWorkBack() {
        desktop_->open(
            writeTestVideo(desktop_->at("coach01_03.mp4"), {.duration = 60s, .settings = {.size = {64, 36}}}));
        desktop_->document().change("whole", [](StudyFile& file) {
            editVideos(file, {"coach01_03"}, [](Video& video) { video.withoutClips = WithoutClips::LeaveOut; });
        });
        desktop_->settle();
        startEndlessRun();
        desktop_->goTo(Page::Annotate);
        QTest::keyClicks(desktop_->shown<QLineEdit>("raterName"), "rater09\r");
        Booth& booth = desktop_->shown<AnnotatePage>()->booth();
        booth.openVideo("coach01_03");
        DROLL_AWAIT(booth.sitting() != nullptr);
        booth.player().play();
        DROLL_AWAIT(workers().isEmpty());
        QVERIFY(desktop_->window.learner().busy());
        QCOMPARE(desktop_->banner("learnBanner"), "");
        desktop_->goTo(Page::Models);
        DROLL_AWAIT(!workers().isEmpty());
    }

    void aGuessedGroupingIsConfirmedInPlace() {
        desktop_->document().change("guess", [names = desktop_->study().videoNames()](StudyFile& file) {
            editVideos(file, names, [](Video& video) {
                video.subject = video.name;
                video.subjectGuessed = true;
            });
        });
        desktop_->settle();
        desktop_->click("Train");
        DROLL_CONTAINS(desktop_->banner("modelsBanner"), "Subjects: coach01_01, coach01_02");
        QVERIFY(!desktop_->window.learner().busy());
        desktop_->click("They are right");
        DROLL_AWAIT(desktop_->window.models().find("<b>a", "humor") != nullptr);
    }

    void theTimeLeftFollowsTheLatestPace() {
        TimeLeft left;
        left.note(0s, 0);
        left.note(1ms, 0.5);
        QVERIFY(!left.estimate());
        left.note(10s + 1ms, 0.75);
        QVERIFY(left.estimate() == Time(10s));
        left.note(11s, 0.1);
        QVERIFY(!left.estimate());
    }
};

DROLL_TEST(TrainingTest);

} // namespace droll

#include "training_test.moc"

#include <QDirIterator>
#include <QLockFile>
