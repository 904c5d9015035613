#pragma once

#include "core/model/face_tracks.h"
#include "ui/document/document.h"

class QPainter;

namespace droll {

class VideoView;

/// The faces of the selected video as boxes over its picture. A click on another face makes it the subject's, and its
/// context menu has the finer corrections.
class FaceBoxes : public QObject {
    Q_OBJECT

public:
    /// The view owns it.
    FaceBoxes(Document& document, VideoView& view);

    /// Whether faces have been looked for in the selected video.
    [[nodiscard]] bool available() const { return faces_ != nullptr; }
    /// Remembered for all studies.
    [[nodiscard]] bool shown() const { return shown_; }
    void setShown(bool shown);
    /// The same as a click on the next face to the right, in the frame at the playhead.
    void chooseNextFace();
    void paint(QPainter& painter, const QRect& picture) const;

signals:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Faces {
        QString video;
        FaceTracks tracks;
        std::vector<const SeenFace*> subject;
    };

    void load();
    [[nodiscard]] std::span<const SeenFace> facesNow() const;
    [[nodiscard]] const SeenFace* faceAt(QPointF position) const;
    [[nodiscard]] bool isSubject(const SeenFace& face) const { return faces_->subject[face.frame] == &face; }
    [[nodiscard]] std::function<void()> correction(const SeenFace& face, FaceCorrection::Verdict verdict);

    Document& document_;
    VideoView& view_;
    bool shown_;
    std::shared_ptr<const Faces> faces_;
    Worker worker_;
};

} // namespace droll
