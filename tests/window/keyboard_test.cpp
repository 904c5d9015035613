#include "tests/support/test_video.h"
#include "tests/window/desktop.h"
#include "ui/annotate/annotate_page.h"
#include "ui/figures/chart_view.h"
#include "ui/timeline/timeline.h"
#include "ui/widgets/data_table.h"

#include <QDoubleSpinBox>
#include <QMenuBar>

#define SDL_MAIN_HANDLED
#include <SDL.h>

using namespace std::chrono_literals;

namespace droll {

using namespace testing;

/// What the mouse does, with keys alone.
class KeyboardTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Desktop> desktop_;

    void keys(std::initializer_list<Qt::Key> sequence, Qt::KeyboardModifiers modifiers = {}) {
        for (const Qt::Key key : sequence) {
            desktop_->key(key, modifiers);
        }
    }

    void tabTo(const QWidget* target) {
        for (int presses = 0; presses < 100 && !target->hasFocus(); ++presses) {
            keys({Qt::Key_Tab});
        }
        QVERIFY(target->hasFocus());
    }

    /// Presses the underlined letter of an entry of the open menu.
    static void pick(const QString& entry) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY2(menu != nullptr, qPrintable(entry));
        const QList<QAction*> actions = menu->actions();
        const auto found =
            std::ranges::find(actions, entry, [](const QAction* own) { return own->text().remove('&'); });
        QVERIFY2(found != actions.end() && (*found)->text().contains('&'), qPrintable(entry));
        QTest::keyClick(menu, (*found)->text().section('&', 1).front().toLatin1());
    }

    static QString heardOf(QWidget* widget) {
        return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Description);
    }

private slots:
    void init() {
        desktop_ = std::make_unique<Desktop>();
        writeDarma(desktop_->at("ratings/r1/coach_a.csv"), "....++++............----................");
        writeDarma(desktop_->at("ratings/r2/coach_a.csv"), "....++++................................");
        writeDarma(desktop_->at("ratings/r3/coach_a.csv"), "....++++....................????........");
        drollText({"new", desktop_->at("s.droll")});
        drollText({"import", desktop_->at("s.droll"), desktop_->at("ratings")});
        desktop_->open(desktop_->at("s.droll"));
    }

    void cleanup() { desktop_.reset(); }

    void theRailIsWalkedPastPagesThatTakeTheFocus() {
        keys({Qt::Key_2}, Qt::ControlModifier);
        keys({Qt::Key_F6, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down});
        QCOMPARE(desktop_->window.page(), Page::Review);
        QVERIFY(desktop_->find<Rail>("rail")->hasFocus());
        keys({Qt::Key_Return});
        QCOMPARE(desktop_->shown<QWidget>("focusRing")->parent(), desktop_->shown<Timeline>());
    }

    void theTimelineZoomsPansSelectsAndIsReadOut() {
        keys({Qt::Key_5}, Qt::ControlModifier);
        auto* timeline = desktop_->shown<Timeline>();
        keys({Qt::Key_Plus, Qt::Key_PageDown});
        QVERIFY(timeline->range() == (TimeRange{5s, 15s}));
        keys({Qt::Key_Right, Qt::Key_Right}, Qt::ShiftModifier);
        keys({Qt::Key_I, Qt::Key_Down, Qt::Key_Down});
        QVERIFY(timeline->selection() == (TimeRange{10s, 12s}));
        DROLL_CONTAINS(heardOf(timeline), "r3: ");
        DROLL_CONTAINS(heardOf(timeline), "Selected: 00:10.0 to 00:12.0");
        const QString second = timeline->shownTrackIds()[1];
        keys({Qt::Key_Up}, Qt::ControlModifier);
        QCOMPARE(timeline->shownTrackIds()[0], second);
    }

    void aControlThatTabHasReachedKeepsItsKeys() {
        keys({Qt::Key_5}, Qt::ControlModifier);
        auto* tabs = desktop_->shown<QTabBar>();
        tabTo(tabs);
        keys({Qt::Key_Right});
        QCOMPARE(tabs->currentIndex(), 1);
        QCOMPARE(desktop_->document().playhead(), Time::zero());
        tabTo(desktop_->shown<QPushButton>("reviewPlay"));
        keys({Qt::Key_Return});
        DROLL_AWAIT(desktop_->document().playhead() > Time::zero());
    }

    void aHeatMapsCellIsReadOutAndHasItsMenu() {
        keys({Qt::Key_6}, Qt::ControlModifier);
        auto* map = desktop_->shown<ChartView>();
        tabTo(map);
        keys({Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Left});
        DROLL_CONTAINS(heardOf(map), "coach · r2\n0.");
        keys({Qt::Key_F10}, Qt::ShiftModifier);
        pick("Exclude r2…");
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Reason");
    }

    void aTableIsSortedFromItsMenu() {
        keys({Qt::Key_2, Qt::Key_PageDown}, Qt::ControlModifier);
        auto* table = desktop_->shown<DataTable>("team");
        tabTo(table);
        for (const char* first : {"r3", "r1"}) {
            keys({Qt::Key_F10}, Qt::ShiftModifier);
            pick("Sort by");
            pick("Done");
            QCOMPARE(table->model()->index(0, 0).data().toString(), first);
        }
    }

    void noTwoEntriesOfAMenuShareALetter() {
        for (const QAction* title : desktop_->window.menuBar()->actions()) {
            title->menu()->popup({});
            QSet<QKeySequence> letters;
            for (const QAction* action : title->menu()->actions()) {
                const QKeySequence letter = QKeySequence::mnemonic(action->text());
                QVERIFY2(action->isSeparator() || (action->text().count('&') == 1 && !letters.contains(letter)),
                         qPrintable(action->text()));
                letters.insert(letter);
            }
            title->menu()->hide();
            QVERIFY(!title->menu()->actions().front()->text().contains('&'));
        }
    }

    void aGermanNumberBoxTakesAPoint() {
        QDoubleSpinBox box;
        box.setLocale(QLocale::German);
        box.selectAll();
        QTest::keyClicks(&box, "0.5\r");
        QCOMPARE(box.value(), 0.5);
    }

    void aRaterSetsFindsAndRemovesMarksAndTheScreenStaysAwake() {
        desktop_->open(writeTestVideo(desktop_->at("coach_b.mp4"), {.duration = 30s, .settings = {.size = {64, 36}}}));
        keys({Qt::Key_3}, Qt::ControlModifier);
        QTest::keyClicks(desktop_->shown<QLineEdit>("raterName"), "r4\r");
        Booth& booth = desktop_->shown<AnnotatePage>()->booth();
        keys({Qt::Key_N});
        DROLL_AWAIT(booth.sitting() != nullptr);
        keys({Qt::Key_PageDown, Qt::Key_M, Qt::Key_PageDown, Qt::Key_M});
        DROLL_AWAIT(desktop_->study().marks.size() == 2);
        keys({Qt::Key_Comma, Qt::Key_M});
        DROLL_AWAIT(desktop_->study().marks.size() == 1);
        DROLL_NEAR(toSeconds(desktop_->study().marks[0].time), 10, 0.2);

        QVERIFY(SDL_IsScreenSaverEnabled());
        keys({Qt::Key_Space});
        DROLL_AWAIT(!SDL_IsScreenSaverEnabled());
        keys({Qt::Key_5, Qt::Key_PageDown}, Qt::ControlModifier);
        QVERIFY(SDL_IsScreenSaverEnabled());

        keys({Qt::Key_Tab, Qt::Key_Down});
        keys({Qt::Key_F10}, Qt::ShiftModifier);
        pick("Remove");
        DROLL_AWAIT(desktop_->study().marks.empty());
    }
};

DROLL_TEST(KeyboardTest);

} // namespace droll

#include "keyboard_test.moc"
