#include "core/faces/face_geometry.h"

#include <QLineF>
#include <QMatrix4x4>
#include <QPainter>
#include <QPolygonF>
#include <QVector3D>
#include <QtMath>

#include <algorithm>
#include <cmath>

namespace droll {
namespace {

struct HeadPoint {
    std::size_t landmark;
    QVector3D place; ///< In the face's own coordinates, with z towards the camera.
};

/// Points that expressions hardly move: the cheeks' outline, the nose and the eyes' corners.
constexpr std::array<HeadPoint, 14> averageHead{{{0, {-1.15F, 0.05F, -1.0F}},
                                                 {16, {1.15F, 0.05F, -1.0F}},
                                                 {2, {-1.07F, 0.65F, -0.9F}},
                                                 {14, {1.07F, 0.65F, -0.9F}},
                                                 {27, {0, 0, 0.22F}},
                                                 {28, {0, 0.2F, 0.33F}},
                                                 {30, {0, 0.62F, 0.55F}},
                                                 {33, {0, 0.82F, 0.32F}},
                                                 {31, {-0.22F, 0.75F, 0.2F}},
                                                 {35, {0.22F, 0.75F, 0.2F}},
                                                 {36, {-0.7F, 0, -0.12F}},
                                                 {45, {0.7F, 0, -0.12F}},
                                                 {39, {-0.3F, 0.02F, 0}},
                                                 {42, {0.3F, 0.02F, 0}}}};

QLineF eyeLineOf(const FaceLandmarks& landmarks) {
    // The corners, which stay where they are when the eyes close.
    const auto between = [&](std::size_t a, std::size_t b) {
        return (meanLandmark(landmarks, a, a) + meanLandmark(landmarks, b, b)) / 2;
    };
    return {between(36, 39), between(42, 45)};
}

} // namespace

QPointF meanLandmark(const FaceLandmarks& landmarks, std::size_t first, std::size_t last) {
    QPointF sum;
    for (std::size_t index = first; index <= last; ++index) {
        sum += QPointF(landmarks[index][0], landmarks[index][1]);
    }
    return sum / static_cast<double>(last - first + 1);
}

QTransform faceToPicture(const FaceLandmarks& landmarks) {
    const QLineF eyes = eyeLineOf(landmarks);
    return {eyes.dx(), eyes.dy(), -eyes.dy(), eyes.dx(), eyes.center().x(), eyes.center().y()};
}

HeadPose headPoseOf(const FaceLandmarks& landmarks) {
    // Least squares for the affine camera that puts the average head on the landmarks. Its two rows are the picture's
    // axes as seen from the head, so their cross product points at the camera.
    const QTransform toFace = faceToPicture(landmarks).inverted();
    QMatrix4x4 normal;
    normal.fill(0);
    QVector4D sumX;
    QVector4D sumY;
    for (const HeadPoint& point : averageHead) {
        const QVector4D place(point.place, 1);
        const QPointF seen = toFace.map(meanLandmark(landmarks, point.landmark, point.landmark));
        for (int row = 0; row < 4; ++row) {
            normal.setRow(row, normal.row(row) + place[row] * place);
        }
        sumX += static_cast<float>(seen.x()) * place;
        sumY += static_cast<float>(seen.y()) * place;
    }
    const QMatrix4x4 inverse = normal.inverted();
    const QVector3D camera = QVector3D::normal((inverse * sumX).toVector3D(), (inverse * sumY).toVector3D());
    const QLineF eyes = eyeLineOf(landmarks);
    return {qRadiansToDegrees(std::atan2(-camera.x(), camera.z())),
            qRadiansToDegrees(std::asin(std::clamp(camera.y(), -1.0F, 1.0F))),
            qRadiansToDegrees(std::atan2(eyes.dy(), eyes.dx()))};
}

QImage cutOut(const QImage& image, const QTransform& toImage, const QRectF& region, QSize size) {
    QImage result(size, QImage::Format_ARGB32_Premultiplied);
    result.fill(Qt::transparent);
    const QTransform fromResult =
        QTransform::fromScale(region.width() / size.width(), region.height() / size.height()) *
        QTransform::fromTranslate(region.x(), region.y()) * toImage;
    const QRect source = fromResult.mapRect(QRectF({0, 0}, size)).toAlignedRect() & image.rect();
    if (source.isEmpty()) {
        return result;
    }
    // QPainter only interpolates, so what is to shrink much is averaged first.
    QImage part = image.copy(source);
    if (const double shrink = std::sqrt(std::abs(fromResult.determinant())); shrink > 1.5) {
        part =
            part.scaled((source.size() / shrink).expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    QPainter painter(&result);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(fromResult.inverted());
    painter.drawImage(QRectF(source), part);
    return result;
}

QImage faceCrop(const QImage& image, const FaceLandmarks& landmarks, QSize pictureSize) {
    constexpr int side = 224;
    const QTransform toPicture = faceToPicture(landmarks);
    const QTransform toFace = toPicture.inverted();
    QPolygonF points;
    for (const auto& point : landmarks) {
        points.append(toFace.map(QPointF(point[0], point[1])));
    }
    // The landmarks end at the brows.
    const QRectF bounds = points.boundingRect();
    const double extent = 1.3 * std::max(bounds.width(), bounds.height());
    const QRectF region(bounds.center() - QPointF(0.5, 0.58) * extent, QSizeF(extent, extent));
    const QTransform toImage = QTransform::fromScale(static_cast<double>(image.width()) / pictureSize.width(),
                                                     static_cast<double>(image.height()) / pictureSize.height());
    return cutOut(image, toPicture * toImage, region, {side, side}).convertToFormat(QImage::Format_RGB32);
}

} // namespace droll
