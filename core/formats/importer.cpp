#include "core/formats/importer.h"

#include "core/formats/table_limits.h"
#include "core/model/text.h"

namespace droll {

void Import::fill(ImportedTake& take, const StampedRows& rows) const {
    job.checkCancelled();
    Trace trace;
    trace.reserve(rows.size());
    for (const StampedRow& row : rows) {
        trace.append(row.range, row.value);
    }
    // A few rows with late stamps would otherwise fill the memory with missing frames.
    const FrameRate rate = options.binAt.value_or(options.scheme ? options.scheme->rate : FrameRate());
    if ((frames_ += rate.frameAt(trace.end())) > mostFramesInImport) {
        throw Error(Tr::tr("The ratings span more than %1 million frames in all.").arg(mostFramesInImport / 1'000'000),
                    Tr::tr("Check that the times count from each video's start, or split the study."));
    }
    if (options.binAt) {
        take.frames = trace.frames(rate, take.duration);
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
