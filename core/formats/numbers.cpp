#include "core/formats/numbers.h"

#include "core/model/series.h"
#include "core/model/text.h"

#include <QRegularExpression>

#include <fast_float/fast_float.h>

#include <algorithm>

namespace droll {
namespace {

constexpr std::string_view typographicMinus = "\xE2\x88\x92";

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Missing unless the whole text is one finite number.
double parseNumber(std::string_view text, char mark) {
    double value = 0;
    const char* end = text.data() + text.size();
    const auto result =
        fast_float::from_chars_advanced(text.data(), end, value, fast_float::parse_options(fast_float::general, mark));
    return result.ec == std::errc() && result.ptr == end && std::isfinite(value) ? value : missing;
}

/// Whether the mark may as well separate thousands, as in 1.234.
bool mayGroupThousands(std::string_view digits, char mark) {
    const std::size_t at = digits.find(mark);
    return at >= 1 && at <= 3 && digits[0] != '0' && digits.size() == at + 4 &&
           std::ranges::all_of(digits.substr(at + 1), isDigit);
}

/// The digits without their thousands separators, where those can be nothing else; otherwise empty. 1.234.567 stays
/// out: a German Excel shows that for the 1.234567 of an English file.
std::string withoutGroups(std::string_view digits) {
    constexpr std::size_t longest = 40;
    if (digits.size() > longest || digits.empty() || !isDigit(digits.front()) || !isDigit(digits.back())) {
        return {};
    }
    static const QRegularExpression grouped(
        R"(\A[1-9]\d{0,2}(?|([ '\x{A0}\x{202F}\x{2019}])\d{3}(?:\1\d{3})*(?:[.,]\d+)?|([.,])\d{3}(?:\1\d{3})*(?!\1)[.,]\d+)\z)");
    const QString text = QString::fromUtf8(digits.data(), static_cast<qsizetype>(digits.size()));
    const QRegularExpressionMatch match = grouped.match(text);
    return match.hasMatch() ? QString(text).remove(match.captured(1)).toStdString() : std::string();
}

bool isAnyOf(std::string_view cell, std::initializer_list<const char*> words) {
    return std::ranges::any_of(words, [&](const char* word) {
        return qstrnicmp(cell.data(), static_cast<qsizetype>(cell.size()), word) == 0;
    });
}

QString shownCell(const Rows& rows, std::size_t column) {
    constexpr qsizetype longest = 40;
    const QString text = rows.text(column);
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

} // namespace

bool looksNumeric(std::string_view cell) {
    cell.remove_prefix(cell.starts_with(typographicMinus) ? typographicMinus.size() : 0);
    const auto belongs = [](char letter) {
        return isDigit(letter) || letter == '.' || letter == '-' ||
               std::string_view("+,:eE").find(letter) != std::string_view::npos;
    };
    if (!std::ranges::all_of(cell, belongs)) {
        return !withoutGroups(cell.substr(cell[0] == '-' ? 1 : 0)).empty();
    }
    return std::ranges::any_of(cell, isDigit) && cell[0] != 'e' && cell[0] != 'E';
}

bool meansMissing(std::string_view cell) {
    return cell.empty() || isAnyOf(cell, {"NaN", "NA", "N/A", "#N/A", "#NV", "null", "-nan", "-nan(ind)"});
}

double truthOf(std::string_view cell) {
    if (cell.empty() || isDigit(cell[0])) {
        return missing;
    }
    return isAnyOf(cell, {"true", "yes", "wahr", "ja", "verdadero", "sí", "sÍ", "si"}) ? 1
           : isAnyOf(cell, {"false", "no", "falsch", "nein", "falso"})                 ? 0
                                                                                       : missing;
}

std::map<std::size_t, bool> columnsWithoutNumbers(Rows rows, const std::vector<std::size_t>& columns) {
    std::map<std::size_t, bool> open;
    for (const std::size_t column : columns) {
        open[column] = false;
    }
    while (!open.empty() && rows.next()) {
        std::erase_if(open, [&](const auto& entry) { return looksNumeric(rows.cell(entry.first)); });
        for (auto& [column, words] : open) {
            words = words || (!meansMissing(rows.cell(column)) && !isAnyOf(rows.cell(column), {"inf", "-inf"}));
        }
    }
    return open;
}

double Numbers::flag(std::size_t column) {
    const double truth = truthOf(rows_.cell(column));
    return isMissing(truth) ? value(column) : truth;
}

double Numbers::unusualValue(std::size_t column) {
    std::string_view digits = rows_.cell(column);
    if ((digits.empty() || !isDigit(digits.back())) && meansMissing(digits)) {
        return missing;
    }
    const std::size_t minus = digits.starts_with(typographicMinus) ? typographicMinus.size() : digits[0] == '-';
    digits.remove_prefix(digits[0] == '+' ? 1 : minus);
    const auto markOf = [](std::string_view text) { return text.find(',') == std::string_view::npos ? '.' : ','; };
    double size = digits.starts_with('-') ? missing : parseNumber(digits, markOf(digits));
    const std::string ungrouped = isMissing(size) ? withoutGroups(digits) : std::string();
    if (!ungrouped.empty()) {
        digits = ungrouped;
        size = parseNumber(digits, markOf(digits));
    }
    const char mark = markOf(digits);
    if (isMissing(size)) {
        throw rows_.error(
            Tr::tr("“%1” in column %2 is not a number.").arg(shownCell(rows_, column), QString::number(column + 1)),
            Tr::tr("Write a plain number such as -1234.5, with no thousands separator or unit."));
    }
    if (mark != mark_ && digits.find(mark) != std::string_view::npos) {
        noteMark(mark, digits, column);
    }
    return minus > 0 ? -size : size;
}

void Numbers::noteMark(char mark, std::string_view digits, std::size_t column) {
    if (!mayGroupThousands(digits, mark)) {
        mark_ = mark_ == 0 ? mark : mark_;
    } else if (!doubt_ || doubt_->mark != mark) {
        const Error error = rows_.error(
            Tr::tr("“%1” may have a decimal mark or a thousands separator.").arg(shownCell(rows_, column)),
            Tr::tr("Remove thousands separators and keep to one decimal mark, or add a 0 after the decimals."));
        if (doubt_) {
            throw Error(error);
        }
        doubt_ = Doubt{mark, error};
    }
    if (doubt_ && mark_ != 0) {
        finish();
        doubt_.reset();
    }
}

void Numbers::finish() const {
    const char usualMark = rows_.table().separator == ';' ? ',' : '.';
    if (doubt_ && doubt_->mark != (mark_ == 0 ? usualMark : mark_)) {
        throw Error(doubt_->error);
    }
}

double Numbers::clockSeconds(std::size_t column) const {
    std::string_view rest = rows_.cell(column);
    double minutes = 0;
    bool valid = std::ranges::count(rest, ':') <= 2 && rest.find_first_not_of("0123456789:.,") == std::string::npos;
    for (bool leading = true; valid && rest.find(':') != std::string_view::npos; leading = false) {
        const std::string_view part = rest.substr(0, rest.find(':'));
        const double count = parseNumber(part, '.');
        valid = std::ranges::all_of(part, isDigit) && (leading ? count >= 0 : count < 60);
        minutes = minutes * 60 + count;
        rest.remove_prefix(part.size() + 1);
    }
    const double seconds = parseNumber(rest, rest.find(',') == std::string_view::npos ? '.' : ',');
    if (!valid || !(seconds < 60)) {
        throw rows_.error(Tr::tr("“%1” is not a time in the video.").arg(shownCell(rows_, column)),
                          Tr::tr("Write seconds, m:ss or h:mm:ss."));
    }
    return minutes * 60 + seconds;
}

Time Numbers::unusualTime(std::size_t column, TimeUnit unit) {
    const double perUnit = unit == TimeUnit::Milliseconds ? 1e-3 : unit == TimeUnit::Minutes ? 60 : 1;
    const bool clock = rows_.cell(column).find(':') != std::string_view::npos;
    const double seconds = clock ? clockSeconds(column) : unusualValue(column) * perUnit;
    if (seconds >= 0 && seconds <= toSeconds(longestVideo)) {
        return fromSeconds(seconds);
    }
    if (isMissing(seconds)) {
        throw rows_.error(Tr::tr("The time in column %1 is missing.").arg(column + 1),
                          Tr::tr("Fill it in, or delete the row."));
    }
    throw rows_.error(
        Tr::tr("The time “%1” is not between 0 and %2 hours.")
            .arg(shownCell(rows_, column), QString::number(longestVideo / std::chrono::hours(1))),
        Tr::tr("Count from the video's start. If these are milliseconds, add “(ms)” to the column's name."));
}

} // namespace droll
