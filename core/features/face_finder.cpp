#include "core/features/face_finder.h"

#include "core/datasets/face_files.h"
#include "core/faces/face_geometry.h"
#include "core/faces/face_tracker.h"

#include <cmath>
#include <mutex>
#include <numeric>

namespace droll {
namespace {

using FaceVector = std::vector<double>;

void addDirection(FaceVector& sum, std::span<const float> row) {
    const double length = std::sqrt(std::inner_product(row.begin(), row.end(), row.begin(), 0.0));
    sum.resize(row.size());
    for (std::size_t index = 0; index < row.size() && length > 0; ++index) {
        sum[index] += row[index] / length;
    }
}

double cosineOf(const FaceVector& a, const FaceVector& b) {
    const auto dot = [](const FaceVector& x, const FaceVector& y) {
        return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
    };
    const double lengths = std::sqrt(dot(a, a) * dot(b, b));
    return lengths > 0 ? dot(a, b) / lengths : -1;
}

/// By track, a few faces spread over it.
std::vector<std::vector<const SeenFace*>> samplesOfTracks(const FaceTracks& tracks) {
    constexpr std::size_t most = 3;
    std::vector<std::vector<const SeenFace*>> samples(tracks.people.size());
    for (const SeenFace& face : tracks.faces) {
        samples[face.track].push_back(&face);
    }
    for (std::vector<const SeenFace*>& faces : samples) {
        const std::size_t count = std::min(most, faces.size());
        for (std::size_t index = 0; index < count; ++index) {
            faces[index] = faces[(2 * index + 1) * faces.size() / (2 * count)];
        }
        faces.resize(count);
    }
    return samples;
}

std::vector<FaceVector> vectorsOfTracks(const StudyMedia& media, const FaceTracks& tracks, const ImageEncoder& encoder,
                                        const Job& job) {
    constexpr std::size_t batch = 24;
    std::vector<const SeenFace*> faces;
    for (const std::vector<const SeenFace*>& samples : samplesOfTracks(tracks)) {
        faces.insert(faces.end(), samples.begin(), samples.end());
    }
    std::ranges::sort(faces);
    FramePictures pictures(media.path(), tracks.rate, {job.stop});
    std::vector<FaceVector> vectors(tracks.people.size(), FaceVector(encoder.width()));
    for (std::size_t first = 0; first < faces.size(); first += batch) {
        std::vector<QImage> crops(std::min(batch, faces.size() - first));
        for (std::size_t index = 0; index < crops.size(); ++index) {
            const SeenFace& face = *faces[first + index];
            crops[index] = faceCrop(pictures.at(face.frame), face.landmarks, tracks.pictureSize);
        }
        const FeatureMatrix rows = encoder.encode(crops, {job.stop});
        for (std::size_t index = 0; index < crops.size(); ++index) {
            addDirection(vectors[faces[first + index]->track], rows.row(index));
        }
    }
    return vectors;
}

} // namespace

void FaceFinder::plan(const StudyMedia& media, const FaceChoice& choice, WorkMeter& meter) {
    media.requirePicture();
    const QString& name = media.video->name;
    if (searches_.contains(name)) {
        return;
    }
    // An embedder groups stored tracks anew, but grouping by colours needs the search.
    const std::optional<FaceTracks> stored = readFaceTracks(store_, media.source);
    if (stored && (stored->grouping.isEmpty() || !choice.embedder.isEmpty())) {
        return;
    }
    const FrameRate rate = media.source.rate;
    Search& search = searches_
                         .emplace(name, Search{media, Checkpoints(store_, media.source, "faces", {{"faces", 1}}),
                                               stretchesOf(media.frames, rate, media.frames)})
                         .first->second;
    search.left = search.stretches.size();
    for (const Stretch& frames : search.stretches) {
        const double seconds = search.checkpoints.find<Sighting>(frames) ? 0 : toSeconds(rate.startOf(frames.count));
        pieces_.push_back({&search, frames, meter.share(Tr::tr("Finding the faces in %1").arg(name), cost * seconds)});
    }
}

void FaceFinder::run() {
    std::mutex mutex;
    parallelFor(pieces_.size(), [&](std::size_t index) {
        const Piece& piece = pieces_[index];
        Search& search = *piece.search;
        const std::optional<Problem> problem = attemptOn(*search.media.video, [&] {
            (void)sightings(search, piece.frames, piece.job);
            if (std::unique_lock lock(mutex); --search.left == 0) {
                lock.unlock();
                finish(search, {piece.job.stop});
            }
        });
        piece.job.progress({}, 1);
        const std::scoped_lock lock(mutex);
        search.problem = search.problem ? search.problem : problem;
    });
    pieces_.clear();
    removeAbandonedCheckpoints(store_);
}

std::vector<Sighting> FaceFinder::sightings(const Search& search, Stretch frames, const Job& job) const {
    if (std::optional<std::vector<Sighting>> kept = search.checkpoints.find<Sighting>(frames)) {
        return std::move(*kept);
    }
    FramePictures pictures(search.media.path(), search.media.source.rate, {job.stop}, true);
    std::vector<Sighting> found = scanFaces(models_, pictures, search.media.info.displaySize, frames, job);
    search.checkpoints.keep<Sighting>(frames, found);
    return found;
}

void FaceFinder::finish(const Search& search, const Job& job) const {
    FaceTracker tracker(search.media.source.rate, search.media.info.displaySize, search.media.frames);
    for (const Stretch& frames : search.stretches) {
        tracker.add(sightings(search, frames, job));
    }
    writeFaceTracks(store_, search.media.source, tracker.finish());
    search.checkpoints.clear();
}

FaceTracks FaceFinder::tracksOf(const StudyMedia& media, const FaceChoice& choice, const Job& job) {
    if (const auto search = searches_.find(media.video->name); search != searches_.end() && search->second.problem) {
        throw Error(*search->second.problem);
    }
    std::optional<FaceTracks> tracks = readFaceTracks(store_, media.source);
    if (!tracks) {
        throw Error(Tr::tr("The faces that were found have been removed or damaged since."), Tr::tr("Try again."));
    }
    if (!choice.embedder.isEmpty() && tracks->grouping != choice.grouping()) {
        const std::vector<FaceVector> vectors = vectorsOfTracks(media, *tracks, embedder(choice.embedder, job), job);
        groupPeople(
            *tracks, [&](std::size_t a, std::size_t b) { return 1 - cosineOf(vectors[a], vectors[b]); },
            1 - choice.likeness);
        tracks->grouping = choice.grouping();
        writeFaceTracks(store_, media.source, *tracks);
    }
    return std::move(*tracks);
}

FaceCorrection FaceFinder::match(const StudyMedia& media, const FaceChoice& choice, const QImage& photograph,
                                 const Job& job) {
    const std::optional<SeenFace> wanted = largestFaceIn(models_, photograph);
    if (!wanted) {
        throw Error(Tr::tr("No face was found in the reference picture."),
                    Tr::tr("Choose one that shows the subject from the front."));
    }

    const ImageEncoder& encoder = embedder(choice.embedder, job);
    const std::array crop{faceCrop(photograph, wanted->landmarks, photograph.size())};
    FaceVector reference;
    addDirection(reference, encoder.encode(crop, {job.stop}).row(0));

    const FaceTracks tracks = tracksOf(media, choice, job);
    const std::vector<FaceVector> vectors = vectorsOfTracks(media, tracks, encoder, job);
    const auto likenessOf = [&](const FaceVector& vector) { return cosineOf(vector, reference); };
    const auto best = std::ranges::max_element(vectors, {}, likenessOf);
    if (best == vectors.end() || likenessOf(*best) < choice.likeness) {
        throw Error(Tr::tr("Nobody in the video is like the reference picture."),
                    Tr::tr("Lower --likeness, or point at the subject's face."));
    }
    const SeenFace& face = *samplesOfTracks(tracks)[static_cast<std::size_t>(best - vectors.begin())].front();
    return FaceCorrection::on(face, tracks.rate, FaceCorrection::Verdict::Subject);
}

const ImageEncoder& FaceFinder::embedder(const QString& name, const Job& job) {
    if (!embedders_.contains(name)) {
        embedders_.try_emplace(name, openPretrainedModel(name, job), EncoderOptions(), job);
    }
    return embedders_.at(name);
}

} // namespace droll
