#include "core/formats/importer.h"

#include "core/formats/table_limits.h"
#include "core/model/text.h"

namespace droll {

void Import::countTake(const Rows& rows) const {
    if (++takes_ > mostTakesInImport) {
        throw rows.error(Tr::tr("The files hold more than %1 takes.").arg(mostTakesInImport),
                         Tr::tr("Check which columns name the rater and the video."));
    }
}

void Import::fill(ImportedTake& take, const StampedRows& rows, const QString& place) const {
    job.checkCancelled();
    Trace trace;
    trace.reserve(rows.size());
    for (const StampedRow& row : rows) {
        trace.append(row.range, row.value);
    }
    budget_.addLength(trace.end(), place);
    budget_.addGaps(trace, place);
    if (options.binAt) {
        take.frames = trace.frames(rate_, take.duration);
    } else {
        // The copy gives back the room of rows that repeated a value.
        take.trace = Trace({trace.steps().begin(), trace.steps().end()});
    }
}

Error noRowsError(const Table& table) {
    return {Tr::tr("The file has a header but no ratings under it."),
            Tr::tr("Copy the file again from its source, or take it out."), table.place};
}

} // namespace droll
