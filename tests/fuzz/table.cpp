// The table reader and the readers on top of it. The part "reader" chooses among them by its first letter.
#include "core/formats/table.h"
#include "core/formats/clips.h"
#include "core/formats/feature_files.h"
#include "core/formats/feature_rows.h"
#include "core/formats/file_sink.h"
#include "core/formats/labels.h"
#include "core/formats/packages.h"
#include "core/formats/prediction_table.h"
#include "core/formats/rows.h"
#include "tests/fuzz/feature_checks.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/rating_checks.h"
#include "tests/fuzz/targets.h"

namespace droll::fuzz {
namespace {

/// The first rows and columns, since a workbook of a few bytes can stand for billions of empty cells.
std::vector<QStringList> cornerOfTable(const Table& table, std::size_t firstColumn) {
    constexpr std::size_t most = 20;
    std::vector<QStringList> texts;
    for (Rows rows(table); texts.size() < most && rows.next();) {
        QStringList& row = texts.emplace_back();
        for (std::size_t column = firstColumn; column < std::min(rows.size(), firstColumn + most); ++column) {
            row.append(rows.text(column));
        }
    }
    return texts;
}

void readCells(const QString& path) {
    for (const Table& table : readTables(path)) {
        const std::vector<QStringList> texts = cornerOfTable(table, 0);
        Table written;
        written.text = tableBytes([&](TableWriter& writer) {
            for (const QStringList& row : texts) {
                // The number keeps a row of empty cells from being passed over.
                writer.integer(0).header(row);
            }
        });
        require(cornerOfTable(written, 1) == texts, "Cells are read as they were written.");
    }
}

void requireLabels(const std::vector<LabelledClip>& clips) {
    for (const LabelledClip& clip : clips) {
        requireInVideo(clip.range);
        for (const LabelWindow& window : clip.windows) {
            requireInVideo(window.time);
            require(isMissing(window.humor) || window.humor == 0 || window.humor == 1, "Humor is 0, 1 or missing.");
        }
    }
}

void requirePredictions(const Predictions& predictions) {
    for (const auto& [video, rows] : predictions.videos) {
        for (const Prediction& row : rows) {
            requireInVideo(row.time);
            require(!std::isinf(row.value), "A prediction is finite.");
        }
    }
}

void readAs(char reader, const QString& folder, const QString& path, const QByteArray& options) {
    switch (reader) {
    case 'c':
        std::ranges::for_each(readClips(path), requireInVideo, &ClipRow::range);
        return;
    case 'f':
        return requireFeatures(readFeatureFile(path, featureReadingOf(options)));
    case 'g':
        return requireLabels(readPassauGold(path));
    case 'l':
        return requireLabels(readMuseLabels(path));
    case 'm': {
        FeatureGaps gaps;
        return requireFinite(readClipFeatures(path, gaps).rows);
    }
    case 'p':
        return requirePredictions(readPredictions(path, {"video01", "video02"}));
    case 's':
        return (void)readPartition(path);
    case 't':
        return (void)readTraits(path);
    case 'w':
        return readCells(path);
    default:
        checkedRatings(folder, readOptionsOf(options));
    }
}

} // namespace

bool table(const QByteArray& input) {
    Parts parts = partsOf(input, "rater01/video01.csv");
    const char reader = takePart(parts, "reader").append('r').front();
    const QByteArray options = takePart(parts, "options");
    Scratch scratch;
    QString path;
    Parts workbook;
    for (const auto& [name, bytes] : parts) {
        if (name.startsWith("xl/")) {
            workbook[name] = bytes;
        } else {
            path = scratch.write(name, bytes);
        }
    }
    if (!workbook.empty()) {
        path = scratch.writeZip("rater01/video01.xlsx", workbook);
    }
    return accepts([&] { readAs(reader, scratch.path(), path, options); });
}

} // namespace droll::fuzz
