#include "ui/annotate/state_line.h"

#include "core/model/text.h"
#include "ui/annotate/keys.h"
#include "ui/widgets/accessible.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace droll {
namespace {

constexpr int lightRoom = 22;
constexpr qint64 newsShownMs = 5000;

std::pair<QString, QColor> stateOf(const Sitting* sitting) {
    const Theme& theme = Theme::current();
    if (sitting == nullptr) {
        return {Tr::tr("Not recording"), theme.muted};
    }
    switch (sitting->phase()) {
    case Sitting::Phase::Countdown:
    case Sitting::Phase::RunUp:
        return {Tr::tr("Get ready"), theme.warning};
    case Sitting::Phase::Watching:
        return {Tr::tr("Watching"), theme.accent};
    case Sitting::Phase::Recording:
        return {Tr::tr("Recording"), theme.danger};
    case Sitting::Phase::RatingAgain:
        return {Tr::tr("Rating again"), theme.danger};
    case Sitting::Phase::Paused:
        break;
    }
    if (sitting->unrated().empty()) {
        return {Tr::tr("Done"), theme.good};
    }
    return {sitting->take().empty() ? Tr::tr("Ready") : Tr::tr("Paused"), theme.muted};
}

QString sentenceOfNews(Sitting::News news, const InputSetup& setup) {
    const QString play = controlNameOf(Action::PlayPause, setup);
    switch (news) {
    case Sitting::News::NotAtRest:
        return Tr::tr(
            "The stick was not at rest in the countdown. If the dot is off-centre when you let go, calibrate.");
    case Sitting::News::DeviceChanged:
        return Tr::tr("The device changed, so the video paused. Press %1 to carry on.").arg(play);
    case Sitting::News::WentBack:
        return Tr::tr("The computer fell behind, so the video went back a little.");
    case Sitting::News::UnratedRemains:
        return Tr::tr("The hatched parts are not rated yet. Press %1 to rate them.").arg(play);
    case Sitting::News::Marked:
        return Tr::tr("The moment is marked. Pause there and press %1 to remove the mark.")
            .arg(controlNameOf(Action::Mark, setup));
    case Sitting::News::Unmarked:
        return Tr::tr("The mark is removed.");
    case Sitting::News::Undone:
        return Tr::tr("What you rated last is undone. Press %1 to bring it back.")
            .arg(controlNameOf(Action::Redo, setup));
    case Sitting::News::Redone:
        return Tr::tr("What you undid is back.");
    case Sitting::News::None:
        break;
    }
    return {};
}

QString sentenceWhilePaused(const Booth& booth, const InputSetup& setup) {
    const Sitting& sitting = *booth.sitting();
    const QString play = controlNameOf(Action::PlayPause, setup);
    const QStringList& playlist = booth.playlist();
    if (booth.saveProblem()) {
        return {};
    }
    if (sitting.take().empty()) {
        return Tr::tr("Press %1 to start.").arg(play);
    }
    if (booth.hasUnsaved()) {
        return Tr::tr("Saving…");
    }
    if (!sitting.unrated().empty()) {
        return Tr::tr("Everything is saved. Press %1 to carry on.").arg(play);
    }
    const auto done = [&](const QString& name) { return name == booth.video().name || booth.progress(name) >= 1; };
    if (std::ranges::all_of(playlist, done)) {
        return Tr::tr("All your videos are rated and saved. Thank you!");
    }
    return booth.video().name == playlist.back()
               ? Tr::tr("This video is rated and saved. Earlier ones are not finished yet.")
               : Tr::tr("This video is rated and saved. Press %1 for the next.")
                     .arg(controlNameOf(Action::NextVideo, setup));
}

} // namespace

StateLine::StateLine(QWidget* parent)
    : QWidget(parent), state_(makeLabel({}, TextRole::Heading)), sentence_(makeLabel({}, TextRole::Muted)) {
    state_->setObjectName("recordingState");
    sentence_->setObjectName("recordingHint");
    // A longer sentence must not resize the video while it plays.
    sentence_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFixedHeight(2 * fontMetrics().lineSpacing() + 4);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(lightRoom, 0, 0, 0);
    layout->setSpacing(12);
    layout->addWidget(state_);
    layout->addWidget(sentence_, 1);
    newsAge_.start();
    describeAs(*this, QAccessible::StatusBar, [this] { return state_->text() + '\n' + sentence_->text(); });
    setAccessibleName(Tr::tr("State of the recording"));
}

void StateLine::refresh(const Booth& booth, const InputSetup& setup) {
    const auto [state, light] = stateOf(booth.sitting());
    const bool another = state != state_->text();
    state_->setText(state);
    sentence_->setText(sentence(booth, setup));
    if (another) {
        announceDescription(*parentWidget());
    }
    if (std::exchange(light_, light) != light) {
        update();
    }
}

QString StateLine::sentence(const Booth& booth, const InputSetup& setup) {
    const Sitting* sitting = booth.sitting();
    if (sitting == nullptr) {
        return booth.videoProblem() || booth.saveProblem() ? QString() : Tr::tr("Opening the video…");
    }
    if (!setup.attached) {
        return Tr::tr("%1 is unplugged. Nothing is lost: plug it in again, or choose another device.")
            .arg(setup.device.label());
    }
    if (std::exchange(news_, sitting->news()) != sitting->news()) {
        newsAge_.start();
    }
    const Sitting::Phase phase = sitting->phase();
    if (news_ != Sitting::News::None && (phase == Sitting::Phase::Paused || !newsAge_.hasExpired(newsShownMs))) {
        return sentenceOfNews(news_, setup);
    }
    switch (phase) {
    case Sitting::Phase::Paused:
        return sentenceWhilePaused(booth, setup);
    case Sitting::Phase::Countdown:
        return setup.hasCentreToMeasure() ? Tr::tr("Let go of the stick, so that its centre is measured.") : QString();
    case Sitting::Phase::RunUp:
        return Tr::tr("Rate along already. Recording starts in %1 s.").arg(std::ceil(toSeconds(sitting->timeToGo())));
    case Sitting::Phase::Watching:
        return Tr::tr("Nothing is recorded. Press %1 to rate this again.").arg(controlNameOf(Action::RateAgain, setup));
    case Sitting::Phase::RatingAgain:
        return Tr::tr("This replaces your earlier rating until you press %1.")
            .arg(controlNameOf(Action::PlayPause, setup));
    case Sitting::Phase::Recording:
        break;
    }
    return {};
}

void StateLine::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(light_);
    painter.drawEllipse(QPointF(8, height() / 2.0), 6, 6);
}

} // namespace droll
