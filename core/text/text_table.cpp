#include "core/text/text_table.h"

#include "core/formats/numbers.h"
#include "core/formats/table_writer.h"
#include "core/model/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace droll {
namespace {

const Header::Keys textKeys{"text", "texts", "sentence", "tweet", "joke"};
const Header::Keys humorKeys{"ishumor", "ishumour", "humor", "humour", "humorous", "label"};
const Header::Keys ratingKeys{"humorrating", "humourrating", "funninessaverage"};
constexpr std::array<std::string_view, TextLabels::voteKinds> voteKeys{"votesno", "votes1", "votes2",
                                                                       "votes3",  "votes4", "votes5"};

std::optional<std::size_t> textColumnOf(const Header& header, const QString& given, Header::Keys usual) {
    if (given.isEmpty()) {
        return header.find(usual);
    }
    for (std::size_t column = 0; column < header.width(); ++column) {
        if (keyOf(header.name(column).toStdString()) == keyOf(given.toStdString())) {
            return column;
        }
    }
    return std::nullopt;
}

Error noSuchTextColumn(const QString& name, const char* flag, const QString& place) {
    return {Tr::tr("The table has no column “%1”.").arg(name), Tr::tr("Name the column with %1.").arg(flag), place};
}

double humorLabelOf(const Rows& rows, Numbers& numbers, std::size_t column) {
    if (const double truth = truthOf(rows.cell(column)); !isMissing(truth)) {
        return truth;
    }
    if (meansMissing(rows.cell(column))) {
        return missing;
    }
    if (const double value = looksNumeric(rows.cell(column)) ? numbers.value(column) : missing;
        value == 0 || value == 1) {
        return value;
    }
    throw rows.error(Tr::tr("“%1” does not say whether the text is humorous.").arg(rows.text(column).left(40)),
                     Tr::tr("Write 1 or 0, or true or false, or leave the cell empty."));
}

class LabelReader {
public:
    LabelReader(const Rows& rows, const Header& header, const TextColumns& columns, std::size_t textColumn)
        : rows_(rows), numbers_(rows), humor_(textColumnOf(header, columns.humor, humorKeys)),
          rating_(textColumnOf(header, columns.rating, ratingKeys)) {
        if (!humor_) {
            throw noSuchTextColumn(columns.humor.isEmpty() ? "humor" : columns.humor, "--humor-column",
                                   rows.table().place);
        }
        if (!rating_ && !columns.rating.isEmpty()) {
            throw noSuchTextColumn(columns.rating, "--rating-column", rows.table().place);
        }
        for (const std::string_view key : voteKeys) {
            if (const auto column = header.find({key})) {
                votes_.push_back(*column);
            }
        }
        if (textColumn == humor_ || textColumn == rating_ || std::ranges::count(votes_, textColumn) > 0) {
            throw header.error(
                Tr::tr("The column “%1” holds labels, which would give the answer away.").arg(header.name(textColumn)),
                Tr::tr("Name the column with %1.").arg("--text-column"));
        }
    }

    void readRow(TextLabels& labels) {
        labels.humor.push_back(humorLabelOf(rows_, numbers_, *humor_));
        labels.ratings.push_back(rating_ ? numbers_.value(*rating_) : missing);
        std::array<double, TextLabels::voteKinds> counts{};
        for (std::size_t kind = 0; kind < counts.size() && votes_.size() == counts.size(); ++kind) {
            counts[kind] = numbers_.value(votes_[kind]);
        }
        const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
        for (std::size_t kind = 0; kind < counts.size(); ++kind) {
            labels.voteShares[kind].push_back(total > 0 ? counts[kind] / total : missing);
        }
    }

    void finish() const { numbers_.finish(); }

private:
    const Rows& rows_;
    Numbers numbers_;
    std::optional<std::size_t> humor_;
    std::optional<std::size_t> rating_;
    std::vector<std::size_t> votes_;
};

TextTable readTextRows(Rows& rows, std::size_t textColumn, const TextColumns& columns, WithLabels withLabels) {
    const Header header(rows);
    TextTable table;
    for (std::size_t column = 0; column < header.width(); ++column) {
        table.header.append(header.name(column));
    }
    std::optional<LabelReader> labels;
    if (withLabels == WithLabels::Yes) {
        labels.emplace(rows, header, columns, textColumn);
    }
    // A text may start with #, so no row is a note. Alone in its row, an empty one is written as "".
    rows.keepEmptyQuotes();
    while (rows.next()) {
        if (rows.size() < header.width() || rows.filled() > header.width()) {
            rows.requireCells(header.width());
        }
        if (table.texts.size() == TextTable::mostRows) {
            throw rows.error(Tr::tr("The table has more than %1 texts.").arg(TextTable::mostRows),
                             Tr::tr("Split it into several files."));
        }
        QStringList cells;
        for (std::size_t column = 0; column < header.width(); ++column) {
            cells.append(rows.verbatim(column).replace("\r\n", "\n").replace('\r', '\n'));
        }
        table.texts.append(cells[static_cast<qsizetype>(textColumn)].normalized(QString::NormalizationForm_C));
        table.rows.push_back(std::move(cells));
        if (labels) {
            labels->readRow(table.labels);
        }
    }
    if (labels) {
        labels->finish();
    }
    return table;
}

/// A table of one column has no separator to go by, so its writer quotes commas or semicolons, but not both. Only if
/// every row splits is there another column, which lacks its name.
bool hasOneColumn(const Table& table, const TextColumns& columns) {
    Rows rows(table);
    for (HeadRows head(rows); head.next();) {
        if (textColumnOf(Header(rows), columns.text, textKeys)) {
            bool unsplit = false;
            for (const bool alone = rows.size() == 1; alone && !unsplit && rows.next();) {
                unsplit = rows.size() == 1;
            }
            return unsplit;
        }
    }
    return false;
}

} // namespace

TextTable readTextTable(const QString& path, const TextColumns& columns, WithLabels withLabels) {
    std::optional<TextTable> found;
    for (Table& table : readTables(path)) {
        constexpr char inNoText = '\x1F';
        table.separator = hasOneColumn(table, columns) ? inNoText : table.separator;
        Rows rows(table);
        for (HeadRows head(rows); head.next();) {
            if (const auto column = textColumnOf(Header(rows), columns.text, textKeys)) {
                if (found) {
                    throw Error(Tr::tr("More than one sheet holds texts."),
                                Tr::tr("Save the one that is meant by itself."), path);
                }
                found = readTextRows(rows, *column, columns, withLabels);
                break;
            }
        }
    }
    if (!found) {
        throw noSuchTextColumn(columns.text.isEmpty() ? "text" : columns.text, "--text-column", path);
    }
    return std::move(*found);
}

void writeTextTable(QIODevice& device, const TextTable& table, const NamedColumns& added) {
    static const QRegularExpression negative(R"(\A-\d+(\.\d+)?([eE][+-]?\d+)?\z)");
    const auto isAdded = [&](const QString& name) {
        return std::ranges::count(added, name, &NamedColumns::value_type::first) > 0;
    };
    // A table with most of the added columns is an earlier result. In any other, such a column is the user's own.
    const bool earlierResult = 2 * std::ranges::count_if(table.header, isAdded) > std::ssize(added);
    std::vector<qsizetype> kept;
    TableWriter writer(device);
    for (qsizetype column = 0; column < table.header.size(); ++column) {
        if (const QString& name = table.header[column]; !earlierResult || !isAdded(name)) {
            kept.push_back(column);
            writer.text(isAdded(name) ? name + "_given" : name);
        }
    }
    for (const auto& [name, values] : added) {
        writer.text(name);
    }
    writer.endRow();
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        for (const qsizetype column : kept) {
            // As text, a negative number would get the guard against formulas, and as a double lose digits.
            const QString& cell = table.rows[row][column];
            negative.match(cell).hasMatch() ? writer.number(missing, cell.toStdString()) : writer.text(cell);
        }
        for (const auto& [name, values] : added) {
            writer.number(values[row]);
        }
        writer.endRow();
    }
    writer.finish();
}

} // namespace droll
