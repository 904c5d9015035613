#include "tests/encoders/tiny_models.h"
#include "tests/text/simulated_texts.h"
#include "tests/text/spoken_study.h"
#include "tests/window/desktop.h"
#include "ui/models/fuse_dialog.h"
#include "ui/models/models_page.h"
#include "ui/text/influence_figure.h"
#include "ui/text/push_bars.h"
#include "ui/text/reason_panel.h"
#include "ui/text/tree_figure.h"
#include "ui/widgets/data_table.h"

#include <QListWidget>

using namespace std::chrono_literals;

namespace droll {

using namespace testing;

/// The Text tab, the reasons in Review and the fusion, with the real droll-learn.
class TextModelsWindowTest : public QObject {
    Q_OBJECT

    static void openText(Desktop& desktop, const QString& study) {
        desktop.open(study);
        desktop.goTo(Page::Models);
        desktop.shown<ModelsPage>()->showTab(ModelsPage::Tab::Text);
    }

    static void verifySaving(Desktop& desktop, const QString& name, const QByteArray& mark) {
        desktop.click("Save the figure…");
        desktop.answer(desktop.at(name));
        QVERIFY(readFile(desktop.at(name)).contains(mark));
    }

private slots:
    void aGermanStudyIsLearnedExplainedAndFused() {
        Desktop desktop;
        const QString study = writeSpokenStudy(desktop.at("study.droll"), Speech::German);
        openText(desktop, study);
        desktop.shown<QComboBox>("textDesign")->setCurrentText("ngrams");
        desktop.click("Train the text model");
        DROLL_CONTAINS(desktop.shown<InfluenceFigure>()->accessibleDescription(), "warum");
        DROLL_CONTAINS(desktop.shown<QLabel>("textAbout")->text(), "never saw its subject");
        verifySaving(desktop, "summary.svg", "warum");

        desktop.click("Save the model…");
        desktop.answer(desktop.at("words.model"));
        desktop.click("Score with a saved model…");
        desktop.answer(desktop.at("words.model"));
        DROLL_AWAIT(desktop.shown<QLabel>("textAbout")->text().contains("trained on subjects of these names"));
        QVERIFY(desktop.window.models().find("words.model (in-sample)", "humor") != nullptr);

        desktop.click("Show its scores");
        desktop.click("Fuse with other models…");
        desktop.shown<FuseDialog>()->findChild<QListWidget*>()->item(0)->setCheckState(Qt::Checked);
        desktop.click("Fuse");
        DROLL_AWAIT(desktop.window.models().find("text-ngrams + words.model (in-sample)", "humor") != nullptr);
        desktop.document().undoStack().undo();
        DROLL_AWAIT(desktop.window.models().models().size() == 2);

        desktop.document().selectVideo("coach09_01");
        desktop.goTo(Page::Review);
        const auto* bars = desktop.shown<PushBars>();
        desktop.document().setPlayhead(1s);
        DROLL_CONTAINS(desktop.shown<QLabel>("reasonSentence")->text(), "Warum hat das");
        DROLL_CONTAINS(desktop.shown<QLabel>("reasonScore")->text(), "held out: 0.");
        QVERIFY(bars->bars(3).front().push > 0);
        QCOMPARE(bars->bars(3).back().name, "6 others");
        desktop.document().setPlayhead(5s);
        QVERIFY(bars->bars(3).front().push < 0);

        desktop.document().change({}, [](StudyFile& file) { removeTranscript(file, "coach09_01"); });
        DROLL_AWAIT(desktop.shown<QLabel>("reasonScore")->text().contains("The transcript has changed"));
    }

    void treesFromATableScoreTheTranscripts() {
        Desktop desktop;
        openText(desktop, writeSpokenStudy(desktop.at("study.droll"), Speech::English, 2));
        const QString model = desktop.at("trees.model");
        desktop.shown<QComboBox>("textSource")->setCurrentIndex(1);
        desktop.shown<QComboBox>("textDesign")->setCurrentText("trees");
        desktop.shown<QLineEdit>("textEncoder")->setText(writeTinyModel(desktop.at("bert"), ModelFamily::Bert));
        desktop.click("Train the text model");
        desktop.answer(writeSimulatedTexts(desktop.at("texts.csv"), 60, 1));
        desktop.answer(model);
        QVERIFY(desktop.shown<InfluenceFigure>()->accessibleDescription().count(',') > 20);
        verifySaving(desktop, "summary.png", "PNG");
        desktop.shown<QTabWidget>("textFigures")->setCurrentIndex(1);
        QVERIFY(desktop.shown<TreeFigure>()->encoded("svg", {900, 600}).contains("100 % of 30"));
        verifySaving(desktop, "tree.pdf", "%PDF");
    }

    void withoutTranscriptsThePageLeadsToReview() {
        Desktop desktop;
        openText(desktop, writeSimulatedStudy(desktop.at("study.droll"), {.subjects = 2, .clips = 2}));
        desktop.click("Go to Review");
        desktop.settle();
        QCOMPARE(desktop.window.page(), Page::Review);
        QVERIFY(desktop.window.findChild<ReasonPanel*>()->isHidden());
    }
};

DROLL_TEST(TextModelsWindowTest);

} // namespace droll

#include "text_tab_test.moc"
