#include "core/formats/importer.h"
#include "core/formats/numbers.h"
#include "core/formats/table_limits.h"
#include "core/formats/video_names.h"
#include "core/formats/xml.h"
#include "core/model/text.h"

#include <QtEndian>

namespace droll {
namespace {

/// The attributes of a header, as in "scheme sr".
class NovaHeader {
public:
    explicit NovaHeader(const QString& path) : path_(path) {
        readXml(path, [&](QXmlStreamReader& xml) {
            for (const QXmlStreamAttribute& attribute : xml.attributes()) {
                values_[xml.name().toString() + ' ' + attribute.name().toString()] = attribute.value().toString();
            }
        });
    }

    [[nodiscard]] QString text(const QString& key) const { return canonicalName(values_.value(key)); }
    [[nodiscard]] bool says(const QString& key, const QString& word) const {
        return text(key).compare(word, Qt::CaseInsensitive) == 0;
    }

    [[nodiscard]] double number(const QString& key, double lowest, double highest) const {
        bool isNumber = false;
        const double value = text(key).replace(',', '.').toDouble(&isNumber);
        if (!(isNumber && value >= lowest && value <= highest)) {
            throw Error(Tr::tr("The NOVA header has no usable “%1”: it reads “%2”.").arg(key, text(key)),
                        Tr::tr("Save it again from the program that made it."), path_);
        }
        return value;
    }

private:
    QString path_;
    QHash<QString, QString> values_;
};

Series binaryScores(const QString& path) {
    constexpr qsizetype sampleBytes = 2 * sizeof(float);
    const QByteArray bytes = readFileBytes(path);
    if (bytes.size() / sampleBytes > mostLines) {
        throw Error(tooManyRows(path));
    }
    Series scores;
    for (qsizetype at = 0; at + sampleBytes <= bytes.size(); at += sampleBytes) {
        const auto score = qFromLittleEndian<float>(bytes.constData() + at);
        scores.push_back(std::isfinite(score) ? score : missing);
    }
    return scores;
}

Series textScores(const QString& path) {
    Series scores;
    for (const Table& table : readTables(path)) {
        Rows rows(table);
        Numbers numbers(rows);
        while (rows.nextOf(2)) {
            scores.push_back(numbers.value(0));
        }
        numbers.finish();
    }
    return scores;
}

/// NOVA keeps a folder for each recording, and names the files in it after scheme, annotator and role. A stem that says
/// more than those names the video.
QString novaVideo(const QString& path, const NovaHeader& header, const QStringList& knownVideos) {
    QString stem = stemOf(path);
    QString rest = stem;
    for (const char* key : {"scheme name", "meta annotator", "meta role"}) {
        if (const qsizetype at = rest.indexOf(header.text(key), 0, Qt::CaseInsensitive); at >= 0) {
            rest.remove(at, header.text(key).size());
        }
    }
    if (std::ranges::none_of(rest, [](QChar letter) { return letter.isLetterOrNumber(); })) {
        return folderOf(path);
    }
    const QRegularExpression ending("[._-]" + QRegularExpression::escape(header.text("scheme name")) + '$',
                                    QRegularExpression::CaseInsensitiveOption);
    return matchVideo(stem, knownVideos) ? stem : stem.remove(ending);
}

} // namespace

Imported importNova(const QString& path, const Import& import) {
    const NovaHeader header(path);
    if (!header.says("scheme type", "continuous")) {
        return {.skipReason = Tr::tr("It is not a continuous NOVA annotation.")};
    }
    constexpr double largestBound = 1e15;
    const double hertz = header.number("scheme sr", FrameRate::lowest, 1e5);
    const double size = header.number("info size", 0, hertz * toSeconds(longestVideo));
    const double low = header.number("scheme min", -largestBound, largestBound);
    Scaler scaler{{low, header.number("scheme max", std::nextafter(low + 1e-9, largestBound), largestBound)}};

    const QString samples = path + '~';
    const Series scores = header.says("info ftype", "binary") ? binaryScores(samples) : textScores(samples);
    if (static_cast<double>(scores.size()) != size) {
        throw Error(Tr::tr("The header states %1 samples, but this file has %2.")
                        .arg(header.text("info size"), QString::number(scores.size())),
                    Tr::tr("Copy both files again from their source."), samples);
    }
    StampedRows rows;
    rows.reserve(scores.size());
    for (double index = 0; const double score : scores) {
        rows.push_back(
            {{fromSeconds(index / hertz), fromSeconds((index + 1) / hertz)}, {scaler.toUnit(score), missing}});
        ++index;
    }

    const QStringList& known = import.options.knownVideos;
    const PathNames names = import.pattern.namesIn(path);
    ImportedTake take;
    take.rater = names.rater.isEmpty() ? header.text("meta annotator") : names.rater;
    take.rater = take.rater.isEmpty() ? folderOf(path) : take.rater;
    take.video = videoNameFor(names.video.isEmpty() ? novaVideo(path, header, known) : names.video, known);
    take.subject = names.subject;
    take.source = take.place = path;
    take.labels = {header.text("scheme name")};
    take.stamps = Stamps::Start;
    take.mayLackAxis = true;
    import.fill(take, rows, path);
    return {.format = "nova", .takes = {std::move(take)}, .scalers = {scaler}};
}

} // namespace droll
