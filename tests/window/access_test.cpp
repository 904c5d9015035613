#include "app/commands/language.h"
#include "tests/support/test_video.h"
#include "tests/support/virtual_pad.h"
#include "tests/text/spoken_study.h"
#include "tests/window/audit.h"
#include "tests/window/desktop.h"
#include "ui/annotate/annotate_page.h"
#include "ui/text/influence_figure.h"
#include "ui/timeline/timeline.h"
#include "ui/transcript/transcript_dialogs.h"

#include <QProgressBar>
#include <QTranslator>

using namespace std::chrono_literals;

namespace droll {

using namespace testing;

/// Goes through every page, tab and dialog of the real window: with no study, an empty one, and one that has it all.
class AccessTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString full_ = folder_.filePath("full.droll");
    std::unique_ptr<Desktop> desktop_;
    std::function<QStringList(QWidget&)> check_;
    QStringList faults_;
    QSet<QString> seen_; ///< The classes of all that was checked.

    [[nodiscard]] bool isComputing() const {
        return std::ranges::any_of(visibleIn(desktop_->window), [](const QWidget* widget) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            return label != nullptr && (label->text() == Tr::tr("Computing") || label->text() == "…");
        });
    }

    void inspect(QWidget& window) {
        desktop_->settle();
        DROLL_AWAIT(!isComputing());
        desktop_->settle();
        for (const QString& fault : check_(window)) {
            faults_ << Rail::titleOf(desktop_->window.page()) + ", " + window.windowTitle() + ": " + fault;
        }
        for (const QWidget* widget : visibleIn(window)) {
            seen_.insert(QString(widget->metaObject()->className()).section("::", -1));
        }
    }

    /// The outermost first.
    [[nodiscard]] QList<QTabBar*> tabBars() const {
        QList<QTabBar*> bars = desktop_->window.findChildren<QTabBar*>();
        bars.removeIf([](const QTabBar* bar) { return !bar->isVisible(); });
        std::ranges::sort(bars, {}, [](const QTabBar* bar) { return bar->mapToGlobal(QPoint()).y(); });
        return bars;
    }

    /// With each choice of each tab bar that is not among those above it.
    void inspectTabs(const QList<QTabBar*>& above = {}) {
        inspect(desktop_->window);
        const QList<QTabBar*> bars = tabBars();
        for (qsizetype depth = bars.size() - 1; depth >= 0 && !above.contains(bars[depth]); --depth) {
            for (int index = 1; index < bars[depth]->count(); ++index) {
                if (bars[depth]->isTabVisible(index)) {
                    bars[depth]->setCurrentIndex(index);
                    inspectTabs(bars);
                }
            }
            bars[depth]->setCurrentIndex(0);
        }
    }

    void inspectPages() {
        for (int page = 0; page < pageCount; ++page) {
            desktop_->window.showPage(static_cast<Page>(page));
            if (desktop_->window.page() == static_cast<Page>(page)) {
                inspectTabs();
            }
        }
    }

    void inspectDialog() {
        auto* dialog = desktop_->shown<QDialog>();
        inspect(*dialog);
        dialog->reject();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void inspectDialogOfButton(Page page, int tab, const char* button) {
        desktop_->window.showPage(page);
        openTab(tab);
        desktop_->click(Tr::tr(button));
        inspectDialog();
    }

    void openTab(int index) { tabBars().front()->setCurrentIndex(index); }

    void inspectSitting() {
        desktop_->document().selectVideo("coach04_01");
        desktop_->window.showPage(Page::Annotate);
        // One who has taken the reaction test is not asked again.
        QTest::keyClicks(desktop_->shown<QLineEdit>("raterName"),
                         QString("rater%1\r").arg(10 + desktop_->study().raters.size()));
        inspect(desktop_->window);
        desktop_->click(Tr::tr("Continue"));
        inspect(desktop_->window);
        Booth& booth = desktop_->shown<AnnotatePage>()->booth();
        booth.storeReaction(300ms);
        booth.openVideo("coach04_01");
        DROLL_AWAIT(booth.sitting() != nullptr && desktop_->find<QWidget>("desk")->isVisible() &&
                    !desktop_->find<QLabel>("recordingState")->text().isEmpty());
        inspect(desktop_->window);
        booth.openVideo("coach01_01");
        DROLL_AWAIT(booth.videoProblem().has_value());
        inspect(desktop_->window);
    }

    void inspectDialogs() {
        inspectDialogOfButton(Page::Study, 1, "Add a rater…");
        inspectDialogOfButton(Page::Study, 1, "Assign videos…");
        inspectDialogOfButton(Page::Models, 0, "Fuse with other models…");
        inspectDialogOfButton(Page::Models, 2, "Extract…");
        desktop_->click(Tr::tr("Import…"));
        desktop_->answer(writeFile(desktop_->at("coach01_01.csv"), "start,end,a\n0,1,1\n"));
        inspectDialog();
        openTab(1);
        desktop_->shown<QAbstractButton>("moreSettings")->click();
        inspect(desktop_->window);
        openTab(3);
        DROLL_AWAIT(desktop_->window.findChild<InfluenceFigure*>()->isVisible());
        inspect(desktop_->window);

        desktop_->document().selectVideo("coach04_01");
        desktop_->window.showPage(Page::Review);
        desktop_->settle();
        desktop_->shown<Timeline>()->setSelection({1s, 2s});
        inspectDialogOfButton(Page::Review, 2, "Note or rule…");
        for (const char* entry : {"Transcribe…", "Correct the text and align it…", "Import ratings or clips…"}) {
            desktop_->choose(Tr::tr(entry));
            inspectDialog();
        }
        askTiers(desktop_->document(), &desktop_->window, {"words", "phones"}, {"words"}, {});
        inspectDialog();
    }

    void tour(const std::function<QStringList(QWidget&)>& check) {
        const VirtualPad pad;
        check_ = check;
        desktop_ = std::make_unique<Desktop>();
        desktop_->window.resize(smallestDesktop);
        desktop_->window.showPage(Page::Device);
        DROLL_AWAIT(desktop_->shown<QComboBox>("deviceChooser")->currentText() == pad.name());
        inspectPages();
        for (const char* entry : {"New study…", "New study from ratings…", "Keys"}) {
            desktop_->choose(Tr::tr(entry));
            inspectDialog();
        }
        drollText({"new", desktop_->at("empty.droll")});
        desktop_->open(desktop_->at("empty.droll"));
        inspectPages();
        desktop_->open(full_);
        inspectPages();
        inspectDialogs();
        inspectSitting();
        desktop_->choose(Tr::tr("Dark theme"));
        desktop_->settle();

        faults_.removeDuplicates();
        for (const QString& fault : faults_) {
            qWarning("%s", qPrintable(fault));
        }
        QVERIFY(faults_.isEmpty());
        for (const char* name : {"AxisMeters", "Briefing", "ChartView", "CoverageStrip", "CurveFigure",
                                 "GoldSummaryCard", "LearningCurves", "ReactionPanel", "ScoreFigure", "Timeline"}) {
            QVERIFY2(seen_.contains(name), name);
        }
    }

    /// WCAG's ratio.
    static double contrastOf(const QColor& a, const QColor& b) {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
                   0.0722 * linear(colour.blueF());
        };
        return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
    }

private slots:
    void initTestCase() {
        writeSpokenStudy(full_, Speech::English, 2);
        drollText({"train", full_, "--model=muse-gru", "--features=audio", "--seeds=1", "--epochs=2"});
        drollText({"text", "train", full_, "--model=ngrams"});
        const QString media =
            writeTestVideo(folder_.filePath("coach04_01.mp4"), {.duration = 4s, .settings = {.size = {64, 36}}});
        StudyFile file = StudyFile::open(full_, Access::Write);
        putVideo(
            file,
            {.name = "coach04_01", .subject = "coach04", .subjectGuessed = true, .duration = 4s, .mediaPath = media});
        Protocol protocol;
        protocol.instructions = "Rate what is funny.";
        protocol.freeSpeed = protocol.reactionTest = true;
        putProtocol(file, protocol);
    }

    void init() {
        QTest::failOnWarning(QRegularExpression("^(QPainter|QWidget|QLayout|QAction)"));
        Theme::of(false).apply();
        faults_.clear();
        seen_.clear();
    }

    void cleanup() {
        desktop_.reset();
        qDeleteAll(qApp->findChildren<QTranslator*>());
        QLocale::setDefault(QLocale::c());
    }

    void everyControlHasANameAndTabReachesIt() {
        tour([](QWidget& window) { return namingFaults(window) + tabFaults(window); });
    }

    void germanFitsASmallScreen() {
        useLanguage("de");
        QCOMPARE(coefficientText(0.25), "0,250");
        tour(fitFaults);
    }

    void textHasTheContrastThatWcagAsks() {
        for (const bool dark : {false, true}) {
            const Theme& theme = Theme::of(dark);
            for (const QColor& ink : {theme.text, theme.muted, theme.accent, theme.danger, theme.warning, theme.good}) {
                for (const QColor& ground : {theme.window, theme.surface, theme.raised}) {
                    QVERIFY2(contrastOf(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
                }
            }
            QVERIFY(contrastOf(theme.onAccent, theme.accent) >= 4.5);
        }
        for (const Style style : quadrantStyles) {
            QVERIFY(contrastOf(textOn(styleColour(style)), styleColour(style)) >= 4.5);
        }
    }
};

DROLL_TEST(AccessTest);

} // namespace droll

#include "access_test.moc"
