#pragma once

#include "ui/document/model_set.h"
#include "ui/document/study_features.h"
#include "ui/shell/rail.h"

#include <QMainWindow>

class QStackedWidget;

namespace droll {

class AgreementPage;
class AnnotatePage;
class Banner;
class FocusRing;
class GoldPage;
class ReviewPage;
class StudyActions;

/// Arranges the pages around one document, and shows its messages and progress.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] ModelSet& models() { return models_; }
    [[nodiscard]] Learner& learner() { return learner_; }
    [[nodiscard]] Page page() const;
    /// Does nothing for a page that needs a study while none is open, or that a pack does not have.
    void showPage(Page page);
    /// As if they were dropped on the window.
    void takePaths(const QStringList& paths);

signals:
    /// Other pages may be on offer now.
    void pagesChanged();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addPages();
    void addMenus();
    void addEditMenu();
    void addFocusActions(QMenu& menu);
    /// Puts the focus where it last was on the page, or else at its start.
    void enterPage();
    void stepTab(int offset);
    void focusNextDivider();
    void holdLearningWhileRecording();
    void takeStudy();
    [[nodiscard]] bool forRatersOnly() const;
    [[nodiscard]] bool offers(Page page) const;
    void setVideoFullScreen(bool fullScreen);

    Document document_;
    ModelSet models_{document_};
    Learner learner_{document_};
    StudyFeatures features_{document_, learner_};
    StudyActions* actions_;
    FocusRing* ring_;
    Rail* rail_;
    Banner* banner_;
    QStackedWidget* pages_;
    AnnotatePage* annotate_ = nullptr;
    ReviewPage* review_ = nullptr;
    AgreementPage* agreement_ = nullptr;
    GoldPage* gold_ = nullptr;
};

} // namespace droll
