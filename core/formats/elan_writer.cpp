#include "core/formats/elan_writer.h"

#include "core/formats/clip_files.h"
#include "core/formats/file_names.h"
#include "core/formats/xml.h"

#include <QDateTime>
#include <QDir>
#include <QMimeDatabase>

namespace droll {
namespace {

using Tiers = std::vector<ElanDocument::Tier>;

constexpr const char* spanType = "span";

/// The tiers in whole milliseconds, with no empty span and no overlap.
Tiers inLanes(const Tiers& tiers) {
    using std::chrono::milliseconds;
    Tiers lanes;
    for (ElanDocument::Tier tier : tiers) {
        std::ranges::stable_sort(tier.annotations, {}, [](const auto& one) { return one.span.start; });
        const std::size_t first = lanes.size();
        lanes.push_back({tier.name});
        for (ElanDocument::Annotation& annotation : tier.annotations) {
            const milliseconds start(std::max<qint64>(0, wholeMilliseconds(annotation.span.start)));
            annotation.span = {start,
                               std::max(milliseconds(wholeMilliseconds(annotation.span.end)), start + milliseconds(1))};
            std::size_t lane = first;
            while (lane < lanes.size() && !lanes[lane].annotations.empty() &&
                   lanes[lane].annotations.back().span.end > start) {
                ++lane;
            }
            if (lane == lanes.size()) {
                lanes.push_back({tier.name + " (" + QString::number(lane - first + 1) + ')'});
            }
            lanes[lane].annotations.push_back(annotation);
        }
    }
    return lanes;
}

/// ELAN writes spaces and accents as they are, so only what would break a URI is escaped.
QString linkTo(const QString& path) {
    QString link;
    for (const QChar letter : path) {
        link +=
            QStringView(u"%#?[]").contains(letter) ? QString::asprintf("%%%02X", letter.unicode()) : QString(letter);
    }
    return !QDir::isAbsolutePath(path) ? "./" + link : (path.startsWith('/') ? "file://" : "file:///") + link;
}

void writeElanHeader(XmlWriter& xml, const ElanDocument& document, const QDir& folder, const QString& curves,
                     std::size_t annotations) {
    xml.open("HEADER", {{"MEDIA_FILE", ""}, {"TIME_UNITS", "milliseconds"}});
    if (const QString& media = document.mediaPath; !media.isEmpty()) {
        xml.leaf("MEDIA_DESCRIPTOR",
                 {{"MEDIA_URL", linkTo(media)},
                  {"RELATIVE_MEDIA_URL", linkTo(folder.relativeFilePath(media))},
                  {"MIME_TYPE", QMimeDatabase().mimeTypeForFile(media, QMimeDatabase::MatchExtension).name()}});
    }
    if (!document.curves.empty()) {
        xml.leaf("LINKED_FILE_DESCRIPTOR", {{"LINK_URL", linkTo(folder.absoluteFilePath(curves))},
                                            {"RELATIVE_LINK_URL", linkTo(curves)},
                                            {"MIME_TYPE", "text/plain"}});
    }
    xml.leaf("PROPERTY", {{"NAME", elanVideoProperty}}, document.video);
    xml.leaf("PROPERTY", {{"NAME", "lastUsedAnnotationId"}}, QString::number(annotations));
    xml.close();
}

/// Annotation n, from 1, runs from slot 2n − 1 to slot 2n.
void writeElanTiers(XmlWriter& xml, const Tiers& tiers) {
    const auto slotId = [](int number) { return "ts" + QString::number(number); };
    xml.open("TIME_ORDER");
    for (int number = 0; const ElanDocument::Tier& tier : tiers) {
        for (const ElanDocument::Annotation& annotation : tier.annotations) {
            for (const Time time : {annotation.span.start, annotation.span.end}) {
                xml.leaf("TIME_SLOT", {{"TIME_SLOT_ID", slotId(++number)},
                                       {"TIME_VALUE", QString::number(wholeMilliseconds(time))}});
            }
        }
    }
    xml.close();
    for (int number = 0; const ElanDocument::Tier& tier : tiers) {
        xml.open("TIER", {{"TIER_ID", tier.name}, {"LINGUISTIC_TYPE_REF", spanType}});
        for (const ElanDocument::Annotation& annotation : tier.annotations) {
            ++number;
            xml.open("ANNOTATION");
            xml.open("ALIGNABLE_ANNOTATION", {{"ANNOTATION_ID", 'a' + QString::number(number)},
                                              {"TIME_SLOT_REF1", slotId(2 * number - 1)},
                                              {"TIME_SLOT_REF2", slotId(2 * number)}});
            xml.leaf("ANNOTATION_VALUE", {}, annotation.text);
            xml.close();
            xml.close();
        }
        xml.close();
    }
}

/// ELAN takes a line with # for a comment, a time without a point for milliseconds, and an empty cell for 0.
void writeCurves(TableWriter& table, const ElanDocument& document) {
    std::size_t frames = 0;
    table.text("#start").text("end");
    for (const ElanDocument::Curve& curve : document.curves) {
        table.text(curve.name);
        frames = std::max(frames, curve.frames.size());
    }
    table.endRow();
    for (std::size_t frame = 0; frame < frames; ++frame) {
        table.seconds(document.rate.startOf(frame)).seconds(document.rate.startOf(frame + 1));
        for (const ElanDocument::Curve& curve : document.curves) {
            table.number(frame < curve.frames.size() ? curve.frames[frame] : missing, "NaN");
        }
        table.endRow();
    }
}

} // namespace

void writeElan(const ElanDocument& document, const QString& folder, const FileSink& sink) {
    const QString stem = safeFileName(document.video);
    const Tiers tiers = inLanes(document.tiers);
    std::size_t annotations = 0;
    for (const ElanDocument::Tier& tier : tiers) {
        annotations += tier.annotations.size();
    }
    XmlWriter xml;
    xml.open("ANNOTATION_DOCUMENT", {{"AUTHOR", "Droll"},
                                     {"DATE", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
                                     {"FORMAT", "3.0"},
                                     {"VERSION", "3.0"},
                                     {"xmlns:xsi", "http://www.w3.org/2001/XMLSchema-instance"},
                                     {"xsi:noNamespaceSchemaLocation", "http://www.mpi.nl/tools/elan/EAFv3.0.xsd"}});
    writeElanHeader(xml, document, QDir::cleanPath(QDir(folder).absolutePath()), stem + ".csv", annotations);
    writeElanTiers(xml, tiers);
    xml.leaf("LINGUISTIC_TYPE",
             {{"LINGUISTIC_TYPE_ID", spanType}, {"TIME_ALIGNABLE", "true"}, {"GRAPHIC_REFERENCES", "false"}});
    sink(stem + ".eaf", xml.finish());
    if (!document.curves.empty()) {
        sink(stem + ".csv", tableBytes([&](TableWriter& table) { writeCurves(table, document); }));
    }
}

} // namespace droll
