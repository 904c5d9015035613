#include "core/capture/take_history.h"

#include "core/storage/passes.h"

namespace droll {

TakeHistory::TakeHistory(Trace earlier, std::size_t dimensions, StudyWriter& writer)
    : earlier_(std::move(earlier)), take_(earlier_), dimensions_(dimensions), writer_(writer) {}

void TakeHistory::add(const Pass& pass) {
    if (!std::exchange(stepOpen_, true)) {
        steps_.push_back({{}, {}, pass.span});
    }
    const Trace trace = pass.trace(dimensions_);
    Step& step = steps_.back();
    step.passes << pass.uid;
    step.trace.overlay(trace);
    step.span.end = pass.span.end;
    take_.overlay(trace);
}

std::optional<TimeRange> TakeHistory::undo() {
    for (std::size_t step = steps_.size(); step-- > 0;) {
        if (!steps_[step].hidden) {
            undone_.push_back(step);
            return setHidden(steps_[step], true);
        }
    }
    return std::nullopt;
}

std::optional<TimeRange> TakeHistory::redo() {
    if (undone_.empty()) {
        return std::nullopt;
    }
    const std::size_t step = undone_.back();
    undone_.pop_back();
    return setHidden(steps_[step], false);
}

TimeRange TakeHistory::setHidden(Step& step, bool hidden) {
    endStep();
    step.hidden = hidden;
    writer_.write([passes = step.passes, hidden](StudyFile& file) {
        Transaction transaction(file);
        for (const QString& uid : passes) {
            setPassHidden(file, uid, hidden);
        }
        transaction.commit();
    });
    take_ = earlier_;
    for (const Step& other : steps_) {
        if (!other.hidden) {
            take_.overlay(other.trace);
        }
    }
    return step.span;
}

} // namespace droll
