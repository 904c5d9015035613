#include "core/storage/study_size.h"

#include "core/model/size_limits.h"
#include "core/storage/passes.h"

#include <algorithm>

namespace droll {

void requireFewFrames(const StudyFile& file, FrameRate rate, std::size_t times) {
    FrameBudget budget(rate, times);
    std::vector<std::pair<QString, QString>> longTakes;
    std::size_t theirFrames = 0;
    for (Statement row =
             file.query("SELECT video, rater, max(end_us) FROM passes WHERE toggles % 2 = 0 GROUP BY video, rater");
         row.next();) {
        // A pass that ends later still is reported as damage when it is read.
        const Time length = std::min(row.time(2), 2 * longestVideo);
        budget.addLength(length, file.path());
        if (length > longestBusyGap) {
            longTakes.emplace_back(row.text(0), row.text(1));
            theirFrames += rate.frameAt(length);
        }
    }
    // Samples are read only where they could make a difference.
    if (theirFrames > times * mostIdleFrames) {
        for (const auto& [video, rater] : longTakes) {
            budget.addGaps(loadTrace(file, video, rater), file.path() + ", " + rater + '/' + video);
        }
    }
}

} // namespace droll
