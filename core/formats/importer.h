#pragma once

#include "core/formats/header.h"
#include "core/formats/path_pattern.h"
#include "core/formats/ratings.h"
#include "core/formats/stamps.h"
#include "core/model/size_limits.h"

#include <algorithm>
#include <atomic>

// What the importers of all formats share. To add a format, write an Importer and list it in ratings.cpp.

namespace droll {

/// Maps the values of one scale to −1..1, and keeps count.
struct Scaler {
    ValueRange range;
    std::size_t values = 0;
    std::size_t missingValues = 0;
    std::size_t nonZero = 0;
    std::size_t clamped = 0;
    double least = std::numeric_limits<double>::infinity();
    double most = -std::numeric_limits<double>::infinity();

    [[nodiscard]] double toUnit(double value) {
        if (isMissing(value)) {
            ++missingValues;
            return missing;
        }
        ++values;
        nonZero += value != 0 ? 1 : 0;
        least = std::min(least, value);
        most = std::max(most, value);
        if (value > range.low && value < range.high) [[likely]] {
            return range.toUnit(value);
        }
        clamped += value < range.low || value > range.high ? 1 : 0;
        return value <= range.low ? -1 : 1;
    }
};

/// A take with its values still in the file's order.
struct ImportedTake : ReadTake {
    QStringList labels = {}; ///< One for each axis; "" where it has none.
    Stamps stamps = Stamps::End;
    bool stampsInferred = false;
    QString place = {};
    /// Named by the default rule, which files beside it that state the same media file overrule.
    bool mayShareVideo = false;
    bool mayLackAxis = false; ///< Of a format that has a file for each axis.
};

/// What one table held: takes, or a reason why it has none.
struct Imported {
    QString format = {};
    std::vector<ImportedTake> takes = {};
    std::vector<Scaler> scalers = {};
    Warnings warnings = {};
    QString skipReason = {};
    bool unrecognised = false; ///< Skipped, and not known to be something else.
};

/// One call of readRatings, as its importers see it from any thread.
class Import {
public:
    Import(const ReadOptions& options, const Job& job)
        : options(options), job(job), pattern(options.pattern),
          rate_(options.binAt.value_or(options.scheme ? options.scheme->rate : FrameRate())), budget_(rate_) {}

    /// For a table of many takes to call at each new one. Throws Error past the limit.
    void countTake(const Rows& rows) const;

    /// Gives the take its trace or its frames, from rows in order that have their ranges. Throws Error,
    /// placed at `place`, past the limits on frames.
    void fill(ImportedTake& take, const StampedRows& rows, const QString& place) const;

    const ReadOptions& options;
    const Job& job;
    const PathPattern pattern;

private:
    FrameRate rate_;
    mutable FrameBudget budget_;
    mutable std::atomic<std::size_t> takes_ = 0;
};

/// Gives nothing if the table is not of its format, and throws Error if it is, but cannot be read.
using Importer = std::optional<Imported> (*)(const Table&, const Import&);

[[nodiscard]] std::optional<Imported> importDarma(const Table& table, const Import& import);
[[nodiscard]] std::optional<Imported> importDarmaCombined(const Table& table, const Import& import);
[[nodiscard]] std::optional<Imported> importCarma(const Table& table, const Import& import);
[[nodiscard]] std::optional<Imported> importCarma2014(const Table& table, const Import& import);
[[nodiscard]] std::optional<Imported> importPagan(const Table& table, const Import& import);
[[nodiscard]] std::optional<Imported> importPlainTable(const Table& table, const Import& import);

/// NOVA's header is XML, not a table. Its samples are in the file whose name has a ~ more.
inline constexpr QLatin1String novaExtension(".annotation");
[[nodiscard]] Imported importNova(const QString& path, const Import& import);

/// For a table that has a header of ratings and no row under it.
[[nodiscard]] Error noRowsError(const Table& table);

} // namespace droll
