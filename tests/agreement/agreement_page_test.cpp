#include "core/model/text.h"
#include "core/storage/load.h"
#include "tests/agreement/study_on_disk.h"
#include "tests/support/await.h"
#include "tests/support/testing.h"
#include "ui/agreement/agreement_page.h"
#include "ui/agreement/diagnosis.h"
#include "ui/figures/chart_view.h"
#include "ui/widgets/data_table.h"

#include <QLineEdit>
#include <QSignalSpy>
#include <QTabWidget>

namespace droll {

class AgreementPageTest : public QObject {
    Q_OBJECT

    using Design = testing::RatedStudy;

    struct Desk {
        QTemporaryDir folder;
        Document document;
        AgreementPage page{document};

        explicit Desk(const Study& study) {
            document.open(testing::storeStudy(study, folder.filePath("study.droll")));
            page.resize(1196, 720);
        }

        [[nodiscard]] const Diagnosis& diagnosis() const { return *page.findChild<Diagnosis*>(); }
        [[nodiscard]] QTabWidget& tabs() const { return *page.findChild<QTabWidget*>(); }

        template <class Widget>
        [[nodiscard]] Widget* visible(const QString& text) const {
            for (Widget* widget : page.findChildren<Widget*>()) {
                if (widget->isVisible() &&
                    (widget->property("text").toString().contains(text) || widget->accessibleName() == text)) {
                    return widget;
                }
            }
            return nullptr;
        }
        [[nodiscard]] bool shows(const QString& text) const { return visible<QLabel>(text) != nullptr; }
        [[nodiscard]] bool press(const QString& text) const {
            auto* button = visible<QPushButton>(text);
            if (button != nullptr) {
                button->click();
            }
            return button != nullptr;
        }
        void openTab(const QString& title) const {
            for (int tab = 0; tab < tabs().count(); ++tab) {
                if (tabs().tabText(tab) == title) {
                    tabs().setCurrentIndex(tab);
                }
            }
        }
        [[nodiscard]] Recipe storedRecipe() const {
            return loadOutline(StudyFile::open(document.path(), Access::Read)).recipe;
        }
    };

private slots:
    void diagnosesOnlyWhileVisible() {
        Desk desk(Design{}.make(1));
        DROLL_AWAIT(desk.document.analysis() != nullptr);
        QVERIFY(!desk.diagnosis().busy() && desk.diagnosis().result() == nullptr);
        desk.page.show();
        QVERIFY(desk.shows(coefficientText(desk.document.analysis()->agreement.alphas[0].value.value)));
        QVERIFY(desk.shows("Simulated"));
        desk.page.hide();
        DROLL_AWAIT(!desk.diagnosis().busy());
        QVERIFY(desk.diagnosis().result() == nullptr);
        desk.page.show();
        DROLL_AWAIT(desk.diagnosis().result() != nullptr);
        DROLL_AWAIT(desk.shows(desk.diagnosis().result()->alphas[0].interval.text()));
    }

    void everyTabPaintsAndSaves_data() {
        QTest::addColumn<Design>("design");
        QTest::addColumn<bool>("oneDimension");
        QTest::newRow("sparse") << Design{} << false;
        QTest::newRow("two raters, one subject") << Design{.raters = 2, .subjects = 1, .videos = 1} << false;
        QTest::newRow("one rater") << Design{.raters = 1, .videos = 2} << false;
        QTest::newRow("many") << Design{.dense = true, .raters = 32, .subjects = 60, .videos = 60, .frames = 10}
                              << false;
        QTest::newRow("one dimension") << Design{.dense = true} << true;
    }

    void everyTabPaintsAndSaves() {
        QFETCH(Design, design);
        QFETCH(bool, oneDimension);
        Study study = design.make(2);
        study.scheme = oneDimension ? Scheme::withDimensions({"tension"}) : study.scheme;
        Desk desk(study);
        desk.page.show();
        DROLL_AWAIT(desk.diagnosis().result() != nullptr);
        QCoreApplication::processEvents();
        int charts = 0;
        for (int tab = 0; tab < desk.tabs().count(); ++tab) {
            desk.tabs().setCurrentIndex(desk.tabs().isTabVisible(tab) ? tab : 0);
            for (ChartView* view : desk.tabs().widget(tab)->findChildren<ChartView*>()) {
                if (view->isVisible()) {
                    ++charts;
                    const QString name = view->chart()->table().rows[0][0].text;
                    QVERIFY(view->encoded("svg", {900, view->chart()->heightFor(900)}).contains(name.toUtf8()));
                }
            }
            QCOMPARE(desk.page.width(), 1196);
        }
        QCOMPARE(charts, oneDimension ? 6 : 8);
        desk.openTab("Subjects and videos");
        QVERIFY(desk.press("Intervals"));
        desk.visible<DataTable>("Alpha by video")->table().saveCsv(desk.folder.filePath("videos.csv"));
        const QString name = desk.document.analysis()->agreement.alphas[0].name;
        DROLL_CONTAINS(QString(testing::readFile(desk.folder.filePath("videos.csv"))),
                       QString("Video,%1,%1 low,%1 high").arg(name));
    }

    void pointingAtACellTellsItsValue() {
        Desk desk(Design{}.make(1));
        desk.page.show();
        DROLL_AWAIT(desk.shows("95 % interval"));
        const auto* map = desk.visible<ChartView>("Each rater's mean alpha with the others, by subject");
        const std::optional<Chart::Place> place = map->placeAt({250, 70});
        QVERIFY(place.has_value());
        const QString text = map->chart()->describe(place.value_or(Chart::Place{}));
        DROLL_CONTAINS(text, "coach02 · rater02");
        DROLL_CONTAINS(text, coefficientText(desk.document.analysis()->agreement.raterAlphas[1][1]));
    }

    void anUndefinedAlphaGivesItsReason() {
        Desk desk(Design{.raters = 1}.make(1));
        desk.page.show();
        DROLL_AWAIT(desk.shows("Too few frames were rated by two or more people."));
        QVERIFY(desk.shows("There is only one rater"));
    }

    void excludesAndIncludesARater() {
        Desk desk(Design{}.make(3));
        desk.page.show();
        DROLL_AWAIT(desk.shows("Raters: 5"));
        desk.openTab("Raters");
        QVERIFY(!desk.visible<QPushButton>("Exclude")->isEnabled());
        desk.visible<QComboBox>("Rater to exclude")->setCurrentText("rater03");
        QTest::keyClicks(desk.visible<QLineEdit>("Reason"), "<b>slept");
        QTest::keyClick(desk.visible<QLineEdit>("Reason"), Qt::Key_Return);
        DROLL_AWAIT(desk.shows("Raters: 4") && desk.shows("<b>slept") && !desk.document.busy());
        QCOMPARE(desk.visible<QLabel>("<b>slept")->textFormat(), Qt::PlainText);
        QCOMPARE(desk.storedRecipe().exclusions, (std::vector<Exclusion>{{"rater03", {}, "<b>slept"}}));
        QVERIFY(desk.press("Include again"));
        DROLL_AWAIT(desk.shows("Raters: 5") && !desk.document.busy());
        QVERIFY(desk.storedRecipe().exclusions.empty());
    }

    void aFaultIsOneClickFromReviewAndFromExclusion() {
        Study study = Design{}.make(4);
        testing::plant(study, "rater02", "coach01_02", [](Point& point, double) { point[1] -= 0.3; });
        Desk desk(study);
        QSignalSpy revealed(&desk.document, &Document::revealed);
        desk.page.show();
        DROLL_AWAIT(desk.shows("Raters: 5"));
        desk.openTab("Suspect takes");
        DROLL_AWAIT(desk.shows("rater02 · coach01_02"));
        QVERIFY(desk.press("Show in Review"));
        QCOMPARE(revealed.size(), 1);
        QCOMPARE(desk.document.selectedVideo()->name, "coach01_02");
        QVERIFY(desk.press("Exclude the take"));
        DROLL_AWAIT(desk.shows("No take looks inverted") && !desk.document.busy());
        QCOMPARE(desk.storedRecipe().exclusions, (std::vector<Exclusion>{{"rater02", "coach01_02", "Drifting stick"}}));
    }

    void anEmptyPageNamesTheNextStep() {
        Desk empty{Study()};
        QSignalSpy imports(&empty.page, &AgreementPage::importRequested);
        empty.page.show();
        DROLL_AWAIT(empty.document.analysisProblem().has_value());
        DROLL_AWAIT(empty.press("Import ratings"));
        QVERIFY(!imports.isEmpty());

        Study study = Design{.raters = 1}.make(1);
        study.recipe.exclusions = {{"rater01"}};
        Desk desk(study);
        desk.page.show();
        DROLL_AWAIT(desk.shows("No rated frame is left"));
        DROLL_AWAIT(desk.visible<QPushButton>("Take back") != nullptr);
        QVERIFY(desk.press("Take back"));
        DROLL_AWAIT(desk.shows("Raters: 1"));
    }

    void tellsHowTheReportWent() {
        Desk desk(Design{.videos = 2}.make(1));
        desk.page.show();
        DROLL_AWAIT(desk.shows("Raters: 5"));
        desk.page.saveReport(desk.folder.filePath("report.docx"));
        DROLL_AWAIT(desk.shows("End the name in .html or .pdf."));
        desk.page.saveReport(desk.folder.filePath("report.pdf"));
        DROLL_AWAIT(desk.shows("Wrote "));
        QVERIFY(testing::readFile(desk.folder.filePath("report.pdf")).startsWith("%PDF"));
    }
};

DROLL_TEST(AgreementPageTest);

} // namespace droll

#include "agreement_page_test.moc"
