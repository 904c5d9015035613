#include "core/formats/rows.h"

#include "core/formats/table_limits.h"
#include "core/formats/table_writer.h"
#include "core/model/text.h"

#include <algorithm>

namespace droll {
namespace {

constexpr std::string_view noBreakSpace = "\xC2\xA0";

/// Whether the byte may be a quote, or part of a space.
bool needsCare(char byte) {
    return static_cast<signed char>(byte) <= '"';
}

std::string_view trimmed(std::string_view text) {
    for (std::size_t before = 0; before != text.size() && !text.empty();) {
        before = text.size();
        for (const std::string_view space : {std::string_view(" "), std::string_view("\t"), noBreakSpace}) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

qint64 lineEndsIn(std::string_view text) {
    qint64 count = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        count += text[i] == '\n' || (text[i] == '\r' && !text.substr(i).starts_with("\r\n")) ? 1 : 0;
    }
    return count;
}

} // namespace

Rows::Rows(const Table& table) : table_(&table), at_(table.text.constData()), end_(at_ + table.text.size()), cells_(8) {
    // A QByteArray ends in a zero, so the scan needs no other check for the end.
    for (const char stop : {table.separator, '\n', '\r', '\0'}) {
        stops_[static_cast<unsigned char>(stop)] = true;
    }
}

bool Rows::endsCell(const char* at) const {
    return stops_[static_cast<unsigned char>(*at)] && (*at != '\0' || at == end_);
}

const char* Rows::splitCell(const char* from, std::string_view& cell) {
    const char* past = from;
    while (!endsCell(past)) {
        ++past;
    }
    cell = trimmed({from, past});
    if (!cell.starts_with('"')) {
        return past;
    }
    const char* open = cell.data() + 1;
    const char* close = std::find(open, end_, '"');
    while (close != end_ && close[1] == '"') {
        close = std::find(close + 2, end_, '"');
    }
    const char* after = close == end_ ? end_ : close + 1;
    while (!endsCell(after)) {
        ++after;
    }
    // A quote that does not close at a cell's end is a stray one, which must not swallow the rows after it.
    if (close == end_ || !trimmed({close + 1, after}).empty()) {
        return past;
    }
    nextLine_ += lineEndsIn({open, close});
    cell = trimmed({open, close});
    return after;
}

/// Splits one row, and tells whether anything is in it.
bool Rows::split() {
    line_ = nextLine_++;
    const char separator = table_->separator;
    const char* at = at_;
    std::string_view* cells = cells_.data();
    std::size_t room = cells_.size();
    std::size_t count = 0;
    std::size_t bytes = 0;
    for (;; ++at) {
        if (count == room) [[unlikely]] {
            if (count >= mostColumns) {
                throw error(Tr::tr("The row has more than %1 cells.").arg(mostColumns),
                            Tr::tr("Check that the file is a table with one row on each line."));
            }
            room *= 2;
            cells_.resize(room);
            cells = cells_.data();
        }
        const char* from = at;
        while (!stops_[static_cast<unsigned char>(*at)]) {
            ++at;
        }
        std::string_view& cell = cells[count++];
        cell = {from, at};
        if (*at == '\0' || (at != from && (needsCare(*from) || needsCare(at[-1])))) [[unlikely]] {
            at = splitCell(from, cell);
        }
        bytes += cell.size();
        if (*at != separator || at == end_) {
            break;
        }
    }
    if (static_cast<std::size_t>(at - at_) > longestRowBytes) {
        throw error(Tr::tr("The row is longer than %1 MB.").arg(longestRowBytes >> 20),
                    Tr::tr("Check that the file is a table with one row on each line."));
    }
    const bool keptEmpty = keepsEmptyQuotes_ && std::string_view(at_, at) == "\"\"";
    count_ = count;
    ended_ = at != end_;
    at_ = ended_ ? at + (at[0] == '\r' && at[1] == '\n' ? 2 : 1) : at;
    return bytes > 0 || keptEmpty;
}

bool Rows::next() {
    while (at_ != end_) {
        if (split()) {
            return true;
        }
    }
    return false;
}

bool Rows::nextOf(std::size_t width) {
    while (next()) {
        if (count_ == width && ended_ && cells_[0].data()[0] != '#') [[likely]] {
            return true;
        }
        if (filled() == 1 && cells_[0].starts_with('#')) {
            continue;
        }
        requireCells(width);
        return true;
    }
    return false;
}

void Rows::requireCells(std::size_t width) const {
    // Without a line end, an empty last cell after a full one is where the file broke off.
    const bool brokeOff = !ended_ && count_ == width && filled() == width - 1 && end_[-1] == table_->separator;
    if (count_ < width || brokeOff) {
        throw error(Tr::tr("The row is cut short: it has %1 of %2 cells.").arg(count_ - brokeOff).arg(width),
                    Tr::tr("Complete or delete the row, or copy the file again from its source."));
    }
    if (filled() > width) {
        throw error(Tr::tr("The row has %1 cells, but the header has %2.").arg(filled()).arg(width),
                    Tr::tr("Put quotes around cells with a separator in them, or name every column."));
    }
}

void Rows::refuseTotals(std::size_t column) const {
    static const QStringList totals{"total", "totals", "sum", "summe", "gesamt"};
    if (totals.contains(text(column), Qt::CaseInsensitive) && !Rows(*this).next()) {
        throw error(Tr::tr("The last row seems to hold totals."), Tr::tr("Delete it."));
    }
}

std::size_t Rows::filled() const {
    std::size_t count = count_;
    while (count > 0 && cells_[count - 1].empty()) {
        --count;
    }
    return count;
}

QString Rows::text(std::size_t column) const {
    return canonicalName(verbatim(column));
}

QString Rows::verbatim(std::size_t column) const {
    const std::string_view bytes = cell(column);
    QString text = QString::fromUtf8(bytes.data(), static_cast<qsizetype>(bytes.size()));
    text.replace(u"\"\""_qs, u"\""_qs).replace(u'\v', u'\n').remove(QChar(0));
    return text.startsWith('\'') && needsFormulaGuard(text) ? text.mid(1) : text;
}

QString Rows::rejoined(std::size_t first, std::size_t past) const {
    QString name = text(first);
    for (std::size_t column = first + 1; column < std::min(past, count_); ++column) {
        name += (cells_[column].data()[-1] == ' ' ? ", " : ",") + text(column);
    }
    return name;
}

Error Rows::error(QString cause, QString remedy) const {
    return {std::move(cause), std::move(remedy), atLine(table_->place, line_)};
}

} // namespace droll
