#pragma once

#include "core/capture/study_writer.h"

namespace droll {

/// A take as it grows in one sitting, with undo. One step is what was recorded from a start to the next pause: one
/// pass, or several if hiccups or skips broke it. Earlier sittings are beyond undo, so no slip of a finger hides
/// yesterday's work.
class TakeHistory {
public:
    /// The writer must outlive it.
    TakeHistory(Trace earlier, std::size_t dimensions, StudyWriter& writer);

    /// Notes a pass that is being saved already.
    void add(const Pass& pass);
    /// The next pass begins a new step.
    void endStep() { stepOpen_ = false; }

    /// Hides the latest visible step, and gives the time that it covered.
    std::optional<TimeRange> undo();
    /// Shows the step that was hidden last. That stays possible after more has been rated, which still wins over it.
    std::optional<TimeRange> redo();
    [[nodiscard]] bool canUndo() const { return undone_.size() < steps_.size(); }
    [[nodiscard]] bool canRedo() const { return !undone_.empty(); }

    [[nodiscard]] const Trace& take() const { return take_; }

private:
    struct Step {
        QStringList passes;
        Trace trace;
        TimeRange span;
        bool hidden = false;
    };

    TimeRange setHidden(Step& step, bool hidden);

    Trace earlier_;
    Trace take_;
    std::size_t dimensions_;
    StudyWriter& writer_;
    std::vector<Step> steps_;
    std::vector<std::size_t> undone_;
    bool stepOpen_ = false;
};

} // namespace droll
