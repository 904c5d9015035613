// Times the real window, from an action until the screen shows its result. benchmarks/speed.py runs it.
// usage: window_benchmark open|recipe|timeline STUDY
#include "core/analysis/intervals.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"
#include "ui/timeline/timeline.h"

#include <QTest>

#include <cstdio>

using namespace droll;
using namespace std::chrono_literals;

namespace {

void spinUntil(const std::function<bool()>& done) {
    while (!done()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

/// Lets queued refreshes and repaints run, and waits until the display server has drawn them.
void flushToScreen() {
    for (int round = 0; round < 4; ++round) {
        QCoreApplication::processEvents();
    }
    QGuiApplication::sync();
}

void settle(MainWindow& window) {
    QCoreApplication::processEvents();
    spinUntil([&] { return !window.document().busy() && !window.models().busy(); });
    flushToScreen();
}

/// Prints the name, the median and the 95th percentile in ms. Rounds are `pause` apart, as a person's would be.
void measure(const QString& name, int rounds, std::chrono::milliseconds pause, const std::function<void(int)>& action) {
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        QTest::qWait(static_cast<int>(pause.count()));
        QElapsedTimer timer;
        timer.start();
        action(round);
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    std::printf("%s\t%.1f\t%.1f\n", qPrintable(name), times[times.size() / 2], times[times.size() * 95 / 100]);
}

void measureRecipes(MainWindow& window) {
    Document& document = window.document();
    measure("1,000 bootstrap draws of the three alphas", 9, 0ms, [gold = document.analysis()->gold](int) {
        std::ignore = estimateAlphas(gold, Resampling(gold, gold.panel.all()));
    });
    window.showPage(Page::Gold);
    for (const Recipe::Method method : {Recipe::Method::Passau, Recipe::Method::Aligned}) {
        Recipe recipe = Recipe::standard(method);
        measure("A change of the recipe, on screen: " + recipe.methodName(), 41, 150ms, [&](int round) {
            recipe.threshold = 0.06 + round * 0.002;
            document.tryRecipe(recipe);
            settle(window);
        });
    }
}

void measureTimeline(MainWindow& window) {
    Timeline& timeline = *window.findChild<Timeline*>("reviewTimeline");
    const Time duration = timeline.duration();
    const auto frames = [&](const QString& name, const std::function<void(int)>& change) {
        measure(name, 200, 10ms, [&](int round) {
            change(round);
            flushToScreen();
        });
    };
    frames("Playhead", [&](int round) { window.document().setPlayhead(duration * round / 200); });
    frames("Zoom, between all and 10 s",
           [&](int round) { timeline.zoom(round / 25 % 2 == 0 ? 1.3 : 1 / 1.3, duration / 2); });
    frames("Pan, with nine tenths in view", [&](int round) {
        const Time start = duration * round / 2000;
        timeline.setRange({start, start + duration * 9 / 10});
    });
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList words = QApplication::arguments();
    applyChosenTheme();
    MainWindow window;
    QObject::connect(&window.document(), &Document::failed,
                     [](const Problem& problem) { qFatal("%s", qPrintable(problem.text())); });
    window.setWindowState(Qt::WindowNoState);
    window.resize(1366, 768);
    window.show();
    window.document().open(words.value(2));
    spinUntil([&] { return window.document().study() != nullptr; });
    window.showPage(Page::Review);
    if (!QTest::qWaitForWindowExposed(&window)) {
        return 1;
    }
    settle(window);
    if (words[1] == "recipe") {
        measureRecipes(window);
    } else if (words[1] == "timeline") {
        measureTimeline(window);
    }
    return 0;
}
