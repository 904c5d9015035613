#include "core/formats/decode.h"
#include "core/formats/path_pattern.h"
#include "core/formats/table.h"
#include "core/formats/timed_text.h"
#include "core/model/error.h"
#include "core/model/text.h"

#include <QRegularExpression>

namespace droll {
namespace {

TimeRange cueTimes(const QString& line, const QString& place) {
    const TimeRange range{subtitleTime(line.section("-->", 0, 0).trimmed()),
                          subtitleTime(line.section("-->", 1).trimmed().section(' ', 0, 0))};
    if (range.start < Time::zero() || range.end < range.start) {
        throw Error(Tr::tr("“%1” is not a start and a later end.").arg(line.left(60)),
                    Tr::tr("Write the times as in 00:01:02,500 --> 00:01:04,000."), place);
    }
    return range;
}

bool isCueNumber(const QString& line) {
    static const QRegularExpression number(R"(^\s*\x{FEFF}?\d+\s*$)");
    return number.match(line).hasMatch();
}

/// Also one whose arrow is broken. But a cue's text may well begin with a time, such as a race's.
bool isMeantAsTiming(const QStringList& lines, qsizetype index) {
    static const QRegularExpression withArrow(R"(^-?\d+:.*-->)");
    static const QRegularExpression clock(R"(^\d+:\d\d:\d\d[.,]\d{3}\b)");
    const QString line = lines[index].simplified();
    if (!clock.match(line).hasMatch() || line.contains("-->")) {
        return withArrow.match(line).hasMatch();
    }
    const QString before = lines.value(index - 1).trimmed();
    return before.isEmpty() || (isCueNumber(before) && !lines.value(index - 2).contains("-->"));
}

/// Of the lines between two timings. In WebVTT an empty line ends the text, and comments or the next cue's name follow.
/// SRT's texts may hold empty lines, and the next cue's number comes last.
QString cueText(QStringList lines, bool webVtt, bool cueFollows) {
    if (const qsizetype blank = lines.indexOf(QString()); webVtt && blank >= 0) {
        return lines.first(blank).join('\n');
    }
    // A file that went through a conversion of line ends may have an empty line after every other.
    const bool spaced = lines.size() > 1 && lines.first().isEmpty() && lines.last().isEmpty();
    if (const qsizetype last = lines.size() - (spaced ? 2 : 1); cueFollows && last >= 0 && isCueNumber(lines[last])) {
        lines.removeAt(last);
    }
    return lines.join('\n').trimmed();
}

} // namespace

Time subtitleTime(const QString& text) {
    static const QRegularExpression clock(R"(^(?:(\d{1,2}):)?([0-5]?\d):([0-5]?\d(?:[.,]\d+)?)$)");
    const QRegularExpressionMatch parts = clock.match(text);
    if (!parts.hasMatch()) {
        return Time(-1);
    }
    return std::chrono::hours(parts.captured(1).toInt()) + std::chrono::minutes(parts.captured(2).toInt()) +
           fromSeconds(parts.captured(3).replace(',', '.').toDouble());
}

TimedTextFile readSubtitles(const QString& path) {
    requireTimedTextSize(path);
    static const QRegularExpression lineEnd("\r*\n|\r");
    static const QRegularExpression language(R"(\.[a-z]{2}(-[A-Za-z]{2,4})?$)");
    const QString text = QString::fromUtf8(decodeText(readFileBytes(path), path));
    const bool webVtt = QStringView(text).trimmed().startsWith(u"WEBVTT");
    const QStringList lines = text.split(lineEnd);
    TextTier tier;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (isMeantAsTiming(lines, index)) {
            tier.entries.push_back({cueTimes(lines[index].simplified(), atLine(path, index + 1)), {}, index + 1});
        }
    }
    for (std::size_t index = 0; index < tier.entries.size(); ++index) {
        TimedText& cue = tier.entries[index];
        const bool cueFollows = index + 1 < tier.entries.size();
        const qsizetype end = cueFollows ? tier.entries[index + 1].line - 1 : lines.size();
        cue.text = cueText(lines.mid(cue.line, end - cue.line), webVtt, cueFollows);
    }
    return {stemOf(path).remove(language), {std::move(tier)}};
}

} // namespace droll
