#include "core/features/choose_faces.h"

#include "core/datasets/face_files.h"
#include "core/features/face_finder.h"

#include <QImageReader>

namespace droll {
namespace {

QImage readPhotograph(const QString& path) {
    QImageReader reader(path);
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    const QImage image = reader.read();
    if (image.isNull()) {
        throw Error(Tr::tr("The reference picture cannot be read."), Tr::tr("Choose a JPEG or PNG file."), path);
    }
    return image.convertToFormat(QImage::Format_RGB32);
}

void requireFaceAt(const FaceTracks& tracks, const FaceCorrection& correction) {
    if (tracks.at(correction.time, correction.point) != nullptr) {
        return;
    }
    QStringList places;
    for (const SeenFace& face : tracks.in(tracks.rate.frameAt(correction.time))) {
        places.append(QString::number(face.box.center().x(), 'f', 2) + ',' +
                      QString::number(face.box.center().y(), 'f', 2));
    }
    throw Error(Tr::tr("There is no face at that place at %1.").arg(clockText(correction.time, 1)),
                places.isEmpty() ? Tr::tr("Choose a time at which the face is seen from the front.")
                                 : Tr::tr("The faces are at: %1.").arg(places.join("; ")));
}

} // namespace

Warnings chooseFaces(const FeatureStudy& study, const std::vector<const Video*>& videos, const FaceRequest& request,
                     const OnChosenFaces& onVideo, const Job& job) {
    const QImage photograph = request.reference.isEmpty() ? QImage() : readPhotograph(request.reference);
    const QString embedder =
        request.embedder.isEmpty() ? QString() : openPretrainedModel(request.embedder, job).pinnedName;
    const auto choiceOf = [&](const Video& video) {
        FaceChoice choice = request.reset ? FaceChoice() : loadFaceChoice(study.file, video.name);
        choice.embedder = embedder.isEmpty() ? choice.embedder : embedder;
        choice.likeness = request.likeness.value_or(choice.likeness);
        if (choice.embedder.isEmpty() && (request.likeness || !photograph.isNull())) {
            throw Error(Tr::tr("Only a model can tell how alike two faces are."), Tr::tr("Name one with --embedder."));
        }
        return choice;
    };
    Warnings warnings;
    WorkMeter meter(job);
    FaceFinder finder(study.store);
    std::vector<StudyMedia> planned;
    for (const Video* video : videos) {
        attemptOn(*video, warnings, [&] {
            const StudyMedia media(study.study, *video, job);
            finder.plan(media, choiceOf(*video), meter);
            planned.push_back(media);
        });
    }
    finder.run();
    for (const StudyMedia& media : planned) {
        attemptOn(*media.video, warnings, [&] {
            FaceChoice choice = choiceOf(*media.video);
            const FaceTracks tracks = finder.tracksOf(media, choice, job);
            if (!photograph.isNull()) {
                choice.corrections.push_back(finder.match(media, choice, photograph, job));
            }
            for (const FaceCorrection& correction : request.corrections) {
                requireFaceAt(tracks, correction);
                choice.corrections.push_back(correction);
            }
            if (choice != loadFaceChoice(study.file, media.video->name)) {
                StudyFile writable = StudyFile::open(study.file.path(), Access::Write);
                putFaceChoice(writable, media.video->name, choice);
            }
            onVideo(*media.video, tracks, subjectFaces(tracks, choice.corrections));
        });
    }
    return warnings;
}

} // namespace droll
