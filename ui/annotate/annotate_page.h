#pragma once

#include "core/capture/screen_saver.h"
#include "ui/annotate/booth.h"

#include <QDeadlineTimer>
#include <QTimer>
#include <QWidget>

class QStackedWidget;

namespace droll {

class Banner;
class Briefing;
class Desk;
class EmptyState;
class RaterPicker;
class ReactionPanel;

/// The annotator's page. It leads from the rater's name through the instructions and the reaction test, where the study
/// has them, to the desk. Hiding it pauses; what was recorded is saved whether it is shown or not.
class AnnotatePage : public QWidget {
    Q_OBJECT

public:
    explicit AnnotatePage(Document& document, QWidget* parent = nullptr);
    ~AnnotatePage() override;

    /// For the DevicePage.
    [[nodiscard]] const std::shared_ptr<InputHub>& input() const { return input_; }
    [[nodiscard]] Booth& booth() { return booth_; }

    /// Call it before the window closes. It pauses, tries to write what is unsaved, and returns whether all is saved.
    /// If not, the page says why and goes on trying, and closing would lose those ratings.
    bool saveNow() { return booth_.saveNow(); }
    [[nodiscard]] bool hasUnsavedRatings() const { return booth_.hasUnsaved(); }
    /// Tells the page whether the window is in full screen.
    void setFullScreen(bool fullScreen);

signals:
    /// The window should enter or leave full screen, and then call setFullScreen().
    void fullScreenRequested(bool fullScreen);
    void deviceSetupRequested();
    void locateMediaRequested();
    /// To add videos.
    void studyPageRequested();
    /// To open a study.
    void startPageRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void chooseRater(const QString& rater);
    void showStep();
    [[nodiscard]] QWidget* nextStep();
    void tick();
    void obey(Action action);
    void showSaveProblem();
    void keepScreenAwake();

    std::shared_ptr<InputHub> input_;
    Booth booth_;
    QTimer timer_;
    std::optional<ScreenSaverHold> awake_;
    QDeadlineTimer awakeUntil_;
    bool briefed_ = false;
    bool reactionMeasured_ = false;
    int stickRow_ = 0; ///< −1, 0 or 1 as the stick is up, at rest or down, for picking a name.
    QString shownSaveProblem_;

    Banner* saveBanner_;
    QStackedWidget* steps_;
    EmptyState* empty_;
    RaterPicker* picker_;
    Briefing* briefing_;
    ReactionPanel* reaction_;
    Desk* desk_;
};

} // namespace droll
