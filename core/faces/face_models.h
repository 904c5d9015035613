#pragma once

#include <QImage>
#include <QPolygonF>
#include <QRectF>

#include <memory>
#include <vector>

namespace droll {

/// dlib's face detector and landmark model. Each is loaded when it is first needed, which takes about a second.
/// Any thread may use it. Images are in Format_RGB32.
class FaceModels {
public:
    /// The side of the detector's window in pixels. Faces much smaller are not found.
    static constexpr double smallestFace = 80;

    FaceModels();
    ~FaceModels();

    /// The boxes of the faces that score above `threshold`, surest first; 0 is dlib's own threshold. The search goes
    /// through `sizes` sizes of face, each a fifth larger than the last.
    [[nodiscard]] std::vector<QRectF> detect(const QImage& image, double threshold, int sizes = 1000) const;
    /// The 68 landmarks, to whole pixels, of the face in a box of detect(). Throws Error if the model is not installed.
    [[nodiscard]] QPolygonF landmarks(const QImage& image, const QRectF& box) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace droll
