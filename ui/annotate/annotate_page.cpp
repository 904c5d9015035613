#include "ui/annotate/annotate_page.h"

#include "core/model/text.h"
#include "ui/annotate/briefing.h"
#include "ui/annotate/desk.h"
#include "ui/annotate/rater_picker.h"
#include "ui/annotate/reaction_panel.h"
#include "ui/input/live_pad.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/empty_state.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace droll {

AnnotatePage::AnnotatePage(Document& document, QWidget* parent)
    : QWidget(parent), input_(std::make_shared<InputHub>()), booth_(document, *input_), saveBanner_(new Banner),
      steps_(new QStackedWidget), empty_(new EmptyState), picker_(new RaterPicker), briefing_(new Briefing),
      reaction_(new ReactionPanel(*input_)), desk_(new Desk(booth_)) {
    setObjectName("annotatePage");
    saveBanner_->setObjectName("saveBanner");
    for (QWidget* step : std::initializer_list<QWidget*>{empty_, picker_, briefing_, reaction_, desk_}) {
        steps_->addWidget(step);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 14);
    layout->addWidget(saveBanner_);
    layout->addWidget(steps_, 1);

    timer_.setInterval(livePeriod);
    connect(&timer_, &QTimer::timeout, this, &AnnotatePage::tick);
    connect(&booth_, &Booth::changed, this, &AnnotatePage::showStep);
    connect(&document, &Document::aboutToClose, picker_, &RaterPicker::reset);
    connect(picker_, &RaterPicker::chosen, this, &AnnotatePage::chooseRater);
    connect(briefing_, &Briefing::read, this, [this] {
        briefed_ = true;
        showStep();
    });
    connect(reaction_, &ReactionPanel::measured, this, [this](Time reaction) {
        booth_.storeReaction(reaction);
        reactionMeasured_ = true;
        showStep();
    });
    connect(desk_, &Desk::instructionsRequested, this, [this] {
        briefed_ = false;
        showStep();
    });
    connect(desk_, &Desk::changeOfRaterRequested, this, [this] { chooseRater({}); });
    connect(desk_, &Desk::fullScreenRequested, this, &AnnotatePage::fullScreenRequested);
    connect(desk_, &Desk::deviceSetupRequested, this, &AnnotatePage::deviceSetupRequested);
    connect(desk_, &Desk::locateMediaRequested, this, &AnnotatePage::locateMediaRequested);
    showStep();
}

AnnotatePage::~AnnotatePage() {
    // They refer to members, which go before children do.
    delete steps_;
}

void AnnotatePage::setFullScreen(bool fullScreen) {
    desk_->setFullScreen(fullScreen);
}

void AnnotatePage::showEvent(QShowEvent* /*event*/) {
    // Buttons that were pressed on another page are no commands.
    std::ignore = input_->takePresses();
    timer_.start();
    booth_.catchUp();
    showStep();
    steps_->currentWidget()->setFocus();
}

void AnnotatePage::hideEvent(QHideEvent* /*event*/) {
    booth_.pauseSitting();
    awake_.reset();
}

void AnnotatePage::chooseRater(const QString& rater) {
    briefed_ = false;
    reactionMeasured_ = false;
    picker_->reset();
    booth_.setRater(rater);
}

void AnnotatePage::showStep() {
    const Study* study = booth_.study();
    if (study != nullptr && booth_.rater().isEmpty() && !study->packRater.isEmpty() && isVisible()) {
        chooseRater(study->packRater);
        return;
    }
    QWidget* step = nextStep();
    if (step == steps_->currentWidget()) {
        return;
    }
    booth_.pauseSitting();
    if (step == reaction_) {
        reaction_->reset(study->scheme);
    }
    steps_->setCurrentWidget(step);
    if (isVisible()) {
        step->setFocus();
    }
}

QWidget* AnnotatePage::nextStep() {
    const Study* study = booth_.study();
    if (study == nullptr) {
        empty_->setMessage(Tr::tr("No study is open"), Tr::tr("Open the study or the pack that you were given."));
        empty_->addButton(Tr::tr("Go to Start"), [this] { emit startPageRequested(); });
        return empty_;
    }
    if (study->videos.empty()) {
        empty_->setMessage(Tr::tr("There is nothing to rate yet"), Tr::tr("Add videos to the study first."));
        empty_->addButton(Tr::tr("Go to Study"), [this] { emit studyPageRequested(); });
        return empty_;
    }
    const QString& rater = booth_.rater();
    if (rater.isEmpty()) {
        picker_->setRaters(study->raters);
        return picker_;
    }
    if (booth_.playlist().isEmpty()) {
        empty_->setMessage(Tr::tr("No video is assigned to %1").arg(rater),
                           Tr::tr("Ask the researcher, or check that this is your name."));
        empty_->addButton(Tr::tr("Change the rater"), [this] { chooseRater({}); });
        return empty_;
    }
    if (!briefed_ && !study->protocol.instructions.isEmpty()) {
        briefing_->setInstructions(study->protocol.instructions);
        return briefing_;
    }
    if (study->protocol.reactionTest && !reactionMeasured_ && !study->reactionTimes.contains(rater)) {
        return reaction_;
    }
    return desk_;
}

void AnnotatePage::tick() {
    booth_.tick();
    showSaveProblem();
    if (!isVisible()) {
        if (booth_.settled()) {
            timer_.stop();
        }
        return;
    }
    keepScreenAwake();
    for (const InputHub::Press& press : input_->takePresses()) {
        if (press.action && !movesRating(*press.action)) {
            obey(*press.action);
        }
    }
    const QWidget* step = steps_->currentWidget();
    if (step == desk_) {
        desk_->refresh();
    } else if (step == reaction_) {
        reaction_->refresh();
    } else if (step == picker_) {
        const double up = input_->latest().rating()[1];
        const int row = int{up < -0.5} - int{up > 0.5};
        if (std::exchange(stickRow_, row) != row && row != 0) {
            picker_->step(row);
        }
    }
}

void AnnotatePage::keepScreenAwake() {
    if (booth_.sitting() != nullptr && booth_.sitting()->phase() != Sitting::Phase::Paused) {
        // The desktop has seen no input all the while, and would lock the screen in the first short pause.
        awakeUntil_.setRemainingTime(std::chrono::minutes(2));
        if (!awake_) {
            awake_.emplace();
        }
    } else if (awakeUntil_.hasExpired()) {
        awake_.reset();
    }
}

void AnnotatePage::obey(Action action) {
    const QWidget* step = steps_->currentWidget();
    if (step == desk_) {
        desk_->perform(action);
    } else if (action == Action::PlayPause && step == picker_) {
        picker_->confirm();
    } else if (action == Action::PlayPause && step == briefing_) {
        emit briefing_->read();
    } else if (action == Action::PlayPause && step == reaction_) {
        reaction_->start();
    }
}

void AnnotatePage::showSaveProblem() {
    const std::optional<Problem> problem = booth_.saveProblem();
    QString text;
    if (problem) {
        text = (booth_.hasUnsaved() ? Tr::tr("Your latest ratings are not saved yet. Keep Droll open: it saves them as "
                                             "soon as it can. %1")
                                    : Tr::tr("Nothing can be rated now. %1"))
                   .arg(problem->text());
    }
    if (std::exchange(shownSaveProblem_, text) == text) {
        return;
    }
    if (problem) {
        saveBanner_->showMessage(Banner::Kind::Error, text);
    } else {
        saveBanner_->hide();
    }
}

} // namespace droll
