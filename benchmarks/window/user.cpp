#include "benchmarks/window/user.h"

#include <QDialog>
#include <QTabBar>

#include <cstdio>

namespace droll {

User::User(const QString& inputs, const QString& folder) : inputs_(inputs), folder_(folder) {
    QObject::connect(&document(), &Document::failed,
                     [](const Problem& problem) { qFatal("%s", qPrintable(problem.text())); });
    QObject::connect(&desktop.window.learner(), &Learner::interrupted,
                     [](const Learner::Work& work, const std::optional<Problem>& problem) {
                         qFatal("%s: %s", qPrintable(work.title), qPrintable(problem.value_or(Problem()).text()));
                     });
    act([] {});
}

void User::measure(const QString& name, const std::function<void()>& actions) {
    worst_ = {};
    actions();
    std::printf("%s\t%.1f\t%.1f\t%.1f\t%.1f\t%.0f\n", qPrintable(name), worst_.untilResult.count(),
                worst_.processorTime.count(), worst_.stall.count(), worst_.stallProcessorTime.count(), peakMegabytes());
    std::fflush(stdout);
}

void User::measureRounds(const QString& name, int rounds, const std::function<void(int)>& input) {
    measure(name, [&] {
        std::vector<Timing> timings(rounds);
        for (int round = 0; round < rounds; ++round) {
            worst_.untilResult = worst_.processorTime = {};
            act([&] { input(round); });
            timings[round] = worst_;
        }
        for (const auto time : {&Timing::untilResult, &Timing::processorTime}) {
            std::ranges::sort(timings, {}, time);
            worst_.*time = timings[timings.size() / 2].*time;
        }
    });
}

void User::act(const std::function<void()>& input) {
    act(input, [this] { return !document().busy() && !desktop.window.learner().busy(); });
}

void User::act(const std::function<void()>& input, const std::function<bool()>& done) {
    worst_.keepWorse(timeInput(input, done));
}

void User::click(const QString& button) {
    act([&] { desktop.click(button); });
}

void User::choose(const QString& menuEntry) {
    act([&] { desktop.choose(menuEntry); });
}

void User::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    act([this] { desktop.window.activateWindow(); }, [this] { return desktop.window.isActiveWindow(); });
    act([&] { QTest::keyClick(desktop.window.windowHandle(), key, modifiers); });
}

void User::answer(const QString& text) {
    act([&] {
        auto* edit = desktop.shown<QDialog>()->findChild<QLineEdit*>();
        edit->setText(text);
        QTest::keyClick(edit, Qt::Key_Return);
    });
}

void User::goTo(Page page) {
    act([&] { desktop.window.showPage(page); });
}

void User::openTab(const QString& title) {
    for (QTabBar* tabs : desktop.window.findChildren<QTabBar*>()) {
        for (int index = 0; index < tabs->count(); ++index) {
            if (tabs->isVisible() && tabs->tabText(index) == title) {
                act([&] { tabs->setCurrentIndex(index); });
                return;
            }
        }
    }
    qFatal("No tab '%s'", qPrintable(title));
}

void User::open(const QString& path) {
    act([&] { desktop.window.takePaths({path}); });
}

void User::expect(bool outcome, const char* what) {
    if (!outcome) {
        qFatal("Expected %s; the window says '%s'", what, qPrintable(desktop.message()));
    }
}

} // namespace droll
