#include "ui/annotate/desk.h"

#include "core/model/text.h"
#include "ui/annotate/action_bar.h"
#include "ui/annotate/coverage_strip.h"
#include "ui/annotate/keys.h"
#include "ui/annotate/playlist_view.h"
#include "ui/annotate/practice_card.h"
#include "ui/annotate/state_line.h"
#include "ui/input/device_chooser.h"
#include "ui/input/live_pad.h"
#include "ui/player/video_view.h"
#include "ui/widgets/accessible.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/focus_ring.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSettings>
#include <QSlider>

#include <set>

namespace droll {
namespace {

constexpr int sideWidth = 292;
constexpr auto volumeKey = "annotate/volume";

/// A click on it leaves the focus where the keys of the sitting are heard.
QPushButton* makeDeskButton(const QString& text, const char* name) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QSlider* makeVolumeSlider(Player& player) {
    auto* volume = new QSlider(Qt::Horizontal);
    volume->setObjectName("volume");
    volume->setAccessibleName(Tr::tr("Volume"));
    volume->setFocusPolicy(Qt::TabFocus);
    volume->setFixedWidth(80);
    // It stops short of silence, which the next rater at this computer would take for a video without sound.
    volume->setRange(10, 100);
    volume->setValue(QSettings().value(volumeKey, 100).toInt());
    player.setVolume(volume->value() / 100.0);
    QObject::connect(volume, &QSlider::valueChanged, &player, [&player](int value) {
        player.setVolume(value / 100.0);
        QSettings().setValue(volumeKey, value);
    });
    return volume;
}

Trace traceOfFrames(const Frames& frames, FrameRate rate) {
    Trace trace;
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        trace.append({rate.startOf(frame), rate.startOf(frame + 1)}, frames[frame]);
    }
    return trace;
}

/// Where a key of the strip leads: a step back or on, either end, or the mark before or after.
std::optional<Time> placeOfKey(const QKeyEvent& event, const Sitting& sitting, const std::vector<Time>& marks) {
    // A seek may end a frame beside the mark, which must not be found again then.
    constexpr Time slack = std::chrono::milliseconds(200);
    const Time here = sitting.position();
    const std::set<Time> sorted(marks.begin(), marks.end());
    const auto before = sorted.lower_bound(here - slack);
    const auto after = sorted.upper_bound(here + slack);
    switch (event.key()) {
    case Qt::Key_PageUp:
        return std::max(here - Sitting::stepBack, Time::zero());
    case Qt::Key_PageDown:
        return std::min(here + Sitting::stepBack, sitting.length());
    case Qt::Key_Home:
        return Time::zero();
    case Qt::Key_End:
        return sitting.length();
    case Qt::Key_Comma:
        return before == sorted.begin() ? std::nullopt : std::optional(*std::prev(before));
    case Qt::Key_Period:
        return after == sorted.end() ? std::nullopt : std::optional(*after);
    default:
        return std::nullopt;
    }
}

} // namespace

Desk::Desk(Booth& booth, QWidget* parent)
    : QWidget(parent), booth_(booth), videoBanner_(new Banner), soundBanner_(new Banner), actions_(new ActionBar) {
    setObjectName("desk");
    describeAs(*this, QAccessible::Pane,
               [this] { return QAccessible::queryAccessibleInterface(state_)->text(QAccessible::Description); });
    setAccessibleName(Tr::tr("Rating desk"));
    setFocusPolicy(Qt::StrongFocus);
    videoBanner_->setObjectName("videoBanner");
    soundBanner_->setObjectName("soundBanner");
    auto* columns = new QHBoxLayout;
    columns->setSpacing(16);
    columns->addLayout(makeStage(), 1);
    columns->addWidget(makeSide());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(header_ = makeHeader());
    layout->addWidget(videoBanner_);
    layout->addWidget(soundBanner_);
    layout->addLayout(columns, 1);
    layout->addWidget(actions_);

    showFocusOn(*this, *pad_);
    connect(actions_, &ActionBar::triggered, this, &Desk::perform);
    connect(&booth, &Booth::changed, this, &Desk::showBooth);
    connect(&booth.player(), &Player::soundUnavailable, this, [this] { showSoundNotice(true); });
    connect(&booth.player(), &Player::soundRestored, this, [this] { showSoundNotice(false); });
    connect(&booth.player(), &Player::opened, this, [this] { showSoundNotice(!booth_.player().hasSound()); });
}

QWidget* Desk::makeHeader() {
    title_ = makeLabel({}, TextRole::Title);
    title_->setObjectName("videoTitle");
    title_->setMinimumWidth(1);
    place_ = makeLabel({}, TextRole::Muted);
    place_->setWordWrap(false);
    instructions_ = makeDeskButton(Tr::tr("Instructions"), "instructionsButton");
    rater_ = makeDeskButton({}, "changeRaterButton");
    rater_->setToolTip(Tr::tr("Change the rater"));
    connect(instructions_, &QPushButton::clicked, this, &Desk::instructionsRequested);
    connect(rater_, &QPushButton::clicked, this, &Desk::changeOfRaterRequested);
    speed_ = new QComboBox;
    speed_->setObjectName("speed");
    speed_->setAccessibleName(Tr::tr("Speed"));
    for (const double speed : {0.5, 0.75, 1.0, 1.25, 1.5, 2.0}) {
        speed_->addItem(QLocale().toString(speed) + "×", speed);
    }
    connect(speed_, &QComboBox::currentIndexChanged, this,
            [this] { booth_.player().setSpeed(speed_->currentData().toDouble()); });
    connect(speed_, &QComboBox::activated, this, qOverload<>(&QWidget::setFocus));
    QLabel* volumeLabel = makeLabel(Tr::tr("Volume"), TextRole::Muted);
    volumeLabel->setWordWrap(false);

    auto* header = new QWidget;
    auto* layout = new QHBoxLayout(header);
    layout->setContentsMargins({});
    layout->addWidget(title_);
    layout->addSpacing(8);
    layout->addWidget(place_, 1);
    layout->addWidget(volumeLabel);
    layout->addWidget(makeVolumeSlider(booth_.player()));
    layout->addSpacing(8);
    layout->addWidget(speed_);
    layout->addWidget(instructions_);
    layout->addWidget(rater_);
    return header;
}

QLayout* Desk::makeStage() {
    view_ = new VideoView(booth_.player());
    view_->setObjectName("annotateVideo");
    describeAs(*view_, QAccessible::Animation, [this] { return title_->text() + '\n' + view_->shownMessage(); });
    view_->setOverlay([this](QPainter& painter, const QRect& picture) { paintOverPicture(painter, picture); });
    strip_ = new CoverageStrip;
    strip_->setObjectName("coverageStrip");
    connect(strip_, &CoverageStrip::timeChosen, &booth_, &Booth::goTo);
    state_ = new StateLine;
    time_ = makeLabel({}, TextRole::Muted);
    time_->setWordWrap(false);

    fullScreenButton_ = makeDeskButton(Tr::tr("Full screen"), "fullScreenButton");
    fullScreenButton_->setToolTip(Tr::tr("F switches to full screen and back."));
    connect(fullScreenButton_, &QPushButton::clicked, this, [this] { emit fullScreenRequested(!fullScreen_); });

    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(state_, 1);
    row->addWidget(time_);
    row->addWidget(fullScreenButton_);
    auto* stage = new QVBoxLayout;
    stage->setSpacing(2);
    stage->addWidget(view_, 1);
    stage->addWidget(strip_);
    stage->addLayout(row);
    return stage;
}

QWidget* Desk::makeSide() {
    pad_ = new LivePad(booth_.input());
    pad_->setObjectName("annotatePad");
    pad_->setMaximumHeight(sideWidth);
    device_ = new DeviceChooser(booth_.input());
    device_->setObjectName("annotateDevice");
    connect(device_, &QComboBox::activated, this, qOverload<>(&QWidget::setFocus));
    QPushButton* setUp = makeDeskButton(Tr::tr("Set up"), "deviceSetupButton");
    setUp->setAccessibleName(Tr::tr("Set up the device"));
    connect(setUp, &QPushButton::clicked, this, &Desk::deviceSetupRequested);
    howTo_ = makeLabel({}, TextRole::Muted);
    playlist_ = new PlaylistView;
    playlist_->setObjectName("playlist");
    connect(playlist_, &QListWidget::itemSelectionChanged, this, [this] {
        const QString name = booth_.playlist().value(playlist_->currentRow());
        if (!name.isEmpty() && name != booth_.video().name) {
            booth_.openVideo(name);
        }
    });
    practice_ = new PracticeCard;
    practice_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    connect(practice_, &PracticeCard::momentChosen, this, [this](Time start) {
        booth_.pauseSitting();
        booth_.goTo(start - runUp);
        perform(Action::PlayPause);
    });

    auto* deviceRow = new QHBoxLayout;
    deviceRow->addWidget(device_, 1);
    deviceRow->addWidget(setUp);
    auto* side = new QWidget;
    side->setFixedWidth(sideWidth);
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(pad_);
    layout->addLayout(deviceRow);
    layout->addWidget(howTo_);
    layout->addWidget(playlist_, 1);
    layout->addWidget(practice_, 1);
    layout->addStretch();
    return side;
}

void Desk::refresh() {
    const InputSample input = booth_.input().latest();
    const Sitting* sitting = booth_.sitting();
    pad_->showRating(sitting != nullptr ? sitting->rating() : input.rating());
    device_->refresh();
    howTo_->setText(howToRate(*input.setup));
    state_->refresh(booth_, *input.setup);
    actions_->refresh(booth_, *input.setup);
    std::pair overlay(Sitting::Phase::Paused, 0);
    if (sitting != nullptr) {
        showPractice();
        strip_->follow(*sitting, booth_.marks());
        overlay = {sitting->phase(), static_cast<int>(std::ceil(toSeconds(sitting->timeToGo())))};
    }
    time_->setText(sitting != nullptr ? clockText(sitting->position()) + " / " + clockText(sitting->length())
                                      : QString());
    if (std::exchange(overlay_, overlay) != overlay) {
        view_->update();
    }
}

void Desk::perform(Action action) {
    setFocus();
    booth_.perform(action);
    state_->repeatNews();
    refresh();
}

void Desk::setFullScreen(bool fullScreen) {
    fullScreen_ = fullScreen;
    arrange();
}

void Desk::arrange() {
    header_->setVisible(!fullScreen_);
    practice_->setVisible(!reference_.empty());
    howTo_->setVisible(reference_.empty());
    fullScreenButton_->setText(fullScreen_ ? Tr::tr("Leave full screen") : Tr::tr("Full screen"));
    playlist_->setVisible(!fullScreen_ && reference_.empty());
}

void Desk::showBooth() {
    if (booth_.sitting() == nullptr) {
        strip_->clear();
        strip_->setReference(reference_ = {});
        pad_->setOthers({});
        practiceRevision_ = -1;
    }
    const Study* study = booth_.study();
    const QString& video = booth_.video().name;
    if (study == nullptr || video.isEmpty()) {
        return;
    }
    title_->setText(video);
    place_->setText(Tr::tr("Video %1 of %2").arg(booth_.playlist().indexOf(video) + 1).arg(booth_.playlist().size()));
    instructions_->setVisible(!study->protocol.instructions.isEmpty());
    rater_->setText(Tr::tr("Rater: %1").arg(booth_.rater()).replace('&', "&&"));
    rater_->setEnabled(study->packRater.isEmpty());
    pad_->setScheme(study->scheme);
    speed_->setVisible(study->protocol.freeSpeed);
    speed_->setCurrentIndex(speed_->findData(booth_.player().speed()));
    {
        const QSignalBlocker blocker(playlist_);
        playlist_->showPlaylist(booth_);
    }
    arrange();

    const std::optional<Problem>& problem = booth_.videoProblem();
    view_->setMessage(problem ? Tr::tr("This video cannot be played.") : QString());
    videoBanner_->hide();
    if (problem) {
        videoBanner_->showProblem(*problem);
        videoBanner_->addButton(Tr::tr("Try again"), [this] { booth_.catchUp(); });
        videoBanner_->addButton(Tr::tr("Locate media…"), [this] { emit locateMediaRequested(); });
        soundBanner_->hide();
    }
}

void Desk::showPractice() {
    const Sitting& sitting = *booth_.sitting();
    const Study& study = *booth_.study();
    const Take* reference = study.take(study.protocol.practiceVideo, study.protocol.practiceReference);
    if (reference == nullptr || reference->video != booth_.video().name || reference->rater == booth_.rater()) {
        return;
    }
    if (std::exchange(practiceRevision_, sitting.revision()) != sitting.revision()) {
        const FrameRate rate = study.scheme.rate;
        reference_ = sitting.unrated().empty() ? traceOfFrames(*reference->frames, rate) : Trace();
        practice_->setFeedback(
            comparePractice(sitting.take().frames(rate, sitting.length()), *reference->frames, rate));
        strip_->setReference(reference_);
        arrange();
    }
    pad_->setOthers({QuadrantPad::Dot{.trail = {reference_.at(sitting.position())}}});
}

void Desk::showSoundNotice(bool silent) {
    if (!silent) {
        soundBanner_->hide();
    } else if (booth_.player().hasSound()) {
        soundBanner_->showMessage(
            Banner::Kind::Warning,
            Tr::tr("There is no sound: this computer has no device to play it. Connect headphones "
                   "or speakers before you rate."));
    } else {
        soundBanner_->showMessage(Banner::Kind::Info, Tr::tr("There is no sound in this video."));
    }
}

void Desk::paintOverPicture(QPainter& painter, const QRect& picture) const {
    const auto [phase, number] = overlay_;
    if (phase == Sitting::Phase::Recording || phase == Sitting::Phase::RatingAgain) {
        // The eyes are on the picture, so its edge tells the state too.
        painter.fillRect(picture.left(), picture.bottom() - 2, picture.width(), 3, Theme::of(true).danger);
    } else if (phase == Sitting::Phase::Countdown) {
        QRectF disc(0, 0, 96, 96);
        disc.moveCenter(QRectF(picture).center());
        QFont large = font();
        large.setPixelSize(48);
        large.setWeight(QFont::DemiBold);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(Theme::of(true).surface, 0.9));
        painter.drawEllipse(disc);
        painter.setFont(large);
        painter.setPen(Qt::white);
        painter.drawText(disc, Qt::AlignCenter, QString::number(std::max(1, number)));
    }
}

bool Desk::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ShortcutOverride && actionOfKey(*static_cast<QKeyEvent*>(event))) {
        // Undo here is the sitting's, not the study's.
        event->accept();
        return true;
    }
    const Device::Kind kind = booth_.input().latest().setup->device.kind;
    if ((type == QEvent::WindowDeactivate && kind != Device::Kind::Joystick) ||
        (type == QEvent::FocusOut && kind == Device::Kind::Keyboard)) {
        // The rater's keys and clicks now go elsewhere, so a resting dot would be no rating.
        booth_.pauseSitting();
        pad_->releaseAll();
    }
    return QWidget::event(event);
}

void Desk::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<Action> action = actionOfKey(*event)) {
        if (!event->isAutoRepeat()) {
            perform(*action);
        }
    } else if (event->keyCombination() == QKeyCombination(Qt::Key_F) ||
               (event->key() == Qt::Key_Escape && fullScreen_)) {
        emit fullScreenRequested(!fullScreen_);
    } else if (event->key() == Qt::Key_Escape) {
        setFocus();
    } else if (const std::optional<Time> place =
                   booth_.sitting() != nullptr ? placeOfKey(*event, *booth_.sitting(), booth_.marks()) : std::nullopt) {
        booth_.goTo(*place);
    } else {
        event->setAccepted(pad_->takeKey(*event));
    }
}

void Desk::keyReleaseEvent(QKeyEvent* event) {
    event->setAccepted(pad_->takeKey(*event));
}

} // namespace droll
