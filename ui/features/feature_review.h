#pragma once

#include "ui/document/study_features.h"
#include "ui/timeline/track.h"

#include <QPushButton>

namespace droll {

class FaceBoxes;
class VideoView;

/// Features in Review: the button whose menu chooses them, their tracks for the selected video, and the face boxes.
/// It is hidden while the study has none.
class FeatureReview : public QPushButton {
    Q_OBJECT

public:
    /// It works only while the view is visible.
    FeatureReview(Document& document, StudyFeatures& features, VideoView& view);

    /// The chosen features, and the proposed clips while there are any.
    [[nodiscard]] Tracks tracks() const;
    void paintFaces(QPainter& painter, const QRect& picture) const;

signals:
    void tracksChanged();

private:
    void load();
    void fillMenu();

    Document& document_;
    StudyFeatures& features_;
    FaceBoxes* faces_;
    QString video_; ///< Whose tracks these are.
    Tracks tracks_;
    Worker worker_;
};

} // namespace droll
