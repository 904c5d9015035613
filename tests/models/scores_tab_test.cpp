#include "core/tasks/import_ratings.h"
#include "tests/evaluation/rated_study.h"
#include "tests/support/await.h"
#include "tests/support/testing.h"
#include "ui/figures/score_figure.h"
#include "ui/models/scores_tab.h"
#include "ui/widgets/data_table.h"

using namespace std::chrono_literals;

namespace droll {

class ScoresTabTest : public QObject {
    Q_OBJECT

    struct Desk {
        QTemporaryDir folder;
        Document document;
        ModelSet models{document};
        ScoresTab page{document, models};
    };

    std::unique_ptr<Desk> desk_;

    void import(const QString& model, const QString& task, const Series& values) {
        const QString path = testing::writeFile(desk_->folder.filePath(model + task + ".csv"),
                                                testing::predictionHeader + testing::windowRows("a_1", values));
        desk_->page.importFile({path, task, model});
        DROLL_AWAIT(!desk_->document.busy() && !desk_->models.busy() && desk_->models.find(model, task) != nullptr);
    }

    template <class Widget>
    Widget& named(const QString& name) {
        const QList<Widget*> widgets = desk_->page.findChildren<Widget*>();
        return **std::ranges::find(widgets, name, &QWidget::accessibleName);
    }

    QString firstRow(const QString& name) {
        QStringList texts;
        if (const auto& rows = named<DataTable>(name).table().rows; !rows.empty()) {
            std::ranges::transform(rows.front(), std::back_inserter(texts), &TableData::Cell::text);
        }
        return texts.join('|');
    }

    bool shows(const QString& text) {
        return std::ranges::any_of(desk_->page.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(text);
        });
    }

    void click(const QString& text) {
        const QList<QAbstractButton*> buttons = desk_->page.findChildren<QAbstractButton*>();
        (*std::ranges::find(buttons, text, &QAbstractButton::text))->click();
    }

    void openTab(int index) { desk_->page.findChild<QTabWidget*>()->setCurrentIndex(index); }

private slots:
    void init() {
        desk_ = std::make_unique<Desk>();
        desk_->page.resize(1196, 720);
        desk_->page.show();
        desk_->document.open(testing::writeStudyOfLetters(desk_->folder.filePath("study.droll"),
                                                          {{"a_1", {"aa......cc......", "aa......cc......"}}}));
        DROLL_AWAIT(shows("See where a model fails"));
    }
    void cleanup() { desk_.reset(); }

    void scoresAgainstTheLabelsOfAPackage() {
        const QString package = desk_->folder.filePath("muse");
        testing::writeFile(package + "/label_segments/a/a_1_0_4000.csv",
                           "timestamp_start,timestamp_end,segment_id,humor\n0,2000,a_1_0_4000,1\n"
                           "1000,3000,a_1_0_4000,0\n2000,4000,a_1_0_4000,0\n");
        const QString path = desk_->folder.filePath("labels.droll");
        importIntoNewStudy(path, {{package}}, {});
        desk_->document.open(path);
        DROLL_AWAIT(desk_->document.path() == path && desk_->models.analysis() != nullptr);
        QVERIFY(desk_->document.analysis() == nullptr);
        import("gru", "humor", {2, 1, 3, 0});
        DROLL_AWAIT(shows("0.500"));
    }

    void importsScoresRemovesAndUndoes() {
        import("<b>gru", "humor", {9, 1, 1, 8, 2, 3, 1, 1});
        DROLL_AWAIT(firstRow("Scores by subject") == "a|0.933|–|–|1.000|8");
        QVERIFY(named<ScoreFigure>("Scores by subject").encoded("svg", {600, 400}).contains("&lt;b&gt;gru"));
        click("Remove from the study");
        DROLL_AWAIT(shows("See where a model fails"));
        desk_->document.undoStack().undo();
        DROLL_AWAIT(shows("0.933"));
    }

    void aBadFileIsReportedInPlaceAndStoresNothing() {
        desk_->page.importFile({testing::writeFile(desk_->folder.filePath("x.csv"), "a,b\n1,2\n"), "humor"});
        DROLL_AWAIT(shows("holds no predictions"));
        QCOMPARE(desk_->document.undoStack().count(), 0);
    }

    void theThresholdIsSharedAndAMistakeIsOneClickAway() {
        import("gru", "humor", {9, 1, 1, 8, 2, 3, 1, 1});
        openTab(1);
        DROLL_AWAIT(shows("Threshold: 2"));
        named<QSlider>("Threshold").setValue(500);
        QCOMPARE(desk_->models.find("gru", "humor")->threshold, 5.0);
        QCOMPARE(desk_->models.find("gru", "humor")->mistakesIn("a_1").size(), 1);
        DROLL_AWAIT(firstRow("Mistakes") == "a_1|00:04|00:06|2|self-defeating");

        TimeRange revealed;
        connect(&desk_->document, &Document::revealed, this, [&](TimeRange span) { revealed = span; });
        const DataTable& table = named<DataTable>("Mistakes");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(table.model()->index(0, 0)).center());
        QVERIFY(revealed == (TimeRange{4s, 6s}));

        import("added", "humor", Series(8, 1));
        QCOMPARE(desk_->models.find("gru", "humor")->threshold, 5.0);
        QCOMPARE(desk_->models.find("gru", "humor")->colour, 0);
        QCOMPARE(desk_->models.find("added", "humor")->colour, 1);
    }

    void comparesTwoModels() {
        import("flat", "humor", Series(8, 1));
        openTab(2);
        DROLL_AWAIT(shows("Import a second model's predictions"));
        import("gru", "humor", {9, 1, 1, 8, 2, 3, 1, 1});
        DROLL_AWAIT(firstRow("Difference between two models") == "a|0.933|0.500|0.433|–|–");
    }

    void followsRulingsOnRequestAndTheRecipe() {
        import("gru", "humor", {9, 1, 1, 8, 2, 3, 1, 1});
        desk_->document.change("rule", [](StudyFile& file) {
            putNote(file, {"1", "a_1", {5s, 7s}, {}, Ruling{true}});
        });
        DROLL_AWAIT(desk_->page.findChild<QCheckBox*>()->isVisible() && shows("0.933"));
        click("Apply my rulings");
        DROLL_AWAIT(firstRow("Scores by subject").startsWith("a|1.000"));
        desk_->document.tryRecipe(Recipe::standard(Recipe::Method::Continuous));
        DROLL_AWAIT(shows("has no “humor” to predict"));
        import("gru", "sentiment", {1, 0, 0, 0, -1, 0, 0, 0});
        DROLL_AWAIT(shows("Mean CCC"));
    }

    void aModelOfBothDimensionsHasAStyleWhereItSeesHumor() {
        const auto styleAt = [&](Time time) {
            const std::optional<Point> point = desk_->models.pointAt("gru", "a_1", time);
            return point ? std::optional(styleOf(*point)) : std::nullopt;
        };
        import("gru", "sentiment", Series(8, 0.2));
        QVERIFY(!styleAt(1s));
        import("gru", "direction", Series(8, 0.9));
        QVERIFY(styleAt(1s) == Style::LowerRight && styleAt(7s) == Style::LowerRight);
        import("gru", "humor", {9, 1, 1, 8, 2, 3, 1, 1});
        QVERIFY(styleAt(1s) == Style::LowerRight && !styleAt(7s));
    }

    void damagedPredictionsCanBeRemoved() {
        import("gru", "humor", Series(8, 1));
        desk_->document.change({}, [](StudyFile& file) { file.run("UPDATE predictions SET checksum = 1"); });
        DROLL_AWAIT(shows("are damaged"));
        click("Remove from the study");
        DROLL_AWAIT(shows("See where a model fails"));
    }
};

DROLL_TEST(ScoresTabTest);

} // namespace droll

#include "scores_tab_test.moc"
