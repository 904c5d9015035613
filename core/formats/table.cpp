#include "core/formats/table.h"

#include "core/formats/decode.h"
#include "core/formats/rows.h"
#include "core/formats/table_limits.h"
#include "core/formats/video_names.h"
#include "core/formats/workbook.h"
#include "core/model/error.h"
#include "core/model/text.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace droll {
namespace {

/// The longest run among the first rows that this separator splits into the same number of cells.
int rowsThatAgree(Table table, char separator) {
    table.separator = separator;
    int longest = 0;
    int run = 0;
    std::size_t width = 0;
    Rows rows(table);
    for (int seen = 0; seen < 2 * mostRowsAboveHeader && rows.next(); ++seen) {
        // A quote without its partner shows that the split went through a quoted cell.
        bool split = rows.size() > 1;
        for (std::size_t column = 0; column < rows.size(); ++column) {
            split = split && std::ranges::count(rows.cell(column), '"') % 2 == 0;
        }
        run = std::exchange(width, rows.size()) == rows.size() ? run : 0;
        run = split ? run + 1 : 0;
        longest = std::max(longest, run);
    }
    return longest;
}

char separatorOf(const Table& table) {
    const QByteArray start = table.text.left(8192);
    const qsizetype quote = start.startsWith('"') ? 1 : 0;
    if (start.mid(quote, 4).toLower() == "sep=" && start.size() > quote + 4 && start[quote + 4] != '"') {
        return start[quote + 4];
    }
    char best = ',';
    for (const char other : {';', '\t'}) {
        // A tie goes against the comma, which may be a decimal mark.
        if (start.contains(other) && rowsThatAgree(table, other) >= std::max(1, rowsThatAgree(table, best))) {
            best = other;
        }
    }
    return best;
}

} // namespace

QByteArray readFileBytes(const QString& path) {
    const QFileInfo info(path);
    if (!info.isFile()) {
        throw Error(info.exists() ? Tr::tr("This is not a file.") : Tr::tr("There is no such file."),
                    Tr::tr("Check the path."), path);
    }
    if (hasMediaExtension(path)) {
        throw Error(Tr::tr("This is a media file, not a table or a text."), Tr::tr("Choose another file."), path);
    }
    if (info.size() > largestTableBytes) {
        throw Error(Tr::tr("The file is larger than %1 MB.").arg(largestTableMegabytes),
                    Tr::tr("If it is a table, split it into several files."), path);
    }
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? file.read(info.size()) : QByteArray();
    if (file.error() != QFile::NoError) {
        throw Error(Tr::tr("The file cannot be read: %1.").arg(file.errorString()),
                    Tr::tr("Check its permissions, and close it in other programs."), path);
    }
    return bytes;
}

std::vector<Table> readTables(const QString& path) {
    QByteArray bytes = readFileBytes(path);
    if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
        throw Error(Tr::tr("This is a binary xls workbook, or one with a password, which Droll does not read."),
                    Tr::tr("Open it and save it as xlsx or CSV."), path);
    }
    if (bytes.startsWith("PK\x03\x04")) {
        return readWorkbook(path);
    }
    Table table{path, path, decodeText(std::move(bytes), path)};
    if (table.text.size() > mostLines && std::max(table.text.count('\n'), table.text.count('\r')) > mostLines) {
        throw Error(tooManyRows(path));
    }
    table.separator = separatorOf(table);
    return {table};
}

} // namespace droll
