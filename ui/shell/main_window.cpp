#include "ui/shell/main_window.h"

#include "core/model/text.h"
#include "core/model/version.h"
#include "ui/actions/study_actions.h"
#include "ui/agreement/agreement_page.h"
#include "ui/annotate/annotate_page.h"
#include "ui/device/device_page.h"
#include "ui/gold/gold_page.h"
#include "ui/models/models_page.h"
#include "ui/review/review_page.h"
#include "ui/shell/common_keys.h"
#include "ui/shell/input_guard.h"
#include "ui/shell/key_list.h"
#include "ui/shell/learn_strip.h"
#include "ui/shell/mnemonics.h"
#include "ui/shell/preferences.h"
#include "ui/shell/progress_strip.h"
#include "ui/start/start_page.h"
#include "ui/study/study_page.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/focus_ring.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDir>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>
#include <QTimer>

namespace droll {
namespace {

QStringList localFilesOf(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.append(QDir::cleanPath(url.toLocalFile()));
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow()
    : actions_(new StudyActions(document_, learner_, this)), ring_(new FocusRing(this)), rail_(new Rail),
      banner_(new Banner), pages_(new QStackedWidget) {
    setAcceptDrops(true);
    new InputGuard(this);
    new CommonKeys(*ring_);
    new Mnemonics(this);
    rail_->installEventFilter(this);
    banner_->setObjectName("windowBanner");
    auto* column = new QVBoxLayout;
    column->addWidget(banner_);
    column->addWidget(pages_, 1);
    column->addWidget(new LearnStrip(document_, learner_));
    column->addWidget(new ProgressStrip(document_.worker()));
    setCentralWidget(new QWidget);
    auto* layout = new QHBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(rail_);
    layout->addLayout(column, 1);
    addPages();
    addMenus();
    holdLearningWhileRecording();

    connect(rail_, &Rail::currentRowChanged, this, [this](int row) { showPage(static_cast<Page>(row)); });
    connect(&document_, &Document::opened, this, &MainWindow::takeStudy);
    connect(&document_, &Document::revealed, this, [this] { showPage(Page::Review); });
    connect(&document_, &Document::failed, banner_, [this](const Problem& problem) { banner_->showProblem(problem); });
    connect(&document_, &Document::noticed, banner_,
            [this](const QString& text) { banner_->showMessage(Banner::Kind::Info, text); });
    takeStudy();
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        const QSize usual(1366, 820);
        resize(usual.boundedTo(screen()->availableSize()));
        setWindowState(size() == usual ? Qt::WindowNoState : Qt::WindowMaximized);
    }
}

MainWindow::~MainWindow() {
    // The pages and menus refer to the document, which as a member would go before them.
    delete takeCentralWidget();
    delete menuBar();
}

void MainWindow::addPages() {
    const auto goTo = [this](Page page) { return [this, page] { showPage(page); }; };
    annotate_ = new AnnotatePage(document_);
    auto* device = new DevicePage(document_, annotate_->input());
    review_ = new ReviewPage(document_, models_, learner_, features_, *actions_);
    agreement_ = new AgreementPage(document_);
    gold_ = new GoldPage(document_, *actions_);
    auto* models = new ModelsPage(document_, models_, learner_, features_);
    for (QWidget* page :
         std::array<QWidget*, pageCount>{new StartPage(document_, *actions_), new StudyPage(document_, *actions_),
                                         annotate_, device, review_, agreement_, gold_, models}) {
        pages_->addWidget(page);
    }
    connect(annotate_, &AnnotatePage::deviceSetupRequested, this, goTo(Page::Device));
    connect(annotate_, &AnnotatePage::startPageRequested, this, goTo(Page::Start));
    connect(annotate_, &AnnotatePage::studyPageRequested, this, goTo(Page::Study));
    connect(annotate_, &AnnotatePage::locateMediaRequested, actions_->locateMedia, &QAction::trigger);
    connect(annotate_, &AnnotatePage::fullScreenRequested, this, &MainWindow::setVideoFullScreen);
    connect(device, &DevicePage::annotatePageRequested, this, goTo(Page::Annotate));
    connect(review_, &ReviewPage::fullScreenRequested, this, &MainWindow::setVideoFullScreen);
    connect(agreement_, &AgreementPage::importRequested, actions_->importRatings, &QAction::trigger);
    connect(agreement_, &AgreementPage::studyPageRequested, this, goTo(Page::Study));
    connect(gold_, &GoldPage::studyPageRequested, this, goTo(Page::Study));
    connect(review_, &ReviewPage::studyPageRequested, this, goTo(Page::Study));
    connect(models, &ModelsPage::addVideosRequested, actions_->addVideos, &QAction::trigger);
    connect(models, &ModelsPage::annotatePageRequested, this, goTo(Page::Annotate));
    connect(models, &ModelsPage::goldPageRequested, this, goTo(Page::Gold));
    connect(models, &ModelsPage::studyPageRequested, this, goTo(Page::Study));
}

void MainWindow::addMenus() {
    QMenu* file = menuBar()->addMenu(Tr::tr("&File"));
    file->addActions(
        {actions_->newStudy, actions_->importAsStudy, actions_->openPackage, actions_->open, actions_->openDemo});
    file->addSeparator();
    file->addActions({actions_->addVideos, actions_->importRatings, actions_->locateMedia});
    QMenu* exports = file->addMenu(Tr::tr("Export"));
    gold_->fillExportMenu(*exports);
    exports->addSeparator();
    exports->addAction(Tr::tr("Report…"), agreement_, &AgreementPage::askSaveReport);
    connect(file, &QMenu::aboutToShow, exports, [this, exports] { exports->setEnabled(offers(Page::Gold)); });
    file->addSeparator();
    file->addAction(Tr::tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    addEditMenu();

    QMenu* view = menuBar()->addMenu(Tr::tr("&View"));
    for (int index = 0; index < pageCount; ++index) {
        const auto target = static_cast<Page>(index);
        QAction* action =
            view->addAction(Rail::titleOf(target), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index), this, [=, this] {
                showPage(target);
                enterPage();
            });
        const auto enable = [=, this] { action->setEnabled(offers(target)); };
        connect(this, &MainWindow::pagesChanged, action, enable);
        enable();
    }
    view->addSeparator();
    addFocusActions(*view);
    view->addSeparator();
    QAction* ratersOnly = view->addAction(Tr::tr("Raters only, for a shared computer"), this, [this](bool chosen) {
        QSettings().setValue("ratersOnly", chosen);
        takeStudy();
    });
    ratersOnly->setCheckable(true);
    ratersOnly->setChecked(QSettings().value("ratersOnly").toBool());
    addPreferences(*view, [this] { document_.notice({Tr::tr("The language changes when Droll is next started.")}); });

    QMenu* help = menuBar()->addMenu(Tr::tr("&Help"));
    help->addAction(Tr::tr("Keys"), Qt::Key_F1, this, [this] { showKeyList(this, forRatersOnly()); });
    help->addAction(Tr::tr("About Droll"), this, [this] {
        document_.notice({Tr::tr("Droll %1 is free software under the GNU General Public License, version 3 or later. "
                                 "It is built on Qt, FFmpeg, SDL, SQLite and QCustomPlot.")
                              .arg(version())});
    });
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(Tr::tr("&Edit"));
    QUndoStack& stack = document_.undoStack();
    // An edit that is still on its way is not yet on the stack, and is the one that the user means.
    const auto onceSaved = [this, &stack](void (QUndoStack::*step)()) {
        return [this, &stack, step] { document_.worker().whenIdle(this, [&stack, step] { (stack.*step)(); }); };
    };
    QAction* undo = menu->addAction({}, this, onceSaved(&QUndoStack::undo));
    QAction* redo = menu->addAction({}, this, onceSaved(&QUndoStack::redo));
    const auto refresh = [=, this, &stack] {
        undo->setText(stack.canUndo() ? Tr::tr("Undo:") + ' ' + stack.undoText() : Tr::tr("Undo"));
        redo->setText(stack.canRedo() ? Tr::tr("Redo:") + ' ' + stack.redoText() : Tr::tr("Redo"));
        // On the Annotate page these keys are the rater's, and undo a pass.
        const bool researching = page() != Page::Annotate && !forRatersOnly();
        undo->setEnabled(researching && (stack.canUndo() || document_.worker().busy()));
        redo->setEnabled(researching && stack.canRedo());
    };
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    connect(pages_, &QStackedWidget::currentChanged, menu, refresh);
    connect(&stack, &QUndoStack::indexChanged, menu, refresh);
    connect(&document_.worker(), &Worker::busyChanged, menu, refresh);
    refresh();
}

void MainWindow::holdLearningWhileRecording() {
    // Work that went on in every short pause would start over each time.
    auto* rest = new QTimer(this);
    rest->setSingleShot(true);
    rest->setInterval(std::chrono::minutes(2));
    connect(rest, &QTimer::timeout, this, [this] { learner_.setHeld(false); });
    connect(&annotate_->booth().player(), &Player::playingChanged, rest, [this, rest](bool playing) {
        if (playing) {
            rest->stop();
            learner_.setHeld(true);
        } else {
            rest->start();
        }
    });
    connect(pages_, &QStackedWidget::currentChanged, rest, [this] { learner_.setHeld(false); });
}

bool MainWindow::forRatersOnly() const {
    return QSettings().value("ratersOnly").toBool() || (document_.study() && !document_.study()->packRater.isEmpty());
}

bool MainWindow::offers(Page page) const {
    if (page == Page::Start || page == Page::Device) {
        return true;
    }
    return document_.study() && (page == Page::Annotate || !forRatersOnly());
}

void MainWindow::takeStudy() {
    const std::shared_ptr<const Study>& study = document_.study();
    for (int index = 0; index < pageCount; ++index) {
        const bool offered = offers(static_cast<Page>(index));
        const QSignalBlocker quiet(rail_);
        rail_->setPageState(static_cast<Page>(index), offered, study && !offered);
    }
    emit pagesChanged();
    banner_->hide();
    if (!study) {
        setWindowTitle("Droll");
        showPage(Page::Start);
        return;
    }
    const QString name = QFileInfo(document_.path()).completeBaseName();
    setWindowTitle((study->simulated ? Tr::tr("%1 (simulated)").arg(name) : name) + " – Droll");
    if (forRatersOnly()) {
        showPage(Page::Annotate);
    } else {
        showPage(study->simulated ? Page::Review : Page::Study);
    }
}

Page MainWindow::page() const {
    return static_cast<Page>(pages_->currentIndex());
}

void MainWindow::showPage(Page page) {
    if (!offers(page)) {
        return;
    }
    if (page != this->page()) {
        banner_->hide();
        setVideoFullScreen(false);
    }
    pages_->setCurrentIndex(static_cast<int>(page));
    rail_->setCurrentRow(static_cast<int>(page));
}

void MainWindow::setVideoFullScreen(bool fullScreen) {
    if (fullScreen == rail_->isHidden()) {
        return;
    }
    rail_->setVisible(!fullScreen);
    menuBar()->setVisible(!fullScreen);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, fullScreen));
    annotate_->setFullScreen(fullScreen);
    review_->setFullScreen(fullScreen);
}

void MainWindow::takePaths(const QStringList& paths) {
    actions_->takePaths(paths, page() != Page::Start && offers(Page::Study));
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == ProblemEvent::ownType) {
        banner_->showProblem(static_cast<ProblemEvent*>(event)->problem);
        return true;
    }
    return QMainWindow::event(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localFilesOf(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    takePaths(localFilesOf(*event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!annotate_->saveNow()) {
        showPage(Page::Annotate);
        banner_->showProblem({Tr::tr("Some ratings could not be saved yet, and closing now would lose them."),
                              Tr::tr("Droll keeps trying.")});
        banner_->addButton(Tr::tr("Close and lose them"), [] { QCoreApplication::exit(); });
        event->ignore();
        return;
    }
    setVideoFullScreen(false);
    QSettings().setValue("geometry", saveGeometry());
    // Hiding the pages makes them store what is being typed, and no edit may be cut off.
    pages_->hide();
    if (document_.worker().busy()) {
        pages_->show();
        event->ignore();
        document_.worker().whenIdle(this, [this] { close(); });
    }
    learner_.clear();
}

} // namespace droll
