#pragma once

#include "benchmarks/window/stopwatch.h"
#include "tests/window/learning_desktop.h"

#include <QDir>

namespace droll {

/// Works the real window, and times it. Each input returns once its result is on the screen.
class User {
public:
    /// `inputs` is as benchmarks/timing/inputs.py writes it, and `folder` is for the study and the exports.
    User(const QString& inputs, const QString& folder);

    /// Prints a line with the name and the worst Timing of the inputs that `actions` gives, with tabs between.
    void measure(const QString& name, const std::function<void()>& actions);
    /// The same for an input that is repeated, but with the median of its times until the result.
    void measureRounds(const QString& name, int rounds, const std::function<void(int round)>& input);

    void act(const std::function<void()>& input);
    /// For an input whose result the window's workers say nothing of.
    void act(const std::function<void()>& input, const std::function<bool()>& done);
    void play(Milliseconds span, const std::function<void()>& input) { worst_.keepWorse(timePlayback(input, span)); }
    void click(const QString& button);
    void choose(const QString& menuEntry);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Types into the open file or text dialog, and presses Enter.
    void answer(const QString& text);
    void goTo(Page page);
    void openTab(const QString& title);
    void open(const QString& path);
    /// Ends the program if an action did not do what is being timed.
    void expect(bool outcome, const char* what);

    [[nodiscard]] QString input(const QString& name) const { return inputs_.filePath(name); }
    [[nodiscard]] QString output(const QString& name = {}) const { return folder_.filePath(name); }
    [[nodiscard]] Document& document() { return desktop.document(); }
    [[nodiscard]] const Study& study() { return desktop.study(); }

    testing::LearningDesktop desktop;

private:
    QDir inputs_;
    QDir folder_;
    Timing worst_;
};

} // namespace droll
