#include "core/formats/bin_files.h"
#include "core/formats/numbers.h"
#include "core/formats/video_names.h"
#include "core/model/text.h"

namespace droll {
namespace {

ValueRange checkedCarmaRange(ValueRange range, const Rows& row) {
    if (!(range.low < range.high && std::isfinite(range.high - range.low))) {
        throw row.error(Tr::tr("The minimum value is not a number under the maximum value."),
                        Tr::tr("Write the two ends of the rating scale there."));
    }
    return range;
}

StampedRow carmaBin(Numbers& numbers, std::size_t second, std::size_t rating, Scaler& scaler) {
    return {{numbers.time(second, TimeUnit::Seconds)}, {scaler.toUnit(numbers.value(rating)), missing}};
}

struct CarmaHeader {
    std::map<std::string, Rows> rows; ///< By the key of the first cell.
    std::size_t left = 0;
    bool closed = false; ///< By the row of markers.
};

/// Leaves `rows` on the header's last row.
CarmaHeader readCarmaHeader(Rows& rows) {
    CarmaHeader header;
    for (HeadRows head(rows); !header.closed && head.next();) {
        for (header.left = 0; rows.cell(header.left).empty();) {
            ++header.left;
        }
        header.closed = rows.cell(header.left) == headerMarker;
        header.rows.insert_or_assign(keyOf(rows.cell(header.left)), rows);
    }
    return header;
}

} // namespace

std::optional<Imported> importCarma(const Table& table, const Import& import) {
    Rows rows(table);
    const auto [above, left, closed] = readCarmaHeader(rows);
    const auto states = [&above = above, left = left](const char* key) {
        return above.contains(key) && looksNumeric(above.at(key).cell(left + 1));
    };
    const bool beginsLikeCarma = above.contains("timeofrating") && above.contains("lowerlabel");
    if (!beginsLikeCarma && !states("minimumvalue") && !states("maximumvalue")) {
        return std::nullopt;
    }
    if (!closed || !states("minimumvalue") || !states("maximumvalue")) {
        throw Error(Tr::tr("The header of this CARMA file is damaged."),
                    Tr::tr("It needs the rows Minimum Value and Maximum Value, and a last row of %%%%%%."),
                    table.place);
    }
    // Only CARMA's default name tells a mean from a take.
    if (stemOf(table.path).endsWith("_Mean")) {
        return Imported{.skipReason = Tr::tr("It is CARMA's mean of several raters, not one rater's take.")};
    }
    const Rows& maximum = above.at("maximumvalue");
    Scaler scaler{checkedCarmaRange(
        {Numbers(above.at("minimumvalue")).value(left + 1), Numbers(maximum).value(left + 1)}, maximum)};
    ImportedTake take;
    take.labels = {above.contains("second") ? above.at("second").text(left + 1) : QString()};
    if (const auto media = above.find("multimediafile"); media != above.end()) {
        take.mediaFile = fileNameOf(media->second.rejoined(left + 1, media->second.filled()));
    }
    nameAfterPath(take, table.path, import);

    StampedRows bins;
    Numbers numbers(rows);
    while (rows.nextOf(left + 2)) {
        bins.push_back(carmaBin(numbers, left, left + 1, scaler));
    }
    numbers.finish();
    if (bins.empty()) {
        throw noRowsError(table);
    }
    fillFromBins(take, bins, table, import);
    return Imported{.format = "carma", .takes = {std::move(take)}, .scalers = {scaler}};
}

std::optional<Imported> importCarma2014(const Table& table, const Import& import) {
    Rows rows(table);
    const auto header = seekHeader(rows, [](const Header& row) { return row.has({"minimumvalue", "maximumvalue"}); });
    if (!header) {
        return std::nullopt;
    }
    const std::size_t file = header->require("Filename");
    const std::size_t minimum = header->require("Minimum Value");
    const std::size_t maximum = header->require("Maximum Value");
    const std::size_t second = header->require("Second");
    const std::size_t rating = header->require("Rating");
    const PathNames names = import.pattern.namesIn(table.path);

    Imported imported{.format = "carma-2014"};
    std::vector<StampedRows> bins;
    std::map<QString, std::size_t> takeByMedia;
    Numbers numbers(rows);
    while (rows.nextOf(header->width())) {
        rows.refuseTotals(file);
        const ValueRange range = checkedCarmaRange({numbers.value(minimum), numbers.value(maximum)}, rows);
        const QString media = fileNameOf(rows.text(file));
        if (media.isEmpty()) {
            throw header->emptyCell(rows, file);
        }
        const auto [entry, isNew] = takeByMedia.try_emplace(media, bins.size());
        if (isNew) {
            import.countTake(rows);
            ImportedTake& take = imported.takes.emplace_back();
            take.rater = names.rater.isEmpty() ? stemOf(table.path) : names.rater;
            take.video = videoNameFor(names.video.isEmpty() ? stemOf(media) : names.video, import.options.knownVideos);
            take.subject = names.subject;
            take.mediaFile = media;
            take.labels = {""};
            imported.scalers.push_back({range});
            bins.emplace_back();
        }
        Scaler& scaler = imported.scalers[entry->second];
        if (range != scaler.range) {
            throw rows.error(Tr::tr("The minimum or the maximum value differs from that of the rows above."),
                             Tr::tr("Write the two ends of the rating scale there."));
        }
        bins[entry->second].push_back(carmaBin(numbers, second, rating, scaler));
    }
    numbers.finish();
    if (bins.empty()) {
        throw noRowsError(table);
    }
    for (std::size_t index = 0; index < bins.size(); ++index) {
        fillFromBins(imported.takes[index], bins[index], table, import);
    }
    return imported;
}

} // namespace droll
