#include "tests/support/test_video.h"
#include "tests/window/desktop.h"
#include "ui/timeline/timeline.h"
#include "ui/widgets/data_table.h"

#include <QAbstractItemModelTester>
#include <QThread>

using namespace std::chrono_literals;

namespace droll {

using namespace testing;

/// The researcher's pages, on three raters who agree on a joke at 2 s and split over one at 10 s.
class WorkbenchTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Desktop> desktop_;

    [[nodiscard]] QList<QStringList> goldRows() const {
        return cellsOf(drollText({"gold", desktop_->at("s.droll"), "-o", "-"}));
    }

    static void drag(QWidget* widget, QPoint from, QPoint to) {
        QTest::mousePress(widget, Qt::LeftButton, {}, from);
        QTest::mouseMove(widget, to);
        QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
    }

    Timeline* select(TimeRange span) {
        desktop_->goTo(Page::Review);
        auto* timeline = desktop_->shown<Timeline>();
        timeline->replot();
        drag(timeline, timeline->positionOf("gold", span.start), timeline->positionOf("gold", span.end));
        return timeline;
    }

    void openTab(const QString& title) {
        auto* tabs = desktop_->shown<QTabBar>();
        for (int index = 0; index < tabs->count(); ++index) {
            if (tabs->tabText(index) == title) {
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
            }
        }
        QCOMPARE(tabs->tabText(tabs->currentIndex()), title);
    }

private slots:
    void init() {
        desktop_ = std::make_unique<Desktop>();
        writeDarma(desktop_->at("ratings/r1/coach_a.csv"), "....++++............----................");
        writeDarma(desktop_->at("ratings/r2/coach_a.csv"), "....++++................................");
        writeDarma(desktop_->at("ratings/<b>=1+1/coach_a.csv"), "....++++....................????........");
        drollText({"new", desktop_->at("s.droll")});
        drollText({"import", desktop_->at("s.droll"), desktop_->at("ratings")});
        desktop_->open(desktop_->at("s.droll"));
    }

    void cleanup() { desktop_.reset(); }

    void theStudyPageShowsCoverageAndSavesItAsText() {
        auto* table = desktop_->shown<DataTable>("coverage");
        const QAbstractItemModelTester tester(table->model(), QAbstractItemModelTester::FailureReportingMode::QtTest);
        table->sortByColumn(5, Qt::DescendingOrder);
        QCOMPARE(table->table().rows[0][5].text, "90 %");
        table->askSaveCsv();
        desktop_->answer(desktop_->at("coverage.csv"));
        QCOMPARE(readFile(desktop_->at("coverage.csv")),
                 "Video,Subject,Length,Clips,Media,<b>=1+1,r1,r2\ncoach_a,coach,20,0,none,0.9,1,1\n");
    }

    void theTimelineShowsStylesSeeksAndZooms() {
        Timeline* timeline = select({6s, 6s});
        DROLL_NEAR(toSeconds(desktop_->document().playhead()), 6, 0.05);
        const QImage picture = timeline->grab().toImage();
        const auto colourAt = [&](Time time) {
            return picture.pixelColor(timeline->positionOf("gold", time) - QPoint(0, 10));
        };
        QCOMPARE(colourAt(2200ms), styleColour(Style::UpperRight));
        QVERIFY(colourAt(11s) != styleColour(Style::LowerLeft));
        desktop_->key(Qt::Key_Right);
        desktop_->key(Qt::Key_Right, Qt::ShiftModifier);
        DROLL_NEAR(toSeconds(desktop_->document().playhead()), 11.25, 0.26);

        const QPoint pointer = timeline->positionOf("gold", 15s);
        QWheelEvent wheel(pointer, timeline->mapToGlobal(pointer), {}, {0, 360}, {}, Qt::ControlModifier,
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(timeline, &wheel);
        QVERIFY(timeline->range().length() < 10s);
        DROLL_NEAR(timeline->positionOf("gold", 15s).x(), pointer.x(), 2);
    }

    void tracksCanBeHiddenAndMoved() {
        Timeline* timeline = select({});
        drag(timeline, {20, timeline->positionOf("gold", {}).y()}, {20, timeline->positionOf("overview", {}).y()});
        QMenu menu;
        timeline->fillTrackMenu(menu);
        menu.actions()[1]->trigger();
        QCOMPARE(timeline->shownTrackIds(), (QStringList{"gold", "overview", "y", "x", "disagreement"}));
        for (const auto& [format, start] : {std::pair("png", "\x89PNG"), {"svg", "<?xml"}, {"pdf", "%PDF"}}) {
            timeline->save(desktop_->at("timeline.") + format);
            QVERIFY(readFile(desktop_->at("timeline.") + format).startsWith(start));
        }
    }

    void aDisputedMomentPlaysInALoop() {
        drollText({"add", desktop_->at("s.droll"), writeTestVideo(desktop_->at("coach_a.mp4"), {.duration = 20s})});
        desktop_->document().reload();
        desktop_->goTo(Page::Review);
        auto* disputes = desktop_->shown<DataTable>("disputes");
        DROLL_AWAIT(disputes->table().rows.size() == 1);
        QCOMPARE(disputes->table().rows[0][2].text, "1 of 3");
        QTest::mouseClick(disputes->viewport(), Qt::LeftButton, {}, {10, 10});
        DROLL_AWAIT(desktop_->document().playhead() > 12s);
        DROLL_AWAIT(desktop_->document().playhead() < 9s);
        QCOMPARE(desktop_->shown<Timeline>()->selection(), (TimeRange{9s, 13s}));
        QVERIFY(desktop_->shown<Timeline>()->shownTrackIds().contains("thumbnails"));
    }

    void aRulingIsMarkedInExportsStaysOutOfAgreementAndCanBeUndone() {
        const QList<QStringList> before = goldRows();
        const QString agreement = drollText({"agreement", desktop_->at("s.droll"), "--json"});
        select({10200ms, 11800ms});
        desktop_->click("Note or rule…");
        desktop_->shown<QDialog>()->findChild<QComboBox*>()->setCurrentText("aggressive");
        desktop_->click("Save");
        desktop_->settle();
        const QList<QStringList> ruled = goldRows();
        QCOMPARE(ruled[0].last(), "ruled");
        QCOMPARE(ruled[10], before[10] + QStringList{"0"});
        QCOMPARE(ruled[11].mid(2).join(','), "10,12,1,-0.333333333,0.333333333,aggressive,1,3,1");
        QCOMPARE(drollText({"agreement", desktop_->at("s.droll"), "--json"}), agreement);
        desktop_->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(goldRows(), before);
    }

    void clipsAreEditedOnTheTimeline() {
        const auto clips = [&] { return desktop_->study().videos[0].clips; };
        select({1100ms, 14900ms});
        desktop_->choose("Make the selection a clip");
        Timeline* timeline = select({6s, 8s});
        desktop_->choose("Cut the selection out of the clips");
        desktop_->settle();
        QCOMPARE(clips(), (std::vector<TimeRange>{{1s, 6s}, {8s, 15s}}));
        drag(timeline, timeline->positionOf("clips", 6s), timeline->positionOf("clips", 12s));
        desktop_->settle();
        QCOMPARE(clips(), (std::vector<TimeRange>{{1s, 8s}, {8s, 15s}}));
    }

    void aDraggedValueShowsItsEffectAndIsStoredOnRelease() {
        desktop_->goTo(Page::Gold);
        DROLL_AWAIT(desktop_->shown<QLabel>("changes")->text() == "Nothing changes.");
        auto* share = desktop_->shown<QSlider>("vote_share");
        desktop_->shown<QSlider>("fewest_votes")->setValue(1);
        desktop_->settle();
        share->setSliderDown(true);
        share->setValue(4);
        DROLL_AWAIT(desktop_->shown<QLabel>("changes")->text().contains("Gains humor: 3"));
        QCOMPARE(desktop_->study().recipe.voteShare, 0.5);
        share->setSliderDown(false);
        desktop_->settle();
        QCOMPARE(desktop_->study().recipe.voteShare, 0.2);
        desktop_->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(share->value(), 10);
    }

    void editsBehindLongWorkOutlastCancelAndAreUndoneInOrder() {
        desktop_->goTo(Page::Gold);
        auto* threshold = desktop_->shown<QSlider>("threshold");
        const auto workUntilCancelled = [&] {
            desktop_->document().work([](const Job& job) -> Worker::Delivery {
                for (;; QThread::msleep(1)) {
                    job.checkCancelled();
                }
            });
        };
        workUntilCancelled();
        threshold->setValue(8);
        desktop_->click("Cancel");
        desktop_->settle();
        QCOMPARE(desktop_->study().recipe.threshold, 0.08);

        workUntilCancelled();
        threshold->setValue(9);
        QTest::keyClick(desktop_->window.windowHandle(), Qt::Key_Z, Qt::ControlModifier);
        desktop_->click("Cancel");
        desktop_->settle();
        QCOMPARE(desktop_->study().recipe.threshold, 0.08);
        desktop_->key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(desktop_->study().recipe.threshold, 0.09);

        QWheelEvent wheel({5, 5}, threshold->mapToGlobal(QPoint(5, 5)), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(threshold, &wheel);
        QCOMPARE(threshold->value(), 9);
    }

    void aSnapshotSaysWhenRatingsHaveMovedOn() {
        desktop_->goTo(Page::Gold);
        openTab("Recipes and snapshots");
        desktop_->click("Freeze this gold standard…");
        desktop_->answer<QInputDialog>("first");
        const TableData& snapshots = desktop_->shown<DataTable>("snapshots")->table();
        DROLL_AWAIT(snapshots.rows.size() == 1 && snapshots.rows[0][3].text == "The study is unchanged.");
        drollText({"import", desktop_->at("s.droll"), writeDarma(desktop_->at("late/r4/coach_a.csv"), "+...")});
        desktop_->document().reload();
        DROLL_AWAIT(snapshots.rows[0][3].text.contains("coach_a"));
    }

    void theSchemeAndTheSittingsAreSavedAsTheyAreTyped() {
        openTab("Scheme");
        auto* rate = desktop_->shown<QDoubleSpinBox>();
        rate->selectAll();
        QTest::keyClicks(rate, "4\r");
        desktop_->settle();
        QCOMPARE(desktop_->study().takes[1].frames->size(), 80U);
        openTab("Sittings");
        QTest::keyClicks(desktop_->shown<QPlainTextEdit>(), "Rate <b>humor</b>.");
        desktop_->goTo(Page::Review);
        QCOMPARE(desktop_->study().protocol.instructions, "Rate <b>humor</b>.");
    }

    void aSharedComputerOffersOnlyTheRatersPages() {
        desktop_->choose("Raters only, for a shared computer");
        desktop_->key(Qt::Key_5, Qt::ControlModifier);
        QCOMPARE(desktop_->window.page(), Page::Annotate);
        desktop_->choose("Raters only, for a shared computer");
        desktop_->key(Qt::Key_5, Qt::ControlModifier);
        QCOMPARE(desktop_->window.page(), Page::Review);
    }

    void aPackOpensStraightIntoAnnotateAndMergesBack() {
        openTab("Raters");
        desktop_->click("Add a rater…");
        desktop_->answer<QInputDialog>("r4");
        desktop_->choose("Without the media…");
        desktop_->answer(desktop_->folder.path());
        desktop_->open(desktop_->at("s-r4"));
        QCOMPARE(desktop_->window.page(), Page::Annotate);
        QVERIFY(desktop_->study().takes.empty());
        desktop_->window.showPage(Page::Review);
        QCOMPARE(desktop_->window.page(), Page::Annotate);

        const QString pack = desktop_->document().path();
        drollText({"import", pack, writeDarma(desktop_->at("home/r4/coach_a.csv"), "+...")});
        desktop_->open(desktop_->at("s.droll"));
        desktop_->click("Merge packs…");
        desktop_->answer(pack);
        QCOMPARE(desktop_->shown<DataTable>("team")->table().rows[3][1].text, "10 %");
    }
};

DROLL_TEST(WorkbenchTest);

} // namespace droll

#include "workbench_test.moc"
