#include "core/faces/face_scan.h"

#include "core/faces/face_geometry.h"

#include <algorithm>
#include <cmath>
#include <utility>

// Searching a whole picture costs as much as decoding seconds of video. So that is done only every few frames; in
// between, the search stays near the known faces and where the picture has changed. A face that a whole search finds is
// then followed back through the frames before it.
namespace droll {
namespace {

constexpr std::size_t framesPerWholeSearch = 8;
constexpr double mostPixels = 1280 * 720;
// A face that is known to be near needs less evidence than a new one.
constexpr FaceSearch knownFace{.threshold = -0.25, .sizes = 4, .enough = 0.6};

double areaOf(const QSizeF& size) {
    return size.width() * size.height();
}

QSize searchSizeOf(QSize picture) {
    constexpr double mostEnlarged = 1.5;
    const double scale = std::sqrt(mostPixels / areaOf(picture));
    // Video of about this size is taken as it is, which spares the scaling.
    return (picture * (scale >= 1 && scale < 1.4 ? 1 : std::min(scale, mostEnlarged))).expandedTo({1, 1});
}

QRectF grown(const QRectF& box, double factor) {
    return {box.center() - QPointF(box.width(), box.height()) * factor / 2, box.size() * factor};
}

bool isAmong(const QRectF& box, const std::vector<QRectF>& boxes) {
    return std::ranges::any_of(
        boxes, [&](const QRectF& other) { return other.contains(box.center()) || box.contains(other.center()); });
}

std::vector<QRectF> detectIn(const FaceModels& models, const QImage& image, const QRectF& region, double scale,
                             const FaceSearch& search = {}) {
    const QSize size = (region.size() * scale).toSize().expandedTo({1, 1});
    std::vector<QRectF> boxes = models.detect(cutOut(image, {}, region, size), search);
    for (QRectF& box : boxes) {
        box = {region.topLeft() + box.topLeft() / scale, box.size() / scale};
    }
    return boxes;
}

/// The face near where one was, from a fifth smaller to two fifths larger.
std::optional<QRectF> detectNear(const FaceModels& models, const QImage& image, const QRectF& last) {
    const std::vector<QRectF> boxes =
        detectIn(models, image, grown(last, 2.2), 1.2 * FaceModels::smallestFace / last.width(), knownFace);
    const auto nearest = std::ranges::min_element(
        boxes, {}, [&](const QRectF& box) { return (box.center() - last.center()).manhattanLength(); });
    return nearest == boxes.end() ? std::nullopt : std::optional(*nearest);
}

FaceLandmarks landmarksIn(const FaceModels& models, const QImage& image, const QRectF& box) {
    // dlib rounds to whole pixels, so every face is brought to one large size.
    constexpr int side = 384;
    constexpr double margin = 1.6;
    const QRectF region = grown(box, margin);
    const QPolygonF points =
        models.landmarks(cutOut(image, {}, region, {side, side}), grown({0, 0, side, side}, 1 / margin));
    FaceLandmarks landmarks{};
    for (std::size_t index = 0; index < landmarks.size(); ++index) {
        const QPointF point = points.value(static_cast<qsizetype>(index)) + QPointF(0.5, 0.5);
        landmarks[index] = {static_cast<float>(region.x() + point.x() * region.width() / side),
                            static_cast<float>(region.y() + point.y() * region.height() / side)};
    }
    return landmarks;
}

Sighting sightingOf(const FaceModels& models, const QImage& image, const QRectF& box, QSize pictureSize) {
    Sighting sighting;
    sighting.face.landmarks = landmarksIn(models, image, box);
    sighting.colours = FaceColours::of(image, sighting.face.landmarks);
    // The detector's boxes jump in steps, and the landmarks do not.
    QPolygonF outline;
    for (auto& point : sighting.face.landmarks) {
        outline.append({point[0] / static_cast<double>(image.width()), point[1] / static_cast<double>(image.height())});
        point = {static_cast<float>(outline.back().x() * pictureSize.width()),
                 static_cast<float>(outline.back().y() * pictureSize.height())};
    }
    sighting.face.box = grown(outline.boundingRect(), 1.1);
    return sighting;
}

class FaceScan {
public:
    FaceScan(const FaceModels& models, QSize pictureSize) : models_(models), pictureSize_(pictureSize) {}

    void add(std::size_t frame, const QImage& image) {
        Shot shot{frame, image};
        const QImage thumbnail = image.scaled(32, 18, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        watched_.follow(models_, shot);
        if (!thumbnail_.isNull()) {
            searchChanges(thumbnail, shot);
        }
        watched_.add(shot);
        pending_.push_back(std::move(shot));
        if (thumbnail_.isNull() || pending_.size() == framesPerWholeSearch) {
            searchWhole();
        }
        thumbnail_ = thumbnail;
    }

    std::vector<Sighting> finish() {
        if (!pending_.empty()) {
            searchWhole();
        }
        return std::move(sightings_);
    }

private:
    struct Shot {
        std::size_t frame;
        QImage image;
        std::vector<QRectF> boxes = {};

        void note(const QRectF& box) {
            if (!isAmong(box, boxes)) {
                boxes.push_back(box);
            }
        }
    };

    /// The faces of the last two frames, since a head may turn away for one.
    struct Watched {
        std::vector<QRectF> last = {};
        std::vector<QRectF> lost = {};

        void follow(const FaceModels& models, Shot& shot) const {
            for (const std::vector<QRectF>* known : {&last, &lost}) {
                for (const QRectF& place : *known) {
                    if (const auto box =
                            isAmong(place, shot.boxes) ? std::nullopt : detectNear(models, shot.image, place)) {
                        shot.note(*box);
                    }
                }
            }
        }

        void add(const Shot& shot) {
            lost = std::exchange(last, shot.boxes);
            std::erase_if(lost, [&](const QRectF& box) { return isAmong(box, last); });
        }
    };

    /// At an eighth of a whole search's cost at most, so after a cut it finds the large faces only.
    void searchChanges(const QImage& thumbnail, Shot& shot) const {
        constexpr int noticeable = 24;
        constexpr int fewestCells = 3;
        const QSizeF cell(static_cast<double>(shot.image.width()) / thumbnail.width(),
                          static_cast<double>(shot.image.height()) / thumbnail.height());
        QRectF changed;
        int cells = 0;
        for (int y = 0; y < thumbnail.height(); ++y) {
            for (int x = 0; x < thumbnail.width(); ++x) {
                const QRectF place({x * cell.width(), y * cell.height()}, cell);
                if (std::abs(qGray(thumbnail.pixel(x, y)) - qGray(thumbnail_.pixel(x, y))) > noticeable &&
                    std::ranges::none_of(shot.boxes,
                                         [&](const QRectF& box) { return grown(box, 2).intersects(place); })) {
                    changed |= grown(place, 7);
                    ++cells;
                }
            }
        }
        if (cells >= fewestCells) {
            changed &= shot.image.rect();
            const double scale = std::min(1.0, std::sqrt(mostPixels / 8 / areaOf(changed.size())));
            for (const QRectF& box : detectIn(models_, shot.image, changed, scale)) {
                shot.note(box);
            }
        }
    }

    void searchWhole() {
        Shot& last = pending_.back();
        for (const QRectF& box : models_.detect(last.image)) {
            last.note(box);
        }
        watched_.last = last.boxes;
        Watched later;
        for (auto shot = pending_.rbegin(); shot != pending_.rend(); ++shot) {
            later.follow(models_, *shot);
            later.add(*shot);
        }
        for (const Shot& shot : pending_) {
            for (const QRectF& box : shot.boxes) {
                sightings_.push_back(sightingOf(models_, shot.image, box, pictureSize_));
                sightings_.back().face.frame = shot.frame;
            }
        }
        pending_.clear();
    }

    const FaceModels& models_;
    QSize pictureSize_;
    QImage thumbnail_;
    Watched watched_;
    std::vector<Shot> pending_;
    std::vector<Sighting> sightings_;
};

} // namespace

std::vector<Sighting> scanFaces(const FaceModels& models, FramePictures& pictures, QSize pictureSize, Stretch frames,
                                const Job& job) {
    FaceScan scan(models, pictureSize);
    for (std::size_t frame = frames.first; frame < frames.end(); ++frame) {
        job.progress({}, static_cast<double>(frame - frames.first) / static_cast<double>(frames.count));
        if (const QImage image = pictures.at(frame, searchSizeOf(pictureSize)); !image.isNull()) {
            scan.add(frame, image);
        }
    }
    return scan.finish();
}

std::optional<SeenFace> largestFaceIn(const FaceModels& models, const QImage& photograph) {
    const QImage image = photograph.convertToFormat(QImage::Format_RGB32)
                             .scaled(searchSizeOf(photograph.size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const std::vector<QRectF> boxes = models.detect(image);
    if (boxes.empty()) {
        return std::nullopt;
    }
    return sightingOf(models, image, std::ranges::max(boxes, {}, &QRectF::width), photograph.size()).face;
}

} // namespace droll
