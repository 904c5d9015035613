// The one file that includes dlib, which is slow to compile.

#include "core/faces/face_models.h"

#include "core/model/error.h"
#include "core/model/installed_data.h"
#include "core/model/text.h"

#include <QFile>

#include <dlib/image_processing/frontal_face_detector.h>
#include <dlib/image_processing/shape_predictor.h>

#include <mutex>
#include <optional>

namespace droll {
namespace {

using GreyImage = dlib::array2d<unsigned char>;

GreyImage greyOf(const QImage& image) {
    GreyImage grey(image.height(), image.width());
    const int width = image.width();
    for (int y = 0; y < image.height(); ++y) {
        const auto* from = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        unsigned char* to = &grey[y][0];
#pragma omp simd
        for (int x = 0; x < width; ++x) {
            to[x] = static_cast<unsigned char>(qGray(from[x]));
        }
    }
    return grey;
}

} // namespace

struct FaceModels::State {
    std::mutex detectorMutex;
    std::optional<dlib::frontal_face_detector> detector;
    std::mutex predictorMutex;
    std::optional<dlib::shape_predictor> predictor;

    const dlib::frontal_face_detector& loadedDetector() {
        const std::scoped_lock lock(detectorMutex);
        if (!detector) {
            detector = dlib::get_frontal_face_detector();
        }
        return *detector;
    }

    const dlib::shape_predictor& loadedPredictor() {
        const std::scoped_lock lock(predictorMutex);
        if (!predictor) {
            dlib::shape_predictor read;
            const QString path = installedData("dlib/shape_predictor_68_face_landmarks.dat", DROLL_LANDMARK_MODEL);
            try {
                dlib::deserialize(QFile::encodeName(path).toStdString()) >> read;
            } catch (const dlib::serialization_error&) {
                throw Error(Tr::tr("The model of facial landmarks cannot be read."),
                            Tr::tr("Install the package libdlib-data."), path);
            }
            predictor = std::move(read);
        }
        return *predictor;
    }
};

FaceModels::FaceModels() : state_(std::make_unique<State>()) {}

FaceModels::~FaceModels() = default;

std::vector<QRectF> FaceModels::detect(const QImage& image, const FaceSearch& search) const {
    // dlib's detector keeps the image's features in itself. With a scanner for each call, threads can share the
    // filters.
    const dlib::frontal_face_detector& detector = state_->loadedDetector();
    dlib::frontal_face_detector::image_scanner_type scanner;
    scanner.copy_configuration(detector.get_scanner());
    scanner.set_max_pyramid_levels(search.sizes);
    scanner.load(greyOf(image));
    std::vector<std::pair<double, dlib::rectangle>> candidates;
    for (unsigned long pose = 0; pose < detector.num_detectors(); ++pose) {
        const auto& filter = detector.get_processed_w(pose);
        const double bias = filter.w(scanner.get_num_dimensions());
        std::vector<std::pair<double, dlib::rectangle>> found;
        scanner.detect(filter.get_detect_argument(), found, bias + search.threshold);
        for (const auto& [score, box] : found) {
            candidates.emplace_back(score - bias, box);
        }
        if (!found.empty() && found.front().first - bias >= search.enough) {
            break;
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), [](const auto& candidate) { return candidate.first; });
    std::vector<dlib::rectangle> kept;
    std::vector<QRectF> boxes;
    for (const auto& candidate : candidates) {
        const dlib::rectangle& box = candidate.second;
        if (std::ranges::none_of(kept, [&](const auto& other) { return detector.get_overlap_tester()(other, box); })) {
            kept.push_back(box);
            boxes.emplace_back(box.left(), box.top(), box.width(), box.height());
        }
    }
    return boxes;
}

QPolygonF FaceModels::landmarks(const QImage& image, const QRectF& box) const {
    const QRect pixels = box.toRect();
    const dlib::full_object_detection shape = state_->loadedPredictor()(
        greyOf(image), dlib::rectangle(pixels.left(), pixels.top(), pixels.right(), pixels.bottom()));
    QPolygonF points;
    for (unsigned long index = 0; index < shape.num_parts(); ++index) {
        points.append({static_cast<double>(shape.part(index).x()), static_cast<double>(shape.part(index).y())});
    }
    return points;
}

} // namespace droll
