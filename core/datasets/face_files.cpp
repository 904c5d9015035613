#include "core/datasets/face_files.h"

#include "core/tasks/output_file.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QFile>

#include <algorithm>

namespace droll {
namespace {

QString faceChoiceKey(const QString& video) {
    return "faces/" + video;
}

QString faceTracksPath(const FeatureStore& store, const FeatureSource& source) {
    return store.sidePath("faces", source.video, ".tracks");
}

/// Heads the file. It covers the source too, so faces from other media or another rate read as damaged.
QByteArray faceTracksSeal(const FeatureSource& source, const QByteArray& body) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(("faces 1 " + source.media + ' ' + QString::number(source.rate.hertz(), 'g', 17)).toUtf8());
    hash.addData(body);
    return hash.result();
}

void setFaceTracksFormat(QDataStream& stream) {
    stream.setVersion(QDataStream::Qt_6_0);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
}

} // namespace

FaceChoice loadFaceChoice(const StudyFile& file, const QString& video) {
    return FaceChoice::fromJson(file.jsonSetting(faceChoiceKey(video)));
}

void putFaceChoice(StudyFile& file, const QString& video, const FaceChoice& choice) {
    file.setSetting(faceChoiceKey(video), choice.toJson());
}

void correctFace(StudyFile& file, const QString& video, const FaceCorrection& correction) {
    Transaction transaction(file);
    FaceChoice choice = loadFaceChoice(file, video);
    choice.corrections.push_back(correction);
    putFaceChoice(file, video, choice);
    transaction.commit();
}

std::optional<FaceTracks> readFaceTracks(const FeatureStore& store, const FeatureSource& source) {
    QFile file(faceTracksPath(store, source));
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    const QByteArray seal = file.read(QCryptographicHash::hashLength(QCryptographicHash::Md5));
    const QByteArray body = file.readAll();
    if (seal != faceTracksSeal(source, body)) {
        return std::nullopt;
    }
    QDataStream stream(body);
    setFaceTracksFormat(stream);
    bool sane = true;
    const auto readBelow = [&](std::size_t limit) -> std::size_t {
        quint32 value = 0;
        stream >> value;
        sane = sane && value < limit;
        return sane ? value : 0;
    };
    FaceTracks tracks{source.rate};
    stream >> tracks.pictureSize >> tracks.grouping;
    tracks.frames = readBelow(source.rate.frameAt(longestVideo) + 2);
    const std::size_t mostFaces = 1 + static_cast<std::size_t>(body.size()) / sizeof(FaceLandmarks);
    tracks.people.resize(readBelow(mostFaces));
    for (std::size_t& person : tracks.people) {
        person = readBelow(tracks.people.size());
    }
    tracks.faces.resize(readBelow(mostFaces));
    for (SeenFace& face : tracks.faces) {
        face.frame = readBelow(tracks.frames);
        face.track = readBelow(tracks.people.size());
        stream >> face.box;
        for (auto& point : face.landmarks) {
            stream >> point[0] >> point[1];
        }
    }
    return sane && stream.status() == QDataStream::Ok ? std::optional(std::move(tracks)) : std::nullopt;
}

void writeFaceTracks(const FeatureStore& store, const FeatureSource& source, const FaceTracks& tracks) {
    QByteArray body;
    QDataStream stream(&body, QIODevice::WriteOnly);
    setFaceTracksFormat(stream);
    stream << tracks.pictureSize << tracks.grouping << static_cast<quint32>(tracks.frames)
           << static_cast<quint32>(tracks.people.size());
    for (const std::size_t person : tracks.people) {
        stream << static_cast<quint32>(person);
    }
    stream << static_cast<quint32>(tracks.faces.size());
    for (const SeenFace& face : tracks.faces) {
        stream << static_cast<quint32>(face.frame) << static_cast<quint32>(face.track) << face.box;
        for (const auto& point : face.landmarks) {
            stream << point[0] << point[1];
        }
    }
    OutputFile file(faceTracksPath(store, source));
    file.write(faceTracksSeal(source, body));
    file.write(body);
    file.commit();
}

} // namespace droll
