#pragma once

#include "core/encoders/image_encoder.h"
#include "core/faces/face_scan.h"
#include "core/features/checkpoints.h"
#include "core/features/study_media.h"
#include "core/model/face_tracks.h"
#include "core/model/work_meter.h"

#include <map>

namespace droll {

/// Finds the faces of videos on all cores, be they one long video or many short ones, and stores them with the study's
/// features. It carries on where an interrupted run stopped.
class FaceFinder {
public:
    /// How long a second of video takes, in hundredths of a second of one core, as WorkMeter's other shares.
    static constexpr double cost = 10;

    explicit FaceFinder(const FeatureStore& store) : store_(store) {}

    /// Plans the work for a video, unless its faces are stored or planned. Throws Error if it has no picture.
    void plan(const StudyMedia& media, const FaceChoice& choice, WorkMeter& meter);
    /// A video that fails does not stop the others.
    void run();
    /// The faces, with the people told apart as the choice says. Throws what went wrong for this video.
    [[nodiscard]] FaceTracks tracksOf(const StudyMedia& media, const FaceChoice& choice, const Job& job);

    /// A click on the face that is most like the one in the photograph, by the embedder of the choice.
    /// Throws Error if the photograph shows no face, or if nobody is like it.
    [[nodiscard]] FaceCorrection match(const StudyMedia& media, const FaceChoice& choice, const QImage& photograph,
                                       const Job& job);

private:
    struct Search {
        StudyMedia media;
        Checkpoints checkpoints;
        std::vector<Stretch> stretches;
        std::size_t left = 0;
        std::optional<Problem> problem = {};
    };
    struct Piece {
        Search* search;
        Stretch frames;
        Job job;
    };

    [[nodiscard]] std::vector<Sighting> sightings(const Search& search, Stretch frames, const Job& job) const;
    void finish(const Search& search, const Job& job) const;
    [[nodiscard]] const ImageEncoder& embedder(const QString& name, const Job& job);

    const FeatureStore& store_;
    FaceModels models_;
    std::map<QString, Search> searches_;
    std::vector<Piece> pieces_;
    std::map<QString, ImageEncoder> embedders_;
};

} // namespace droll
