#pragma once

#include <QImage>
#include <QPolygonF>
#include <QRectF>

#include <memory>
#include <vector>

namespace droll {

/// Scores are dlib's, whose own threshold is 0.
struct FaceSearch {
    double threshold = 0.1;
    int sizes = 1000;     ///< How many sizes of face are tried, each a fifth larger than the last.
    double enough = 1000; ///< Once a face scores this, no other pose of the head is tried.
};

/// dlib's face detector and landmark model. Each is loaded when it is first needed, which takes about a second.
/// Any thread may use it. Images are in Format_RGB32.
class FaceModels {
public:
    /// The side of the detector's window in pixels. Faces much smaller are not found.
    static constexpr double smallestFace = 80;

    FaceModels();
    ~FaceModels();

    /// The boxes of the faces, surest first.
    [[nodiscard]] std::vector<QRectF> detect(const QImage& image, const FaceSearch& search = {}) const;
    /// The 68 landmarks, to whole pixels, of the face in a box of detect(). Throws Error if the model is not installed.
    [[nodiscard]] QPolygonF landmarks(const QImage& image, const QRectF& box) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace droll
