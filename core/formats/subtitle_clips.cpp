#include "core/formats/clip_files.h"
#include "core/formats/decode.h"
#include "core/formats/path_pattern.h"
#include "core/formats/table.h"
#include "core/model/error.h"
#include "core/model/text.h"

namespace droll {
namespace {

/// From the three groups that start at `first`: hours, minutes and seconds.
Time cueTime(const QRegularExpressionMatch& cue, int first) {
    return std::chrono::hours(cue.captured(first).toInt()) + std::chrono::minutes(cue.captured(first + 1).toInt()) +
           fromSeconds(cue.captured(first + 2).replace(',', '.').toDouble());
}

} // namespace

std::vector<ClipRow> readSubtitleClips(const QString& path) {
    static const QString time = R"((?:(\d{1,2}):)?([0-5]?\d):([0-5]?\d(?:[.,]\d+)?))";
    static const QRegularExpression timing("^" + time + R"(\s*-->\s*)" + time + R"((?:\s|$))");
    static const QRegularExpression meantAsTiming(R"(^-?\d+:.*-->)");
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    static const QRegularExpression language(R"(\.[a-z]{2}(-[A-Za-z]{2,4})?$)");
    const QString video = stemOf(path).remove(language);
    std::vector<ClipRow> clips;
    qint64 number = 0;
    for (const QString& whole : QString::fromUtf8(decodeText(readFileBytes(path), path)).split(lineEnd)) {
        ++number;
        const QString line = whole.simplified();
        if (!meantAsTiming.match(line).hasMatch()) {
            continue;
        }
        const QRegularExpressionMatch cue = timing.match(line);
        const TimeRange range{cueTime(cue, 1), cueTime(cue, 4)};
        if (!cue.hasMatch() || range.end < range.start) {
            throw Error(Tr::tr("“%1” is not a start and a later end.").arg(line.left(60)),
                        Tr::tr("Write the times as in 00:01:02,500 --> 00:01:04,000."), atLine(path, number));
        }
        if (!range.empty()) {
            clips.push_back({video, range, {}, number});
        }
    }
    return clips;
}

} // namespace droll
