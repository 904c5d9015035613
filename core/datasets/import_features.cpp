#include "core/datasets/import_features.h"

#include "core/datasets/feature_intake.h"
#include "core/formats/feature_files.h"
#include "core/formats/feature_rows.h"
#include "core/formats/packages.h"
#include "core/formats/path_pattern.h"
#include "core/formats/rating_files.h"
#include "core/formats/video_names.h"
#include "core/model/size_limits.h"
#include "core/storage/load.h"

#include <QFileInfo>

#include <atomic>

namespace droll {
namespace {

using namespace std::chrono_literals;

/// A piece on the frames of its video. Of the piece itself, the times and rows are gone.
struct PlacedPiece {
    FeaturePiece piece;
    const Video* video = nullptr; ///< Null if the study has none of its name.
    std::optional<TimeRange> clip = {};
    FrameRows frames = {};
};

void findVideoOf(PlacedPiece& placed, const QStringList& names, const Study& study) {
    const QStringList known = study.videoNames();
    for (const QString& name : names) {
        const std::optional<NamedClip> clip = clipNamed(videoNameFor(name, {}));
        const std::optional<QString> whole = matchVideo(name, known);
        if (const std::optional<QString> video = whole || !clip ? whole : matchVideo(clip->video, known)) {
            placed.video = study.video(*video);
            placed.clip = whole || !clip ? std::nullopt : std::optional(clip->range);
            return;
        }
    }
    placed.piece.name = names.back();
}

/// Times in the wrong unit, a wrong rate and another video's file all show in the length.
void checkLength(PlacedPiece& placed, const Study& study) {
    FeaturePiece& piece = placed.piece;
    const Video& video = *placed.video;
    const bool certain = placed.clip || !video.fingerprint.isEmpty();
    const Time length = placed.clip
                            ? placed.clip->length()
                            : std::max(study.lengthOf(video), video.clips.empty() ? 0s : video.clips.back().end);
    const Time end = piece.times.back().end;
    const Time slack = 3s + length / 50;
    if (length == 0s || std::chrono::abs(end - length) <= slack) {
        return;
    }
    const Problem problem{
        Tr::tr("The features end at %1, but “%2” ends at %3.")
            .arg(clockText(end, 1), placed.clip ? clipNameOf({video.name, *placed.clip}) : video.name,
                 clockText(length, 1)),
        Tr::tr("Check that the file belongs to it, and its rate. If the times are milliseconds, add “(ms)” to the "
               "column's name."),
        piece.place};
    if (end > (certain ? length + slack : 10 * length + 10min)) {
        throw Error(problem);
    }
    if (!placed.clip && (end < length || video.duration)) {
        piece.warnings.push_back(problem);
    }
}

/// Frames are stored from the video's start on, whether rows cover them or not. Gaps between the clips of a video of
/// known length are usual, so only the others count.
void checkSize(const PlacedPiece& placed, const std::vector<TimeRange>& times, const Study& study, FeatureGaps& gaps) {
    const FeaturePiece& piece = placed.piece;
    const FrameRate rate = study.scheme.rate;
    requireFewFeatures(rate.frameAt(times.back().end), piece.kind.width, piece.place);
    const Time length = study.lengthOf(*placed.video);
    Time before{};
    const auto reach = [&](Time stamp) {
        const Time gap = stamp - std::exchange(before, stamp);
        if (stamp > length || (gap > longestBusyGap && placed.video->fingerprint.isEmpty())) {
            gaps.add(gap, rate, piece.kind.width, piece.place);
        }
    };
    std::ranges::for_each(times, reach, &TimeRange::start);
    reach(times.back().end);
}

std::vector<PlacedPiece> placeFile(const QString& path, const FeatureImport& request, const Study& study,
                                   FeatureGaps& gaps) {
    std::vector<FeaturePiece> pieces = readFeatureFile(path, {request.hertz, request.columns});
    std::vector<PlacedPiece> all;
    all.reserve(pieces.size());
    for (FeaturePiece& read : pieces) {
        QStringList names{read.name, fileNameOf(read.name)};
        names.removeAll(QString());
        if (pieces.size() == 1 || names.isEmpty()) {
            names.append(clipOfFile(path));
        }
        PlacedPiece& placed = all.emplace_back(PlacedPiece{std::move(read)});
        findVideoOf(placed, names, study);
        if (placed.video != nullptr) {
            checkLength(placed, study);
            const std::vector<TimeRange> times = timesInVideo(std::move(placed.piece.times), placed.clip);
            checkSize(placed, times, study, gaps);
            placed.frames = ontoFrames(times, placed.piece.rows, study.scheme.rate);
        }
        placed.piece.times = {};
        placed.piece.rows = {};
    }
    return all;
}

QStringList featureFilesAmong(const QStringList& paths, QStringList& skipped, const Job& job) {
    QStringList files;
    for (const RatingFile& file : listRatingFiles(paths, job)) {
        const bool named = file.path == paths[file.argument] && file.skipReason.isEmpty();
        (named || isFeatureFileName(file.path) ? files : skipped).append(file.path);
    }
    files.removeDuplicates();
    return files;
}

/// Clips may overlap; two files for the same stretch of a whole video are a mistake.
void refuseRivals(const std::vector<const PlacedPiece*>& pieces) {
    for (std::size_t later = 1; later < pieces.size(); ++later) {
        for (const PlacedPiece* one : std::span(pieces).first(later)) {
            const PlacedPiece* other = pieces[later];
            const auto endOf = [](const PlacedPiece* piece) {
                return piece->frames.firstFrame + piece->frames.rows.rows();
            };
            if ((!one->clip || !other->clip || one->clip == other->clip) &&
                std::max(one->frames.firstFrame, other->frames.firstFrame) + 1 < std::min(endOf(one), endOf(other))) {
                throw Error(
                    Tr::tr("%1 has features for the same part of “%2”.").arg(one->piece.place, one->video->name),
                    Tr::tr("Import each kind of features as a set of its own."), other->piece.place);
            }
        }
    }
}

void describeReading(FeatureImportSummary& summary, const std::vector<const PlacedPiece*>& pieces) {
    QStringList places;
    QStringList formats;
    QStringList timings;
    std::size_t crowded = 0;
    for (const PlacedPiece* placed : pieces) {
        places.append(placed->piece.place);
        formats.append(placed->piece.format);
        timings.append(placed->piece.timing);
        crowded += placed->piece.crowded;
        std::ranges::copy_if(placed->piece.warnings, std::back_inserter(summary.warnings), [&](const Problem& warning) {
            return std::ranges::count(summary.warnings, warning) == 0;
        });
    }
    for (QStringList* list : {&places, &formats, &timings}) {
        list->removeDuplicates();
    }
    summary.lines << Tr::tr("Files: %1 (%2)").arg(places.size()).arg(formats.join(", "))
                  << Tr::tr("Time stamps: %1").arg(listSome(timings));
    if (crowded > 0) {
        summary.warnings.push_back(
            {Tr::tr("Moments with several faces: %1. The widest of Py-Feat's faces was taken, and "
                    "of OpenFace's the one that it followed longest.")
                 .arg(crowded),
             Tr::tr("If that is not the subject, take the other faces' rows out.")});
    }
}

} // namespace

FeatureImportSummary importFeatures(const QString& studyPath, const FeatureImport& request, const Job& job) {
    if (request.hertz &&
        !(*request.hertz >= FeatureImport::lowestHertz && *request.hertz <= FeatureImport::highestHertz)) {
        throw Error(
            Tr::tr("A frame rate of %1 Hz is out of range.").arg(*request.hertz),
            Tr::tr("Choose one from %1 to %2 Hz.").arg(FeatureImport::lowestHertz).arg(FeatureImport::highestHertz));
    }
    const Study study = loadStudy(StudyFile::open(studyPath, Access::Read), job);
    QStringList skipped;
    const QStringList files = featureFilesAmong(request.paths, skipped, job);
    std::vector<std::vector<PlacedPiece>> read(static_cast<std::size_t>(files.size()));
    std::atomic<std::size_t> done = 0;
    FeatureGaps gaps;
    parallelFor(read.size(), [&](std::size_t index) {
        read[index] = placeFile(files[static_cast<qsizetype>(index)], request, study, gaps);
        job.progress(Tr::tr("Reading the features “%1”").arg(request.set),
                     static_cast<double>(++done) / static_cast<double>(read.size()));
    });

    std::vector<const PlacedPiece*> pieces;
    std::map<QString, std::vector<const PlacedPiece*>, Bytewise> byVideo;
    QStringList unknown;
    QStringList empty;
    for (qsizetype index = 0; const std::vector<PlacedPiece>& file : read) {
        if (file.empty()) {
            empty.append(files[index]);
        }
        ++index;
        for (const PlacedPiece& placed : file) {
            if (placed.video == nullptr) {
                unknown.append(placed.piece.name);
                continue;
            }
            pieces.push_back(&placed);
            requireSameColumns(placed.piece.kind, placed.piece.place, pieces[0]->piece.kind, pieces[0]->piece.place);
            byVideo[placed.video->name].push_back(&placed);
        }
    }
    if (pieces.empty() && unknown.isEmpty()) {
        throw Error(Tr::tr("There are no features here."), Tr::tr("Choose tables or .npy files, or a folder of them."),
                    request.paths.join(", "));
    }
    const QString naming =
        study.videos.empty()
            ? Tr::tr("Add videos or import ratings first.")
            : Tr::tr("Name the files as the study does its videos: %1.").arg(listSome(study.videoNames()));
    if (pieces.empty()) {
        throw Error(Tr::tr("The features are for no video of the study: %1.").arg(listSome(unknown)), naming);
    }

    FeatureKind kind = pieces[0]->piece.kind;
    kind.name = canonicalName(request.set);
    FeatureIntake intake(studyPath, study, kind);
    for (const auto& [video, own] : byVideo) {
        job.checkCancelled();
        refuseRivals(own);
        std::vector<FrameRows> parts;
        std::ranges::transform(own, std::back_inserter(parts), &PlacedPiece::frames);
        intake.add(study.requireVideo(video), std::move(parts));
    }
    FeatureImportSummary summary;
    describeReading(summary, pieces);
    intake.commit(summary);
    if (!skipped.isEmpty()) {
        summary.lines << Tr::tr("Skipped files: %1").arg(listSome(skipped));
    }
    if (!empty.isEmpty()) {
        summary.warnings.push_back({Tr::tr("These files have no rows: %1.").arg(listSome(empty)),
                                    Tr::tr("Check whether their extraction failed.")});
    }
    if (!unknown.isEmpty()) {
        summary.warnings.push_back(
            {Tr::tr("Features for videos that the study does not have were left out: %1.").arg(listSome(unknown)),
             naming});
    }
    return summary;
}

} // namespace droll
