// Takes the real window through everything that it does, and times it. benchmarks/speed.py runs it.
// usage: window_benchmark INPUTS FOLDER [TOUR...]
// Without the tour "imports", FOLDER has the study that it made earlier.
#include "benchmarks/window/tours.h"
#include "ui/shell/preferences.h"

#include <cstdio>

using namespace droll;

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList words = QApplication::arguments();
    applyChosenTheme();
    User user(words.value(1), words.value(2));
    std::puts("started");
    std::fflush(stdout);

    const QStringList chosen = words.mid(3);
    if (!chosen.isEmpty() && !chosen.contains("imports")) {
        user.open(user.output("s.droll"));
    }
    const std::vector<std::pair<QString, void (*)(User&)>> tours{
        {"imports", tourImports}, {"pages", tourPages},         {"study", tourStudy},   {"review", tourReview},
        {"recipes", tourRecipes}, {"exports", tourExports},     {"scores", tourScores}, {"training", tourTraining},
        {"team", tourTeam},       {"recording", tourRecording}, {"window", tourWindow}, {"package", tourPackage}};
    for (const auto& [name, tour] : tours) {
        if (chosen.isEmpty() || chosen.contains(name)) {
            tour(user);
        }
    }
    user.measure("Close the window", [&] { user.act([&] { user.desktop.window.close(); }); });
    return 0;
}
