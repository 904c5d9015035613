#include "core/formats/feature_times.h"

#include "core/formats/packages.h"
#include "core/formats/stamps.h"

#include <algorithm>

namespace droll {
namespace {

using TimedFormat = FeatureColumns::Format;

/// The frame rate that Py-Feat's frame numbers and whole seconds agree on, a usual one if there is one.
std::optional<double> hertzShownBy(const std::vector<FeatureStamp>& stamps, FeaturePiece& piece) {
    double lowest = 0;
    double highest = HUGE_VAL;
    for (const FeatureStamp& stamp : stamps) {
        lowest = std::max(lowest, stamp.frame / (stamp.wholeSecond + 1));
        highest = stamp.wholeSecond > 0 ? std::min(highest, stamp.frame / stamp.wholeSecond) : highest;
    }
    if (std::isinf(highest) || lowest >= highest) {
        return std::nullopt;
    }
    std::vector<double> usual{25, 30, 30 / 1.001, 24, 24 / 1.001, 50, 60, 60 / 1.001, 15, 12, 10};
    std::erase_if(usual, [&](double hertz) { return hertz <= lowest || hertz > highest; });
    const double hertz = usual.empty() ? (lowest + highest) / 2 : usual[0];
    if (usual.empty() ? highest > 1.01 * lowest : std::ranges::max(usual) > 1.01 * std::ranges::min(usual)) {
        piece.warnings.push_back({Tr::tr("The video has between %1 and %2 frames per second, and %3 were assumed.")
                                      .arg(lowest, 0, 'f', 2)
                                      .arg(highest, 0, 'f', 2)
                                      .arg(hertz, 0, 'f', 2),
                                  Tr::tr("If that is wrong, import again with the rate (--feature-rate)."),
                                  piece.place});
    }
    return hertz;
}

/// Returns the length of a frame.
Time stampFrames(std::vector<FeatureStamp>& stamps, const FeatureColumns& columns, std::optional<double> hertz,
                 FeaturePiece& piece) {
    hertz = hertz || !columns.wholeSecond ? hertz : hertzShownBy(stamps, piece);
    if (!hertz) {
        throw Error(Tr::tr("The file does not say at what times its rows lie."),
                    columns.frame ? Tr::tr("Give the video's frames per second (--feature-rate).")
                                  : Tr::tr("Give the rows per second (--feature-rate), or add a column “time”."),
                    piece.place);
    }
    const bool fromOne =
        columns.format != TimedFormat::PyFeat && std::ranges::min(stamps, {}, &FeatureStamp::frame).frame == 1;
    for (FeatureStamp& stamp : stamps) {
        const double seconds = (stamp.frame - (fromOne ? 1 : 0)) / *hertz;
        if (seconds > toSeconds(longestVideo)) {
            throw Error(Tr::tr("At %1 Hz the rows would last over %2 hours.")
                            .arg(*hertz)
                            .arg(longestVideo / std::chrono::hours(1)),
                        Tr::tr("Check the rate."), piece.place);
        }
        stamp.time.start = fromSeconds(seconds);
    }
    piece.timing = (columns.frame ? Tr::tr("frame numbers at %1 Hz") : Tr::tr("rows at %1 Hz")).arg(*hertz, 0, 'g', 5);
    return fromSeconds(1 / *hertz);
}

/// Of several faces at one time, Py-Feat's widest stays, or the one that OpenFace followed longest.
void keepOnePerMoment(std::vector<FeatureStamp>& stamps, const FeatureColumns& columns, FeaturePiece& piece) {
    std::map<double, double> followed;
    for (const FeatureStamp& stamp : stamps) {
        if (columns.faceId && !stamp.failed && !isMissing(stamp.face)) {
            ++followed[stamp.face];
        }
    }
    const auto rank = [&](const FeatureStamp& stamp) {
        const double merit = stamp.failed || isMissing(stamp.face) ? 0
                             : columns.faceId                      ? followed[stamp.face]
                                                                   : stamp.face;
        return std::pair(stamp.time.start + stamp.time.end, -merit);
    };
    std::ranges::stable_sort(stamps, {}, rank);
    std::vector<FeatureStamp> kept;
    for (std::size_t atMoment = 0; const FeatureStamp& stamp : stamps) {
        if (kept.empty() || kept.back().time != stamp.time) {
            kept.push_back(stamp);
            atMoment = 1;
        } else if (!columns.faceId && !columns.faceWidth) {
            throw Error(Tr::tr("An earlier row has the same time, %1.").arg(clockText(stamp.time.start, 3)),
                        Tr::tr("Give each video a file of its own, or name it in a column “video”."),
                        atLine(piece.place, stamp.line));
        } else if (!stamp.failed && ++atMoment == 2) {
            ++piece.crowded;
        }
    }
    stamps = std::move(kept);
}

/// Windows that overlap meet halfway between their middles, so that each frame gets the nearest.
void partOverlaps(std::vector<FeatureStamp>& stamps) {
    TimeRange before = stamps[0].time;
    for (std::size_t index = 1; index < stamps.size(); ++index) {
        TimeRange& earlier = stamps[index - 1].time;
        TimeRange& time = stamps[index].time;
        const Time halfway = (before.start + before.end + time.start + time.end) / 4;
        before = time;
        if (time.start < earlier.end) {
            earlier.end = time.start = std::clamp(halfway, std::max(earlier.start, time.start), earlier.end);
            time.end = std::max(time.end, time.start);
        }
    }
}

/// `known` is the step where the format or a rate tells it, else zero. MuSe leaves out the rows that have no face.
void spreadFeatureStamps(std::vector<FeatureStamp>& stamps, const FeatureColumns& columns, Time known,
                         FeaturePiece& piece) {
    StampedRows rows(stamps.size());
    std::ranges::transform(stamps, rows.begin(), [](const FeatureStamp& stamp) { return StampedRow{stamp.time, {}}; });
    const Spacing spacing = spacingOf(rows);
    const Time step = stamps.size() == 1                    ? known
                      : columns.format == TimedFormat::Muse ? std::min(known, spacing.step)
                                                            : spacing.step;
    if (step == Time::zero()) {
        throw Error(Tr::tr("There is one row for the whole recording."),
                    Tr::tr("Extract features frame by frame, or over a sliding window."), piece.place);
    }
    const bool toldByStamps = columns.format == TimedFormat::Plain && columns.start;
    const Stamps shown = toldByStamps ? stampsShownBy(rows, spacing) : Stamps::Start;
    spreadStamps(rows, shown == Stamps::Auto ? Stamps::Start : shown, step);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        stamps[index].time = rows[index].range;
    }
    if (columns.start) {
        piece.timing = shown == Stamps::Samples ? Tr::tr("samples, each held until the next")
                                                : (shown == Stamps::End ? Tr::tr("ends of steps of %1 s")
                                                                        : Tr::tr("starts of steps of %1 s"))
                                                      .arg(toSeconds(step), 0, 'g', 2);
    }
}

} // namespace

void giveTimes(std::vector<FeatureStamp>& stamps, const FeatureColumns& columns, std::optional<double> hertz,
               FeaturePiece& piece) {
    const Time known = !columns.start                        ? stampFrames(stamps, columns, hertz, piece)
                       : columns.format == TimedFormat::Muse ? packageStep
                                                             : Time::zero();
    keepOnePerMoment(stamps, columns, piece);
    if (columns.end) {
        partOverlaps(stamps);
        piece.timing = Tr::tr("a start and an end for each row");
    } else {
        spreadFeatureStamps(stamps, columns, known, piece);
    }
}

} // namespace droll
