#include "core/formats/rating_writers.h"

#include "core/formats/bin_files.h"
#include "core/formats/file_names.h"
#include "core/formats/xml.h"

#include <QFileInfo>
#include <QLocale>

#include <set>

namespace droll {
namespace {

/// A take with nothing rated gets one missing frame, since a file needs a row.
std::span<const Point> framesToWrite(const Take& take) {
    return take.frames->empty() ? std::span(&missingPoint, 1) : std::span(*take.frames);
}

void writeDarmaHeader(TableWriter& table, const Scheme& scheme, const Video& video) {
    // The video's name and not its file's: two videos that stated the same file would be read as one.
    const QString suffix = QFileInfo(video.mediaPath).suffix();
    const QString marker = QString::fromLatin1(headerMarker.data(), headerMarker.size());
    table.header({"Time of Rating", "", "", ""});
    table.text("Multimedia File").text(safeFileName(video.name) + (suffix.isEmpty() ? "" : '.' + suffix));
    table.number(video.duration ? toSeconds(*video.duration) : missing).text({}).endRow();
    table.text("Magnitude").number(darmaMagnitudeFor(scheme.scale)).text({}).text({}).endRow();
    table.header({"Second", scheme.dimensionNames().value(0), scheme.dimensionNames().value(1), "Button"});
    table.header(QStringList(4, marker));
}

void writeDarmaBins(TableWriter& table, const Study& study, const Take& take) {
    const FrameRate rate = study.scheme.rate;
    const double magnitude = darmaMagnitudeFor(study.scheme.scale);
    std::set<std::size_t> marked;
    for (const Mark& mark : study.marks) {
        if (mark.video == take.video && mark.rater == take.rater) {
            marked.insert(rate.frameAt(mark.time));
        }
    }
    // A frame longer than DARMA's longest bin becomes several.
    const auto bins = static_cast<int>(std::ceil(toSeconds(rate.startOf(1)) / toSeconds(longestBin)));
    for (std::size_t frame = 0; const Point& point : framesToWrite(take)) {
        const TimeRange range{rate.startOf(frame), rate.startOf(frame + 1)};
        for (int bin = 1; bin <= bins; ++bin) {
            table.number(toSeconds(range.start + range.length() * bin / bins));
            table.number(point[0] * magnitude, "NaN").number(point[1] * magnitude, "NaN");
            table.integer(marked.contains(frame) ? 1 : 0).endRow();
        }
        ++frame;
    }
}

QByteArray novaHeader(const Scheme& scheme, const QString& dimension, const Take& take) {
    const auto exact = [](double value) { return QString::number(value, 'f', QLocale::FloatingPointShortest); };
    XmlWriter xml;
    xml.open("annotation", {{"ssi-v", "3"}});
    xml.leaf("info", {{"ftype", "ASCII"}, {"size", QString::number(framesToWrite(take).size())}});
    xml.leaf("meta", {{"annotator", take.rater}});
    xml.leaf("scheme", {{"name", dimension},
                        {"type", "CONTINUOUS"},
                        {"sr", exact(scheme.rate.hertz())},
                        {"min", exact(scheme.scale.low)},
                        {"max", exact(scheme.scale.high)}});
    return xml.finish();
}

} // namespace

double darmaMagnitudeFor(ValueRange scale) {
    const bool fits = scale.low == -scale.high && scale.high == std::round(scale.high) && scale.high < darmaMissing;
    return fits ? scale.high : 1000;
}

void writeDarma(const Study& study, const FileSink& sink) {
    for (const Take& take : study.takes) {
        const QByteArray bytes = tableBytes([&](TableWriter& table) {
            writeDarmaHeader(table, study.scheme, study.requireVideo(take.video));
            writeDarmaBins(table, study, take);
        });
        sink(safeFileName(take.rater) + '/' + safeFileName(take.video) + ".csv", bytes);
    }
}

void writeLongTable(const Study& study, const FileSink& sink) {
    const Scheme& scheme = study.scheme;
    const QByteArray bytes = tableBytes([&](TableWriter& table) {
        table.header(QStringList{"rater", "video", "subject", "start", "end"} + scheme.dimensionNames());
        for (const Take& take : study.takes) {
            const QString& subject = study.requireVideo(take.video).subject;
            for (std::size_t frame = 0; const Point& point : framesToWrite(take)) {
                table.text(take.rater).text(take.video).text(subject);
                table.number(toSeconds(scheme.rate.startOf(frame))).number(toSeconds(scheme.rate.startOf(frame + 1)));
                for (std::size_t d = 0; d < scheme.dimensions.size(); ++d) {
                    table.number(scheme.scale.fromUnit(point[d]));
                }
                table.endRow();
                ++frame;
            }
        }
    });
    sink("ratings.csv", bytes);
}

void writeNova(const Study& study, const FileSink& sink) {
    const Scheme& scheme = study.scheme;
    for (const Take& take : study.takes) {
        for (std::size_t d = 0; d < scheme.dimensions.size(); ++d) {
            const QString& dimension = scheme.dimensions[d].name;
            const QString path =
                safeFileName(take.video) + '/' + safeFileName(dimension + '.' + take.rater) + novaExtension;
            QByteArray samples = tableBytes([&](TableWriter& table) {
                for (const Point& point : framesToWrite(take)) {
                    table.number(scheme.scale.fromUnit(point[d]), "NaN").integer(isMissing(point[d]) ? 0 : 1).endRow();
                }
            });
            sink(path, novaHeader(scheme, dimension, take));
            sink(path + '~', samples.replace(',', ';'));
        }
    }
}

void writeClips(const Study& study, const FileSink& sink) {
    if (!study.hasClips()) {
        return;
    }
    const QByteArray bytes = tableBytes([&](TableWriter& table) {
        table.header({"video", "start", "end", "subject"});
        for (const Video& video : study.videos) {
            for (const TimeRange& clip : video.clips) {
                table.text(video.name).number(toSeconds(clip.start)).number(toSeconds(clip.end));
                table.text(video.subject).endRow();
            }
        }
    });
    sink("clips.csv", bytes);
}

} // namespace droll
