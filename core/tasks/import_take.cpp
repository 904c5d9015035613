#include "core/tasks/import_take.h"

#include "core/formats/axes.h"

namespace droll {
namespace {

bool ratesAxis(const Trace& trace, std::size_t axis) {
    return std::ranges::any_of(trace.steps(), [&](const Trace::Step& step) { return !isMissing(step.value[axis]); });
}

/// The earlier import by itself, so that importing it again does not bury what was recorded since. Without one, all
/// that was recorded.
Trace traceToComplete(StudyFile& file, const ReadTake& take) {
    const Transaction neverCommitted(file);
    const std::vector<PassInfo> passes = passesOf(file, take.video, take.rater);
    if (std::ranges::any_of(passes, [](const PassInfo& pass) { return pass.imported && !pass.hidden; })) {
        for (const PassInfo& pass : passes) {
            if (!pass.imported) {
                setPassHidden(file, pass.uid, true);
            }
        }
    }
    return loadTrace(file, take.video, take.rater);
}

} // namespace

ImportEffect storeTake(StudyFile& file, const ReadTake& take, const Study& study) {
    const auto put = [&](const Trace& trace) {
        return putImportedTrace(file, take.video, take.rater, trace, QFileInfo(take.source).fileName());
    };
    if (study.scheme.dimensions.size() == 1 || study.take(take.video, take.rater) == nullptr ||
        (ratesAxis(take.trace, 0) && ratesAxis(take.trace, 1))) {
        return put(take.trace);
    }
    const Trace earlier = traceToComplete(file, take);
    Trace trace = take.trace;
    bool overwrites = false;
    for (std::size_t axis = 0; axis < mostDimensions; ++axis) {
        if (ratesAxis(take.trace, axis)) {
            overwrites |= ratesAxis(earlier, axis);
        } else if (ratesAxis(earlier, axis)) {
            trace = withAxisOf(trace, earlier, axis);
        }
    }
    const ImportEffect effect = put(trace);
    return effect == ImportEffect::Replaced && !overwrites ? ImportEffect::Added : effect;
}

} // namespace droll
