#include "core/formats/importer.h"
#include "core/model/text.h"

namespace droll {

std::optional<Imported> refuseOtherTools(const Table& table, const Import& /*import*/) {
    const auto isPagan = [](const Header& row) { return row.has({"originalname"}) && row.has({"videotime"}); };
    // In CARMA's table of 2014 this names a column, and from version 8 on a row of the header.
    const auto isCarma = [](const Header& row) { return row.has({"minimumvalue"}); };
    Rows rows(table);
    const auto header = seekHeader(rows, [&](const Header& row) { return isPagan(row) || isCarma(row); });
    if (header) {
        throw Error(Tr::tr("This is a %1 file, which Droll does not read.").arg(isPagan(*header) ? "PAGAN" : "CARMA"),
                    Tr::tr("Save its ratings as a table with the columns rater, video, time and value."), table.place);
    }
    return std::nullopt;
}

} // namespace droll
