#pragma once

#include "core/formats/time_unit.h"
#include "core/model/error.h"
#include "core/model/job.h"
#include "core/model/scheme.h"
#include "core/model/trace.h"

#include <QStringList>

#include <map>
#include <optional>
#include <vector>

namespace droll {

/// The shape of a plain table.
enum class Layout : std::uint8_t { Auto, Long, Wide, Trace };

/// What a time stamp marks: the start of a bin, its end, or a sample that holds until the next.
enum class Stamps : std::uint8_t { Auto, Start, End, Samples };

struct ReadOptions {
    /// Matched against the end of each path: {rater}, {video}, {subject} and *. Empty for "the folder is the rater and
    /// the stem is the video".
    QString pattern = {};

    // These are for plain tables; the files of rating tools state their own. PAGAN's take the range.
    std::optional<ValueRange> range = {};
    bool rangeInherited = false; ///< The range is the study's, and was not given for these files.
    Layout layout = Layout::Auto;
    Stamps stamps = Stamps::Auto;
    TimeUnit timeUnit = TimeUnit::Auto;

    std::optional<Scheme> scheme = {}; ///< The study's. Without one, the files' labels choose it.
    QStringList knownVideos = {};
    /// Bins each take as soon as it is read and drops its trace, which keeps a large study small.
    std::optional<FrameRate> binAt = {};
};

/// Values are in −1..1 and in the order of the scheme's dimensions. A take whose rows are all missing is empty.
struct ReadTake {
    QString rater;
    QString video;                     ///< The known video that it matches, or else a name without a media extension.
    QString subject = {};              ///< Empty unless a column or the pattern states it.
    std::optional<Time> duration = {}; ///< The media's, if the file states it.
    QString mediaFile = {};            ///< The media file's name, if the file states it.
    QString source = {};               ///< The path that it was read from.
    QString secondSource = {};         ///< That of its other axis, where each has a file.
    Trace trace = {};                  ///< Empty with ReadOptions::binAt.
    Frames frames = {};                ///< Empty without it.
};

struct SkippedFile {
    QString path;
    QString reason; ///< A sentence.
};

/// What an import says that it read.
struct ReadReport {
    std::size_t files = 0;                ///< Those that held ratings.
    QStringList formats;                  ///< Such as "darma", "carma", "long" and "wide"; sorted.
    QStringList axes;                     ///< For each of the scheme's dimensions, the files' label for it, or "".
    std::vector<ValueRange> ranges;       ///< The scales that were mapped to −1..1, each once.
    std::map<Stamps, std::size_t> stamps; ///< The number of takes for each way that stamps were taken; never Auto.
    std::size_t values = 0;               ///< Cells with a rating.
    std::size_t missingValues = 0;
    std::size_t clampedValues = 0;
    std::vector<SkippedFile> skipped;
    Warnings warnings;
};

struct RatingsRead {
    /// The one in the options. Without that, the labels' own, at the rate of binAt and on the scale of the given range.
    Scheme scheme;
    std::vector<ReadTake> takes; ///< Sorted bytewise by video, then rater; one for each pair, and one at least.
    ReadReport report;
};

/// Reads rating files, and folders of them to any depth, on all cores. It is all or nothing: it throws Error for the
/// first fault, also where a named file or folder holds no ratings. docs/formats.md has the rules.
[[nodiscard]] RatingsRead readRatings(const QStringList& filesOrFolders, const ReadOptions& options,
                                      const Job& job = {});

/// Whether any of the files holds ratings. It reads no further than the first that does. Throws Error for a broken one.
[[nodiscard]] bool holdsRatings(const QStringList& filesOrFolders, const ReadOptions& options, const Job& job = {});

} // namespace droll
