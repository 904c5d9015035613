#include "core/formats/axes.h"
#include "core/formats/importer.h"
#include "core/formats/numbers.h"
#include "core/formats/plain_columns.h"
#include "core/formats/table_limits.h"
#include "core/formats/video_names.h"
#include "core/model/text.h"

#include <map>

namespace droll {
namespace {

using namespace std::chrono_literals;

bool namesDimension(const QString& label, const ReadOptions& options) {
    return options.scheme ? options.scheme->dimensionNamed(label).has_value() : builtInSchemeWith({label}).has_value();
}

/// Reads a long, wide or one-trace table. They differ only in where a take's rater and video come from.
class PlainTable {
public:
    PlainTable(Rows& rows, const Header& header, const Import& import)
        : rows_(rows), header_(header), import_(import), at_(plainColumnsOf(header, rows, import.options)),
          wide_(at_.layout == Layout::Wide), unit_(unitOf(at_.time)), endUnit_(at_.end ? unitOf(*at_.end) : unit_) {
        nameAfterPath();
    }

    Imported read() {
        imported_.format = wide_ ? "wide" : at_.layout == Layout::Long ? "long" : "trace";
        readRows();
        if (stamped_.empty()) {
            throw noRowsError(rows_.table());
        }
        if (at_.end) {
            fillFromRanges();
        } else {
            fillFromStamps();
        }
        if (!at_.ignored.empty()) {
            warn(Tr::tr("These columns were not read as ratings: %1.").arg(listSome(at_.ignored)), {});
        }
        if (import_.options.layout == Layout::Auto && !at_.rater && at_.values.size() == 2 && !at_.axesNamed) {
            warn(Tr::tr("The two columns of ratings were taken as two dimensions of one rater."),
                 Tr::tr("If they are two raters, choose the wide layout."));
        }
        return std::move(imported_);
    }

private:
    using NameCells = std::array<std::string_view, 3>;

    [[nodiscard]] TimeUnit unitOf(std::size_t column) const {
        return import_.options.timeUnit == TimeUnit::Auto ? header_.timeUnit(column) : import_.options.timeUnit;
    }

    void warn(QString cause, QString remedy) {
        imported_.warnings.push_back({std::move(cause), std::move(remedy), rows_.table().place});
    }

    void nameAfterPath() {
        const QString& path = rows_.table().path;
        const bool hasRater = wide_ || at_.rater;
        fromPath_ =
            hasRater && at_.video ? import_.pattern.match(path).value_or(PathNames()) : import_.pattern.namesIn(path);
        if (!hasRater && at_.video && fromPath_.rater.isEmpty()) {
            throw header_.error(Tr::tr("The table names videos but no rater."),
                                Tr::tr("Add a column “rater”, or give a pattern with {rater}."));
        }
        if (fromPath_.video.isEmpty()) {
            fromPath_.video = fromPath_.rater == stemOf(path) ? folderOf(path) : stemOf(path);
        }
        if (fromPath_.rater.isEmpty()) {
            fromPath_.rater = folderOf(path);
        }
    }

    [[nodiscard]] QString nameIn(std::optional<std::size_t> column, const QString& otherwise) const {
        const QString name = column ? rows_.text(*column) : otherwise;
        if (column && name.isEmpty()) {
            throw header_.emptyCell(rows_, *column);
        }
        return name;
    }

    /// The index of this row's take; in a wide table, of the first of its takes.
    std::size_t takeOfRow() {
        ImportedTake take;
        take.rater = nameIn(at_.rater, fromPath_.rater);
        const QString video = nameIn(at_.video, fromPath_.video);
        take.video = videoNameFor(video, import_.options.knownVideos);
        take.mediaFile = hasMediaExtension(video) ? video : QString();
        take.subject = at_.subject ? rows_.text(*at_.subject) : fromPath_.subject;
        const auto [entry, isNew] = takeByName_.try_emplace({take.rater, take.video}, stamped_.size());
        if (isNew) {
            rows_.refuseTotals(0);
            addTakes(take);
        }
        QString& subject = imported_.takes[entry->second].subject;
        if (!subject.isEmpty() && !take.subject.isEmpty() && subject != take.subject) {
            throw Error(twoSubjects(take.video, subject, take.subject, atLine(rows_.table().place, rows_.line())));
        }
        subject = subject.isEmpty() ? take.subject : subject;
        return entry->second;
    }

    void addTakes(ImportedTake take) {
        for (const std::size_t column : at_.values) {
            if (wide_) {
                take.rater = header_.name(column);
                take.labels = {""};
                import_.countTake(rows_);
                imported_.takes.push_back(take);
            } else {
                take.labels.append(header_.label(column));
            }
        }
        if (!wide_) {
            take.mayLackAxis = take.labels.size() == 1 && namesDimension(take.labels[0], import_.options);
            import_.countTake(rows_);
            imported_.takes.push_back(std::move(take));
        }
        stamped_.resize(imported_.takes.size());
    }

    void readRows() {
        Scaler scaler{import_.options.range.value_or(ValueRange())};
        Numbers numbers(rows_);
        const auto cellIn = [&](std::optional<std::size_t> column) { return column ? rows_.cell(*column) : ""; };
        std::map<NameCells, std::size_t> takeByCells;
        auto current = takeByCells.end();
        while (rows_.nextOf(header_.width())) {
            const Time start = numbers.time(at_.time, unit_);
            const TimeRange range{start, at_.end ? numbers.time(*at_.end, endUnit_) : start};
            if (at_.end && range.empty()) {
                throw rows_.error(Tr::tr("The row's end is not after its start."), Tr::tr("Correct the two times."));
            }
            const NameCells names{cellIn(at_.rater), cellIn(at_.video), cellIn(at_.subject)};
            if (current == takeByCells.end() || current->first != names) {
                current = takeByCells.find(names);
                current = current == takeByCells.end() ? takeByCells.emplace(names, takeOfRow()).first : current;
            }
            const auto rating = [&](std::size_t index) { return scaler.toUnit(numbers.value(at_.values[index])); };
            if (wide_) {
                for (std::size_t index = 0; index < at_.values.size(); ++index) {
                    stamped_[current->second + index].push_back({range, {rating(index), missing}});
                }
            } else {
                stamped_[current->second].push_back({range, {rating(0), at_.values.size() > 1 ? rating(1) : missing}});
            }
            if (scaler.values + scaler.missingValues > mostRatingsInTable) {
                throw rows_.error(
                    Tr::tr("The table has more than %1 million ratings.").arg(mostRatingsInTable / 1'000'000),
                    Tr::tr("Split it into several files."));
            }
            if (!rows_.ended() && rows_.size() == at_.values.back() + 1) {
                warn(Tr::tr("The last row has no line end, so its last number may be cut off."),
                     Tr::tr("Check that the file is complete."));
            }
        }
        numbers.finish();
        imported_.scalers = {scaler};
    }

    void fillFromRanges() {
        for (std::size_t index = 0; index < stamped_.size(); ++index) {
            StampedRows rows = std::move(stamped_[index]);
            ImportedTake& take = imported_.takes[index];
            putInOrder(rows);
            // A millisecond is left for times that were rounded.
            const auto overlap = std::ranges::adjacent_find(
                rows, [](const StampedRow& a, const StampedRow& b) { return a.range.end > b.range.start + 1ms; });
            if (overlap != rows.end()) {
                throw Error(
                    Tr::tr("Two rows of “%1” on “%2” overlap at %3 s.")
                        .arg(take.rater, take.video, QString::number(toSeconds(overlap[1].range.start), 'g', 12)),
                    Tr::tr("Let each row end before the next starts."), rows_.table().place);
            }
            take.stamps = Stamps::Start;
            import_.fill(take, rows, rows_.table().place);
        }
    }

    void refuseUnstatedMilliseconds(const StampedRows& rows, Spacing spacing) const {
        const auto whole = [](const StampedRow& row) { return row.range.start % 1s == Time::zero(); };
        if (unit_ == TimeUnit::Auto && !clockTimes_ && rows.size() > 2 && spacing.step >= 10s &&
            std::ranges::all_of(rows, whole)) {
            throw header_.error(
                Tr::tr("The times are %1 apart, which may be seconds or milliseconds.").arg(spacing.step / 1s),
                Tr::tr("Give the time unit, or add “(s)” or “(ms)” to the column's name."));
        }
    }

    void fillFromStamps() {
        const Stamps given = import_.options.stamps;
        std::vector<Time> steps;
        std::map<Stamps, std::size_t> shown;
        Time evenStep{};
        for (std::size_t index = 0; index < stamped_.size(); ++index) {
            StampedRows& rows = stamped_[index];
            ImportedTake& take = imported_.takes[index];
            putInOrder(rows);
            const Spacing spacing = spacingOf(rows);
            refuseUnstatedMilliseconds(rows, spacing);
            take.stampsInferred = given == Stamps::Auto;
            take.stamps = take.stampsInferred ? stampsShownBy(rows, spacing) : given;
            ++shown[take.stamps];
            steps.push_back(spacing.step);
            evenStep = spacing.even ? spacing.step : evenStep;
        }
        // A take that begins late, or has one row, follows the others in its table.
        const Stamps usual = shown[Stamps::End] > shown[Stamps::Start] ? Stamps::End
                             : evenStep > Time::zero()                 ? Stamps::Start
                                                                       : Stamps::Samples;
        for (std::size_t index = 0; index < stamped_.size(); ++index) {
            StampedRows rows = std::move(stamped_[index]);
            ImportedTake& take = imported_.takes[index];
            take.stamps = take.stamps == Stamps::Auto ? usual : take.stamps;
            spreadStamps(rows, take.stamps, rows.size() > 1 ? steps[index] : evenStep);
            import_.fill(take, rows, rows_.table().place);
        }
    }

    Rows& rows_;
    const Header& header_;
    const Import& import_;
    const PlainColumns at_;
    const bool wide_;
    const TimeUnit unit_;
    const TimeUnit endUnit_;
    const bool clockTimes_ = [this] {
        Rows first = rows_;
        return first.next() && first.cell(at_.time).find(':') != std::string_view::npos;
    }();
    PathNames fromPath_;
    Imported imported_;
    std::vector<StampedRows> stamped_; ///< One for each take.
    std::map<std::pair<QString, QString>, std::size_t> takeByName_;
};

} // namespace

std::optional<Imported> importPlainTable(const Table& table, const Import& import) {
    Rows rows(table);
    const auto header = seekHeader(rows, namesTimes);
    if (!header) {
        refuseRatingsWithoutTimes(table, import.options);
        return std::nullopt;
    }
    if (const QString reason = whyNotRatings(*header); !reason.isEmpty()) {
        return Imported{.skipReason = reason};
    }
    return PlainTable(rows, *header, import).read();
}

} // namespace droll
