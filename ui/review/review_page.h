#pragma once

#include "ui/review/media_tracks.h"
#include "ui/review/playback.h"
#include "ui/timeline/rating_tracks.h"
#include "ui/transcript/transcript_set.h"

#include <QStackedWidget>

namespace droll {

class Banner;
class EmptyState;
class FeatureReview;
class Learner;
class ModelSet;
class QuadrantPad;
class StudyActions;
class StudyFeatures;
class Timeline;
class VideoView;

/// One video with its ratings, gold standard and models on a timeline, beside the study's disputed moments.
class ReviewPage : public QStackedWidget {
    Q_OBJECT

public:
    ReviewPage(Document& document, ModelSet& models, Learner& learner, StudyFeatures& features, StudyActions& actions,
               QWidget* parent = nullptr);

    /// Leaves only the video, or brings the rest back.
    void setFullScreen(bool fullScreen);

signals:
    /// The window should enter or leave full screen, and then call setFullScreen().
    void fullScreenRequested(bool fullScreen);
    void studyPageRequested();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] QWidget* makeContent();
    void refresh();
    void showProblem(const Video& video);
    void buildTracks();
    void showPlayhead();
    void reveal(TimeRange span);
    void paintBadges(QPainter& painter, const QRect& picture) const;

    Document& document_;
    ModelSet& models_;
    Learner& learner_;
    StudyActions& actions_;
    Playback playback_;
    MediaPreview preview_;
    TranscriptSet transcripts_{document_, this};
    SharedRatings ratings_;
    RaterValues values_ = RaterValues::Cleaned;
    QString shownVideo_; ///< With the study's path.
    bool fullScreen_ = false;

    EmptyState* empty_;
    Banner* banner_;
    VideoView* view_;
    FeatureReview* features_;
    QuadrantPad* pad_;
    Timeline* timeline_;
    std::vector<QWidget*> besideVideo_;
};

} // namespace droll
