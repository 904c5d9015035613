#include "core/formats/bin_files.h"

#include "core/formats/video_names.h"

namespace droll {
namespace {

constexpr Time usualBin = std::chrono::milliseconds(500);

} // namespace

void fillFromBins(ImportedTake& take, StampedRows& bins, const Table& table, const Import& import) {
    putInOrder(bins);
    const Time first = bins.front().range.start;
    Time step = spacingOf(bins).step;
    if (step == Time::zero() || step > longestBin) {
        step = first > Time::zero() && first <= longestBin ? first : usualBin;
    }
    spreadStamps(bins, Stamps::End, step);
    import.fill(take, bins, table.place);
}

void nameAfterPath(ImportedTake& take, const QString& path, const Import& import) {
    const QStringList& known = import.options.knownVideos;
    const PathNames names = import.pattern.namesIn(path);
    const QString stem = stemOf(path);
    take.rater = names.rater.isEmpty() ? folderOf(path) : names.rater;
    take.subject = names.subject;
    take.mayShareVideo = names.rater.isEmpty() && names.video.isEmpty();
    const bool mediaDecides = names.rater == stem || (!matchVideo(stem, known) && matchVideo(take.mediaFile, known));
    const QString stated = videoNameFor(take.mediaFile, known);
    const bool inVideosFolder =
        !stated.isEmpty() && videoNameFor(folderOf(path), known) == stated && videoNameFor(stem, known) != stated;
    if (take.mayShareVideo && inVideosFolder) {
        take.rater = stem;
        take.video = stated;
    } else if (!names.video.isEmpty()) {
        take.video = videoNameFor(names.video, known);
    } else if (mediaDecides) {
        take.video = videoNameFor(take.mediaFile.isEmpty() ? folderOf(path) : take.mediaFile, known);
    } else {
        take.video = videoNameFor(stem, known);
    }
}

} // namespace droll
