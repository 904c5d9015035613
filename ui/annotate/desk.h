#pragma once

#include "ui/annotate/booth.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace droll {

class ActionBar;
class Banner;
class CoverageStrip;
class DeviceChooser;
class LivePad;
class PlaylistView;
class PracticeCard;
class StateLine;
class VideoView;

/// Where the rating happens: the video, the pad, the state, the strip, the playlist and the commands. It has the
/// keyboard's focus while it is shown.
class Desk : public QWidget {
    Q_OBJECT

public:
    /// The booth must outlive it.
    explicit Desk(Booth& booth, QWidget* parent = nullptr);

    /// Call it at every livePeriod.
    void refresh();
    void perform(Action action);
    /// Leaves out the heading and the playlist.
    void setFullScreen(bool fullScreen);

signals:
    void fullScreenRequested(bool fullScreen);
    void changeOfRaterRequested();
    void instructionsRequested();
    void deviceSetupRequested();
    void locateMediaRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QWidget* makeHeader();
    [[nodiscard]] QLayout* makeStage();
    [[nodiscard]] QWidget* makeSide();
    /// Shows and hides parts for full screen and for the practice feedback.
    void arrange();
    void showBooth();
    void showPractice();
    void showSoundNotice(bool silent);
    void paintOverPicture(QPainter& painter, const QRect& picture) const;

    Booth& booth_;
    bool fullScreen_ = false;
    std::pair<Sitting::Phase, int> overlay_{}; ///< The phase, and the countdown's number.
    int practiceRevision_ = -1;
    Trace reference_; ///< Empty until the practice video is rated to its end.

    QWidget* header_ = nullptr;
    QLabel* title_ = nullptr;
    QLabel* place_ = nullptr;
    QPushButton* instructions_ = nullptr;
    QPushButton* rater_ = nullptr;
    Banner* videoBanner_ = nullptr;
    Banner* soundBanner_ = nullptr;
    VideoView* view_ = nullptr;
    CoverageStrip* strip_ = nullptr;
    StateLine* state_ = nullptr;
    QLabel* time_ = nullptr;
    QComboBox* speed_ = nullptr;
    QPushButton* fullScreenButton_ = nullptr;
    LivePad* pad_ = nullptr;
    DeviceChooser* device_ = nullptr;
    QLabel* howTo_ = nullptr;
    PlaylistView* playlist_ = nullptr;
    PracticeCard* practice_ = nullptr;
    ActionBar* actions_ = nullptr;
};

} // namespace droll
