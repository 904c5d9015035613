#include "core/formats/bin_files.h"
#include "core/formats/numbers.h"
#include "core/formats/video_names.h"
#include "core/model/text.h"

#include <QDir>

#include <map>

namespace droll {
namespace {

constexpr std::size_t darmaColumns = 4;

Scaler scalerFor(const Rows& rows, std::size_t column) {
    Numbers numbers(rows);
    const double magnitude = numbers.value(column);
    // With a point it would be read as 1, and no magnitude has three decimals.
    const std::string_view cell = rows.cell(column);
    if (!(magnitude > 0) || (cell.size() > 4 && cell[0] != '0' && cell.find_first_of(".,") == cell.size() - 4)) {
        throw rows.error(Tr::tr("The magnitude “%1” is not a plain number above 0.").arg(rows.text(column)),
                         Tr::tr("Write the largest possible rating there, such as 1000."));
    }
    return {{-magnitude, magnitude}};
}

/// Reads the cells Second, X and Y.
void readBin(Numbers& numbers, std::size_t second, std::size_t x, std::size_t y, Scaler& scaler, StampedRows& bins) {
    const auto rating = [&](std::size_t column) {
        const double value = numbers.value(column);
        return scaler.toUnit(value == darmaMissing ? missing : value);
    };
    StampedRow& bin = bins.emplace_back();
    bin.range.start = numbers.time(second, TimeUnit::Seconds);
    bin.value[0] = rating(x);
    bin.value[1] = rating(y);
}

bool isPressed(std::string_view button) {
    return button != "0" && button.find_first_of("123456789") != std::string_view::npos;
}

Warnings buttonWarnings(bool pressed, const Table& table) {
    if (!pressed) {
        return {};
    }
    return {{Tr::tr("The button was pressed in DARMA, and its presses were not imported."),
             Tr::tr("Keep the files if you need them."), table.place}};
}

/// Reads row 2, where a comma in the file's name may have pushed the duration to the right.
void readMediaRow(const Rows& row, std::size_t left, ImportedTake& take) {
    std::size_t past = row.filled();
    if (past > left + 2 && (looksNumeric(row.cell(past - 1)) || meansMissing(row.cell(past - 1)))) {
        --past;
        // Its decimal mark is taken as it stands: a duration has three decimals as often as not.
        if (Numbers numbers(row); !meansMissing(row.cell(past))) {
            const Time duration = numbers.time(past, TimeUnit::Seconds);
            take.duration = duration > Time::zero() ? std::optional(duration) : std::nullopt;
        }
    }
    take.mediaFile = fileNameOf(row.rejoined(left + 1, past));
}

Error damagedDarmaHeader(const QString& place) {
    return {Tr::tr("The header of this DARMA file is damaged."),
            Tr::tr("It needs five rows: the date, the media file, the magnitude, four labels, and %%%%%% four times."),
            place};
}

/// The rows above the row of markers, which `rows` is left on; nothing if the table is not DARMA's.
std::optional<std::vector<Rows>> rowsAboveMarkers(Rows& rows, std::size_t& left) {
    std::vector<Rows> above;
    bool hasMagnitude = false;
    bool beginsLikeDarma = false;
    for (HeadRows head(rows); head.next();) {
        for (left = 0; rows.cell(left).empty();) {
            ++left;
        }
        if (rows.cell(left) == headerMarker) {
            return above;
        }
        const std::string key = keyOf(rows.cell(left));
        hasMagnitude = hasMagnitude || (key == "magnitude" && looksNumeric(rows.cell(left + 1)));
        beginsLikeDarma = beginsLikeDarma || key == "timeofrating";
        above.push_back(rows);
    }
    if (hasMagnitude || beginsLikeDarma) {
        throw damagedDarmaHeader(rows.table().place);
    }
    return std::nullopt;
}

/// The columns of the combined file.
struct CombinedColumns {
    std::size_t annotation, media, magnitude, xLabel, yLabel, second, x, y;
};

/// The annotation and media file of a row whose names have `extra` commas and no quotes.
std::pair<QString, QString> fileNamesIn(const Rows& rows, const CombinedColumns& at, std::size_t extra) {
    if (extra == 0) {
        return {rows.text(at.annotation), rows.text(at.media)};
    }
    static const QRegularExpression annotationEnd(R"(\.(csv|xlsx?)$)", QRegularExpression::CaseInsensitiveOption);
    for (std::size_t past = 1; past <= extra + 1; ++past) {
        if (annotationEnd.match(rows.text(past - 1)).hasMatch() && hasMediaExtension(rows.text(extra + 1))) {
            return {rows.rejoined(0, past), rows.rejoined(past, extra + 2)};
        }
    }
    throw rows.error(Tr::tr("The row has more cells than the header."),
                     Tr::tr("Put quotes around cells with a separator in them."));
}

ImportedTake combinedTake(const Rows& rows, const CombinedColumns& at, std::size_t extra, const Import& import) {
    auto [annotation, media] = fileNamesIn(rows, at, extra);
    if (annotation.isEmpty()) {
        throw rows.error(Tr::tr("The row names no annotation file."), Tr::tr("Fill it in on every row."));
    }
    rows.refuseTotals(at.annotation);
    ImportedTake take;
    take.mediaFile = fileNameOf(media);
    take.labels = {rows.text(at.xLabel + extra), rows.text(at.yLabel + extra)};
    take.place = atLine(rows.table().place, rows.line());
    nameAfterPath(take, QFileInfo(rows.table().path).dir().filePath(annotation.replace('\\', '/')), import);
    // All rows share one folder, so a stem that is not the video's name is what tells the raters apart.
    const QString video = videoNameFor(take.mediaFile, import.options.knownVideos);
    if (std::exchange(take.mayShareVideo, false) && !video.isEmpty()) {
        take.rater = videoNameFor(stemOf(annotation), {}) == videoNameFor(video, {}) ? take.rater : stemOf(annotation);
        take.video = video;
    }
    return take;
}

} // namespace

std::optional<Imported> importDarma(const Table& table, const Import& import) {
    Rows rows(table);
    std::size_t left = 0;
    const auto above = rowsAboveMarkers(rows, left);
    if (!above) {
        return std::nullopt;
    }
    if (std::ranges::any_of(*above, [&](const Rows& row) { return keyOf(row.cell(left)) == "mediafile"; })) {
        return Imported{.skipReason = Tr::tr("It is DARMA's mean of several raters, not one rater's take.")};
    }
    // Blank rows of the header are not among these, so the rows are told by their first cells, from the last upwards.
    auto row = above->rbegin();
    const auto keyIs = [&](std::string_view key) { return row != above->rend() && keyOf(row->cell(left)) == key; };
    const auto isMagnitude = [&] { return keyIs("magnitude") || (keyIs("") && looksNumeric(row->cell(left + 1))); };
    ImportedTake take;
    take.labels = {"", ""};
    std::size_t width = left + darmaColumns;
    if (row != above->rend() && !isMagnitude()) {
        const std::string button = keyOf(row->cell(width - 1));
        if (row->filled() > width && button != "button" && button != "b") {
            throw row->error(Tr::tr("A comma in a label leaves it unclear which label is whose."),
                             Tr::tr("Remove the comma, or put quotes around the label."));
        }
        take.labels = {row->text(left + 1), row->text(left + 2)};
        width = std::max(width, row->filled());
        ++row;
    }
    if (rows.cell(left + darmaColumns - 1) != headerMarker || rows.cell(left + darmaColumns) == headerMarker ||
        !isMagnitude()) {
        throw damagedDarmaHeader(atLine(table.place, rows.line()));
    }
    Scaler scaler = scalerFor(*row++, left + 1);

    if (keyIs("multimediafile") || keyIs("")) {
        readMediaRow(*row, left, take);
    }
    nameAfterPath(take, table.path, import);

    StampedRows bins;
    bins.reserve(static_cast<std::size_t>(table.text.size()) / 16);
    Numbers numbers(rows);
    bool pressed = false;
    while (rows.nextOf(width)) {
        pressed = pressed || isPressed(rows.cell(left + 3));
        readBin(numbers, left, left + 1, left + 2, scaler, bins);
    }
    numbers.finish();
    if (bins.empty()) {
        throw noRowsError(table);
    }
    // This is how a scheme of one dimension is exported.
    const auto lacksY = [](const StampedRow& bin) { return isMissing(bin.value[1]); };
    if (!take.labels[0].isEmpty() && take.labels[1].isEmpty() && std::ranges::all_of(bins, lacksY)) {
        take.labels.removeLast();
        scaler.missingValues -= bins.size();
    }
    fillFromBins(take, bins, table, import);
    Imported imported{.format = "darma", .scalers = {scaler}, .warnings = buttonWarnings(pressed, table)};
    imported.takes.push_back(std::move(take));
    return imported;
}

std::optional<Imported> importDarmaCombined(const Table& table, const Import& import) {
    Rows rows(table);
    const auto header = seekHeader(rows, [](const Header& row) {
        return row.has({"annotationfile", "multimediafile"}) && row.has({"xlabel", "ylabel"});
    });
    if (!header) {
        return std::nullopt;
    }
    const auto column = [&](const char* name) { return header->require(name); };
    const CombinedColumns at{column("AnnotationFile"), column("MultimediaFile"), column("Magnitude"), column("XLabel"),
                             column("YLabel"),         column("Second"),         column("X"),         column("Y")};
    const bool namesLead = at.annotation == 0 && at.media == 1;

    Imported imported{.format = "darma-combined"};
    std::vector<StampedRows> bins;
    std::map<std::vector<std::string_view>, std::size_t> takeByCells;
    std::map<QStringList, std::size_t> takeByNames;
    std::vector<std::string_view> key;
    Numbers numbers(rows);
    const std::optional<std::size_t> button = header->find({"button"});
    bool pressed = false;
    while (rows.next()) {
        const std::size_t extra = namesLead && rows.filled() > header->width() ? rows.filled() - header->width() : 0;
        rows.requireCells(header->width() + extra);
        key = {rows.cell(at.annotation), rows.cell(at.magnitude + extra), rows.cell(at.xLabel + extra),
               rows.cell(at.yLabel + extra)};
        for (std::size_t part = 0; part <= extra; ++part) {
            key.push_back(rows.cell(at.media + part));
        }
        const auto [entry, isNew] = takeByCells.try_emplace(key, 0);
        if (isNew) {
            // Cells that differ may still spell the same names.
            QStringList names{rows.rejoined(at.media, at.media + extra + 1), rows.text(at.annotation),
                              rows.text(at.xLabel + extra).toLower(), rows.text(at.yLabel + extra).toLower()};
            ImportedTake take = combinedTake(rows, at, extra, import);
            const Scaler scaler = scalerFor(rows, at.magnitude + extra);
            names.append(QString::number(scaler.range.high));
            entry->second = takeByNames.try_emplace(names, bins.size()).first->second;
            if (entry->second == bins.size()) {
                import.countTake(rows);
                imported.takes.push_back(std::move(take));
                imported.scalers.push_back(scaler);
                bins.emplace_back();
            }
        }
        const std::size_t take = entry->second;
        readBin(numbers, at.second + extra, at.x + extra, at.y + extra, imported.scalers[take], bins[take]);
        pressed = pressed || (button && isPressed(rows.cell(*button + extra)));
    }
    imported.warnings = buttonWarnings(pressed, table);
    numbers.finish();
    if (bins.empty()) {
        throw noRowsError(table);
    }
    for (std::size_t index = 0; index < bins.size(); ++index) {
        // Files of one name from several raters' folders look like one take, of which only the last would stay.
        const std::size_t count = bins[index].size();
        fillFromBins(imported.takes[index], bins[index], table, import);
        if (bins[index].size() < count) {
            throw Error(Tr::tr("The annotation file named in this row has the same second more than once."),
                        Tr::tr("Import the files that the combined file was made from."), imported.takes[index].place);
        }
    }
    return imported;
}

} // namespace droll
