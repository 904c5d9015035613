#include "ui/shell/learn_strip.h"

#include "core/model/text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

using namespace std::chrono_literals;

namespace droll {
namespace {

QString timeLeftText(Time left) {
    const auto minutes = std::chrono::ceil<std::chrono::minutes>(left).count();
    if (left <= 55s) {
        return Tr::tr("About %1 s left").arg(5 * (1 + left / 5s));
    }
    return minutes < 60 ? Tr::tr("About %1 min left").arg(minutes)
                        : Tr::tr("About %1 h %2 min left").arg(minutes / 60).arg(minutes % 60);
}

} // namespace

LearnStrip::LearnStrip(Document& document, Learner& learner, QWidget* parent)
    : QWidget(parent), learner_(learner), banner_(new Banner), running_(makeCard()), title_(makeLabel({})),
      step_(makeLabel({}, TextRole::Muted)), bar_(new QProgressBar), left_(makeLabel({}, TextRole::Muted)),
      waiting_(makeLabel({}, TextRole::Muted)) {
    banner_->setObjectName("learnBanner");
    for (QLabel* label : {title_, step_, left_, waiting_}) {
        label->setWordWrap(false);
    }
    step_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    title_->setMaximumWidth(60 * fontMetrics().averageCharWidth());
    left_->setMinimumWidth(fontMetrics().horizontalAdvance(timeLeftText(59min)));
    bar_->setAccessibleName(Tr::tr("Progress"));
    bar_->setTextVisible(false);
    bar_->setFixedHeight(8);
    QPushButton* cancel = makeButton(Tr::tr("Cancel"), [this] { learner_.cancel(); });
    cancel->setObjectName("cancelLearning");
    auto* row = new QHBoxLayout(running_);
    row->setContentsMargins(14, 5, 6, 5);
    row->setSpacing(14);
    row->addWidget(title_);
    row->addWidget(step_, 3);
    row->addWidget(bar_, 2);
    row->addWidget(left_);
    row->addWidget(waiting_);
    row->addWidget(cancel);
    auto* layout = new QVBoxLayout(this);
    // A layout with nothing to show keeps its margins, so the strip hides with its last part.
    layout->setContentsMargins(16, 0, 16, 10);
    layout->addWidget(banner_);
    layout->addWidget(running_);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    banner_->installEventFilter(this);

    connect(&learner, &Learner::changed, this, &LearnStrip::showQueue);
    connect(&learner, &Learner::progressed, this, &LearnStrip::showProgress);
    connect(&learner, &Learner::interrupted, this, &LearnStrip::showInterruption);
    connect(&document, &Document::aboutToClose, banner_, &QWidget::hide);
    showQueue();
}

bool LearnStrip::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::HideToParent) {
        setVisible(learner_.busy());
    }
    return false;
}

void LearnStrip::showQueue() {
    const std::deque<Learner::Work>& queue = learner_.queue();
    if (std::ranges::count(queue, interruptedTitle_, &Learner::Work::title) > 0) {
        banner_->hide();
    }
    running_->setVisible(!queue.empty());
    setVisible(!queue.empty() || !banner_->isHidden());
    const QString title = queue.empty() ? QString() : queue.front().title;
    if (title != title_->text() || learner_.held() == bar_->isEnabled()) {
        title_->setText(title);
        step_->setText(learner_.held() ? Tr::tr("Paused, so that it cannot disturb the recording.") : QString());
        bar_->setEnabled(!learner_.held());
        bar_->setRange(0, learner_.held() ? 100 : 0);
        left_->clear();
    }
    waiting_->setVisible(queue.size() > 1);
    waiting_->setText(Tr::tr("Waiting: %1").arg(static_cast<int>(queue.size()) - 1));
}

void LearnStrip::showProgress(const QString& step, double done, std::optional<Time> left) {
    if (!learner_.held()) {
        step_->setText(title_->text().startsWith(step) ? QString() : step);
        bar_->setRange(0, 100);
        bar_->setValue(qRound(100 * done));
        left_->setText(left ? timeLeftText(*left) : QString());
    }
}

void LearnStrip::showInterruption(const Learner::Work& work, const std::optional<Problem>& problem) {
    interruptedTitle_ = work.title;
    if (problem) {
        banner_->showMessage(Banner::Kind::Error, Tr::tr("%1 has stopped.").arg(work.title) + ' ' + problem->text());
    } else {
        banner_->showMessage(Banner::Kind::Info,
                             Tr::tr("%1 was cancelled. What was finished is kept.").arg(work.title));
    }
    banner_->addButton(problem ? Tr::tr("Try again") : Tr::tr("Resume"), [this, work] { learner_.start(work); });
}

} // namespace droll
