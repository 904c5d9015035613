#include "core/tasks/import_summary.h"

#include "core/model/text.h"

namespace droll {
namespace {

constexpr qsizetype namesPerLine = 12;
constexpr qsizetype mostListedLines = 20;

QStringList indentedSome(QStringList lines) {
    if (const qsizetype more = lines.size() - mostListedLines; more > 0) {
        lines = lines.first(mostListedLines) << Tr::tr("and %1 more").arg(more);
    }
    for (QString& line : lines) {
        line.prepend("  ");
    }
    return lines;
}

QString axesText(const Scheme& scheme, const QStringList& labels) {
    QStringList axes;
    for (const Dimension& dimension : scheme.dimensions) {
        const QString label = labels.value(axes.size());
        const bool ownName = label.isEmpty() || label.compare(dimension.name, Qt::CaseInsensitive) == 0;
        axes.append(ownName ? dimension.name : Tr::tr("%1 from “%2”").arg(dimension.name, label));
    }
    return axes.join(", ");
}

QString stampsText(const std::map<Stamps, std::size_t>& takesByStamps) {
    const std::map<Stamps, QString> names{{Stamps::Start, Tr::tr("starts of bins (takes: %1)")},
                                          {Stamps::End, Tr::tr("ends of bins (takes: %1)")},
                                          {Stamps::Samples, Tr::tr("samples, each held until the next (takes: %1)")}};
    QStringList parts;
    for (const auto& [stamps, takes] : takesByStamps) {
        parts.append(names.at(stamps).arg(takes));
    }
    return parts.join("; ");
}

} // namespace

QStringList subjectLines(const std::vector<Video>& videos) {
    std::map<QString, QStringList, Bytewise> bySubject;
    for (const Video& video : videos) {
        bySubject[video.subject].append(video.name);
    }
    QStringList groups;
    for (const auto& [subject, names] : bySubject) {
        groups.append(subject + ": " + listSome(names, namesPerLine));
    }
    const QString heading = std::ranges::any_of(videos, &Video::subjectGuessed)
                                ? Tr::tr("Subjects: %1, guessed from the videos' names up to the first underscore")
                                : Tr::tr("Subjects: %1");
    return QStringList{heading.arg(bySubject.size())} + indentedSome(groups);
}

QStringList ImportSummary::lines() const {
    QStringList lines;
    if (takes > 0) {
        QStringList ranges;
        for (const ValueRange& range : report.ranges) {
            ranges.append(Tr::tr("%1 to %2").arg(range.low).arg(range.high));
        }
        lines << Tr::tr("Files: %1 (%2)").arg(report.files).arg(report.formats.join(", "))
              << (unchangedTakes > 0
                      ? Tr::tr("Takes: %1, of which the study had %2 already").arg(takes).arg(unchangedTakes)
                      : Tr::tr("Takes: %1").arg(takes))
              << Tr::tr("Raters: %1 (%2)").arg(raters.size()).arg(listSome(raters, namesPerLine))
              << Tr::tr("Videos: %1").arg(videos.size()) << subjectLines(videos)
              << Tr::tr("Axes: %1").arg(axesText(scheme, report.axes)) << Tr::tr("Range: %1").arg(ranges.join("; "))
              << Tr::tr("Time stamps: %1").arg(stampsText(report.stamps))
              << Tr::tr("Values: %1 read, %2 missing, %3 clamped to the range")
                     .arg(report.values)
                     .arg(report.missingValues)
                     .arg(report.clampedValues);
    }
    if (!snapshot.isEmpty()) {
        lines << Tr::tr("Labelled windows: %1 (%2)").arg(windows).arg(report.formats.join(", "))
              << (hadSnapshot ? Tr::tr("The study had these gold labels already, as the snapshot “%1”.")
                              : Tr::tr("These are gold labels, not ratings. They are kept as the snapshot “%1”."))
                     .arg(snapshot)
              << Tr::tr("Videos: %1").arg(videos.size()) << subjectLines(videos);
    }
    if (clips > 0) {
        lines << Tr::tr("Clips: %1").arg(clips);
    }
    if (!report.skipped.empty()) {
        QStringList skipped;
        for (const SkippedFile& file : report.skipped) {
            skipped.append(file.path + ": " + file.reason);
        }
        lines << Tr::tr("Skipped files: %1").arg(skipped.size()) << indentedSome(skipped);
    }
    return lines;
}

} // namespace droll
