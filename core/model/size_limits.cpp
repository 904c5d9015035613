#include "core/model/size_limits.h"

#include "core/model/text.h"

#include <utility>

namespace droll {

void requireFewVideos(std::size_t count) {
    if (count > mostVideos) {
        throw Error(Tr::tr("There would be more than %1 videos.").arg(mostVideos),
                    Tr::tr("Check what names the videos, or split the study."));
    }
}

void requireFewRaters(std::size_t count) {
    if (count > mostRaters) {
        throw Error(Tr::tr("There would be more than %1 raters.").arg(mostRaters),
                    Tr::tr("Check what names the raters, or split the study."));
    }
}

void FrameBudget::addLength(Time length, const QString& place) {
    if ((frames_ += rate_.frameAt(length)) > times_ * mostFrames) {
        throw Error(Tr::tr("At %1 Hz, there would be more than %2 million frames in all.")
                        .arg(rate_.hertz())
                        .arg(times_ * mostFrames / 1'000'000),
                    Tr::tr("Check that the times count from each video's start. If they do, lower the frame rate or "
                           "split the study."),
                    place);
    }
}

void FrameBudget::addGap(Time gap, const QString& place) {
    if (gap > longestBusyGap && (idleFrames_ += rate_.frameAt(gap)) > times_ * mostIdleFrames) {
        throw Error(Tr::tr("Nothing changes here for %1. At %2 Hz, such gaps would fill more than %3 million frames.")
                        .arg(clockText(gap))
                        .arg(rate_.hertz())
                        .arg(times_ * mostIdleFrames / 1'000'000),
                    Tr::tr("Check the unit of the times, and that they count from each video's start."), place);
    }
}

void FrameBudget::addGaps(const Trace& trace, const QString& place) {
    if (trace.end() > longestBusyGap) {
        for (Time before{}; const Trace::Step& step : trace.steps()) {
            addGap(step.start - std::exchange(before, step.start), place);
        }
    }
}

} // namespace droll
