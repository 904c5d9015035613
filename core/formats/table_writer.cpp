#include "core/formats/table_writer.h"

#include "core/model/error.h"
#include "core/model/text.h"

#include <QFileDevice>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace droll {
namespace {

constexpr int writtenDecimals = 9;
constexpr qint64 partsOfOne = 1'000'000'000;
constexpr std::size_t bufferedBytes = 1 << 16;

/// Writes a size that is not negative with nine decimals, correctly rounded.
char* writeFixed(char* out, char* end, double size) {
    const double scaled = size * partsOfOne;
    const auto parts = static_cast<qint64>(std::rint(std::min(scaled, 1e15)));
    // Under 1e15 the product is off by 1/16 at most, so only one near a tie needs the slow, exact way.
    if (std::abs(scaled - static_cast<double>(parts)) > 0.4 || scaled >= 1e15) {
        return std::to_chars(out, end, size, std::chars_format::fixed, writtenDecimals).ptr;
    }
    // The added one keeps the decimals' leading zeros, and then makes way for the point.
    char* point = std::to_chars(out, end, static_cast<unsigned>(parts / partsOfOne)).ptr;
    char* past = std::to_chars(point, end, static_cast<unsigned>(partsOfOne + parts % partsOfOne)).ptr;
    std::replace(point, std::min(point + 1, past), '1', '.');
    return past;
}

} // namespace

bool needsFormulaGuard(QStringView text) {
    const auto first = std::ranges::find_if(text, [](QChar letter) { return letter != u'\'' && letter != u' '; });
    return first != text.end() && QStringView(u"=+-@\t\r\n").contains(*first);
}

TableWriter& TableWriter::text(const QString& text) {
    // Names repeat from row to row, so each column keeps its last one ready.
    lastTexts_.resize(std::max(lastTexts_.size(), column_ + 1));
    auto& [last, bytes] = lastTexts_[column_];
    if (text != last) {
        const auto special = [](QChar letter) { return letter < u' ' || QStringView(u",;\"").contains(letter); };
        const bool guarded = needsFormulaGuard(text);
        last = text;
        bytes = text.toUtf8();
        if (guarded || std::ranges::any_of(text, special)) {
            bytes = (guarded ? "\"'" : "\"") + bytes.replace('"', "\"\"") + '"';
        }
    }
    cell({bytes.constData(), static_cast<std::size_t>(bytes.size())});
    return *this;
}

TableWriter& TableWriter::number(double value, std::string_view ifMissing) {
    if (!std::isfinite(value)) {
        cell(ifMissing);
        return *this;
    }
    std::array<char, 330> digits; // The largest double has 309 before the point.
    digits[0] = '-';
    std::string_view size(&digits[1], writeFixed(&digits[1], digits.data() + digits.size(), std::abs(value)));
    size = size.substr(0, size.find_last_not_of('0') + 1);
    size.remove_suffix(size.ends_with('.') ? 1 : 0);
    cell(value < 0 && size != "0" ? std::string_view(digits.data(), size.size() + 1) : size);
    return *this;
}

TableWriter& TableWriter::exactly(float value) {
    std::array<char, 24> digits;
    char* const first = digits.data();
    cell({first, std::isfinite(value) ? std::to_chars(first, first + digits.size(), value).ptr : first});
    return *this;
}

TableWriter& TableWriter::seconds(Time time) {
    number(toSeconds(time));
    if (time % std::chrono::seconds(1) == Time::zero()) {
        buffer_.append(".0");
    }
    return *this;
}

TableWriter& TableWriter::integer(qint64 value) {
    std::array<char, 20> digits;
    cell({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr});
    return *this;
}

void TableWriter::endRow() {
    buffer_.push_back('\n');
    column_ = 0;
    if (buffer_.size() >= bufferedBytes) {
        finish();
    }
}

void TableWriter::header(const QStringList& names) {
    for (const QString& name : names) {
        text(name);
    }
    endRow();
}

void TableWriter::finish() {
    const auto size = static_cast<qint64>(buffer_.size());
    if (device_.write(buffer_.data(), size) != size) {
        const auto* file = qobject_cast<const QFileDevice*>(&device_);
        throw Error(Tr::tr("The table cannot be written: %1.").arg(device_.errorString()),
                    Tr::tr("Make room on the disk, or choose another place."), file ? file->fileName() : QString());
    }
    buffer_.clear();
}

void TableWriter::cell(std::string_view bytes) {
    if (column_++ > 0) {
        buffer_.push_back(',');
    }
    buffer_.append(bytes);
}

} // namespace droll
