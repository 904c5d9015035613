#include "benchmarks/window/tours.h"
#include "ui/annotate/annotate_page.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QSlider>
#include <QTabBar>

using namespace std::chrono_literals;

namespace droll {
namespace {

/// Also the tabs within tabs, which are those that the first one shows.
void visitTabs(User& user, const QString& page) {
    QList<QTabBar*> bars = user.desktop.window.findChildren<QTabBar*>();
    bars.removeIf([](const QTabBar* bar) { return !bar->isVisible(); });
    for (QTabBar* bar : bars) {
        for (int index = 1; index < bar->count(); ++index) {
            if (bar->isTabVisible(index)) {
                user.measure("Show " + page + ", " + bar->tabText(index), [&] { user.openTab(bar->tabText(index)); });
            }
        }
        user.act([bar] { bar->setCurrentIndex(0); });
    }
}

void clickFirstRow(User& user, const QString& name) {
    const auto* table = user.desktop.shown<DataTable>(name);
    user.expect(!table->table().rows.empty(), "a row to click");
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, {10, 10});
}

void moveAlongTimeline(User& user) {
    Timeline& timeline = user.desktop.timeline();
    const Time length = timeline.duration();
    constexpr int rounds = 20;
    user.measureRounds("Move the playhead", rounds,
                       [&](int round) { user.document().setPlayhead(length * round / rounds); });
    user.measureRounds("Zoom", rounds, [&](int round) { timeline.zoom(round < rounds / 2 ? 1.6 : 0.625, length / 2); });
    user.measureRounds("Pan, with nine tenths in view", rounds, [&](int round) {
        const Time start = length * round / (10 * rounds);
        timeline.setRange({start, start + length * 9 / 10});
    });
}

void chooseMethod(User& user, Recipe::Method method) {
    user.act([&] {
        auto* methods = user.desktop.shown<QComboBox>("method");
        methods->setCurrentIndex(static_cast<int>(method));
        emit methods->activated(methods->currentIndex());
    });
}

} // namespace

void tourPages(User& user) {
    user.goTo(Page::Start);
    user.measure("Open the study", [&] { user.open(user.output("s.droll")); });
    for (int index = pageCount - 1; index >= 0; --index) {
        const auto page = static_cast<Page>(index);
        user.measure("Show " + Rail::titleOf(page), [&] { user.goTo(page); });
        visitTabs(user, Rail::titleOf(page));
    }
}

void tourStudy(User& user) {
    user.goTo(Page::Study);
    auto* table = user.desktop.shown<DataTable>("coverage");
    QScrollBar* bar = table->verticalScrollBar();
    user.measureRounds("Scroll the videos", 10, [&](int round) { bar->setValue(bar->maximum() * (9 - round) / 9); });
    user.measureRounds("Sort them", 2, [&](int round) { table->sortByColumn(round == 0 ? 6 : 0, Qt::AscendingOrder); });
    user.act([&] { clickFirstRow(user, "coverage"); });
    user.measure("Set a subject", [&] {
        user.act([&] { emit table->rowActivated(0, 1); });
        user.answer("other");
    });
    user.expect(user.study().videos[0].subject == "other", "another subject");
    user.measure("Undo and redo", [&] {
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        user.press(Qt::Key_Z, Qt::ControlModifier);
    });
    user.expect(user.study().videos[0].subject != "other", "the earlier subject");
    user.measure("Exclude a rater", [&] {
        QMenu menu(table);
        emit table->menuRequested(&menu, 0, 5);
        user.choose("Exclude rater01 from the whole study…");
        user.answer("a trial");
    });
    user.expect(user.study().recipe.exclusions.size() == 1, "an exclusion");
    user.press(Qt::Key_Z, Qt::ControlModifier);
    user.openTab("Scheme");
    user.measure("Change the frame rate", [&] {
        user.act([&] {
            auto* rate = user.desktop.shown<QDoubleSpinBox>();
            rate->selectAll();
            QTest::keyClicks(rate, "1\r");
        });
    });
    user.expect(user.study().scheme.rate == FrameRate(1), "another rate");
    user.act([&] { user.document().undoStack().undo(); });
    user.openTab("Videos");
}

void tourReview(User& user) {
    user.goTo(Page::Review);
    const QStringList videos = user.study().videoNames();
    user.measureRounds("Select a video", 5,
                       [&](int round) { user.document().selectVideo(videos[videos.size() * (4 - round) / 5]); });
    moveAlongTimeline(user);
    user.measure("Play for 2 s", [&] { user.play(2s, [&] { user.desktop.click("Play"); }); });
    user.measure("Pause", [&] { user.click("Pause"); });
    const TimeRange clip = user.study().videos[0].clips[0];
    user.act([&] { user.desktop.timeline().setSelection({clip.start + 1s, clip.start + 2500ms}); });
    user.measure("Rule on a span", [&] {
        user.click("Note or rule…");
        user.act([&] { user.desktop.shown<QDialog>()->findChild<QComboBox*>()->setCurrentText("aggressive"); });
        user.click("Save");
    });
    user.measure("Edit a clip", [&] { user.choose("Cut the selection out of the clips"); });
    user.expect(user.study().videos[0].clips[0] != clip, "a shorter clip");
    user.act([&] { user.document().undoStack().undo(); });
    user.measure("Watch a disputed moment", [&] { user.play(500ms, [&] { clickFirstRow(user, "disputes"); }); });
    user.click("Pause");
    user.openTab("Transcript");
    auto* search = user.desktop.shown<QLineEdit>("transcriptSearch");
    const QString phrase = "the man";
    user.measureRounds("Search the transcripts, a letter", static_cast<int>(phrase.size()),
                       [&](int round) { search->insert(phrase[round]); });
    user.act([search] { search->clear(); });
    user.openTab("Disputed");
}

void tourRecipes(User& user) {
    user.goTo(Page::Gold);
    for (const Recipe::Method method : {Recipe::Method::Continuous, Recipe::Method::Aligned, Recipe::Method::Passau}) {
        const QString name = '`' + Recipe::standard(method).methodName() + '`';
        user.measure("Choose the recipe " + name, [&] { chooseMethod(user, method); });
        user.expect(user.study().recipe.method == method, "another recipe");
        if (method != Recipe::Method::Continuous) {
            auto* slider = user.desktop.shown<QSlider>("threshold");
            slider->setSliderDown(true);
            user.measureRounds("Drag the threshold of " + name, 5, [&](int round) { slider->setValue(12 + round); });
            user.act([slider] { slider->setSliderDown(false); });
        }
    }
    user.click("Back to the standard values");
}

void tourScores(User& user) {
    user.goTo(Page::Models);
    user.openTab("Threshold and mistakes");
    auto* slider = user.desktop.shown<QSlider>();
    user.act([&] { user.desktop.named<QComboBox>("Kind of mistake").setCurrentIndex(1); });
    user.measureRounds("Drag a model's threshold", 5, [&](int round) { slider->setValue(700 - 100 * round); });
    user.click("Best F1");
    user.openTab("Subjects");
    const std::size_t models = user.desktop.window.models().models().size();
    user.measure("Fuse two models", [&] {
        user.click("Fuse with other models…");
        user.act([&] {
            for (const int row : {0, 1}) {
                user.desktop.shown<QDialog>()->findChild<QListWidget*>()->item(row)->setCheckState(Qt::Checked);
            }
        });
        user.click("Fuse");
    });
    user.expect(user.desktop.window.models().models().size() == models + 1, "the fusion");
}

void tourTraining(User& user) {
    user.goTo(Page::Models);
    user.openTab("Training");
    user.act([&] {
        user.desktop.named<QComboBox>("Model").setCurrentText("muse-gru");
        user.desktop.named<QComboBox>("Protocol").setCurrentIndex(1);
        for (const char* setting : {"Seeds", "Epochs"}) {
            user.desktop.named<QLineEdit>(setting).setText("1");
        }
    });
    user.measure("Train `muse-gru` for an epoch", [&] { user.click("Train"); });
    user.expect(user.desktop.table("Runs").contains("|finished|"), "a finished run");
    user.openTab("Text");
    user.act([&] {
        user.desktop.shown<QComboBox>("textDesign")->setCurrentText("ngrams");
        user.desktop.shown<QComboBox>("textSource")->setCurrentIndex(1);
    });
    user.measure("Train `ngrams` on 4,000 texts, and score the transcripts", [&] {
        user.click("Train the text model");
        user.answer(user.input("corpus.csv"));
        user.answer(user.output("text.model"));
    });
    user.openTab("Scores");
    user.measure("Show Review with these models", [&] { user.goTo(Page::Review); });
}

void tourRecording(User& user) {
    user.goTo(Page::Annotate);
    Booth& booth = user.desktop.shown<AnnotatePage>()->booth();
    const std::size_t takes = user.study().takes.size();
    user.measure("Begin a sitting", [&] {
        user.act([&] { QTest::keyClicks(user.desktop.shown<QLineEdit>("raterName"), "rater98\r"); });
        user.act([&] { booth.openVideo(user.study().videos[0].name); }, [&] { return booth.sitting() != nullptr; });
    });
    user.measure("Count down, and record for 3 s", [&] { user.play(6s, [&] { booth.perform(Action::PlayPause); }); });
    user.expect(booth.sitting()->phase() == Sitting::Phase::Recording, "a recording");
    user.measure("Stop recording", [&] {
        user.act([&] { booth.perform(Action::PlayPause); },
                 [&] { return user.study().takes.size() > takes && booth.settled() && !user.document().busy(); });
    });
}

void tourWindow(User& user) {
    for (const Page page : {Page::Agreement, Page::Review}) {
        user.goTo(page);
        user.measureRounds("Switch the theme in " + Rail::titleOf(page), 2,
                           [&](int) { user.desktop.choose("Dark theme"); });
    }
    user.measureRounds("Resize the window", 4,
                       [&](int round) { user.desktop.window.resize(1366 - 50 * (3 - round), 768); });
}

} // namespace droll
