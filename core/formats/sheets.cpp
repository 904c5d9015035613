#include "core/formats/sheets.h"

#include "core/model/text.h"

#include <algorithm>
#include <iterator>

namespace droll {

std::vector<Table> sheetsWith(std::vector<Table> tables, const HeaderTest& fits) {
    if (tables.size() < 2) {
        return tables;
    }
    std::vector<Table> fitting;
    std::ranges::copy_if(tables, std::back_inserter(fitting), [&](const Table& table) {
        Rows rows(table);
        return seekHeader(rows, fits).has_value();
    });
    return fitting.empty() ? std::vector{tables.front()} : fitting;
}

Table onlySheetWith(const QString& path, const HeaderTest& fits) {
    const std::vector<Table> tables = sheetsWith(readTables(path), fits);
    if (tables.size() > 1) {
        throw rivalSheet(tables[1]);
    }
    return tables.empty() ? Table{path, path, {}} : tables.front();
}

Header headerWith(Rows& rows, const char* name) {
    const std::string key = keyOf(name);
    const std::optional<Header> header = seekHeader(rows, [&](const Header& row) { return row.has({key}); });
    if (!header) {
        throw Error(Tr::tr("The table has no column “%1”.").arg(name),
                    Tr::tr("Give the column that name, or copy the file again from its source."), rows.table().place);
    }
    return *header;
}

Error rivalSheet(const Table& table) {
    return {Tr::tr("An earlier sheet of the workbook may be the one that is meant, too."),
            Tr::tr("Save the one that is meant by itself."), table.place};
}

} // namespace droll
