#include "ui/input/live_pad.h"

#include "core/model/text.h"

#include <QKeyEvent>

namespace droll {
namespace {

constexpr std::size_t trailLength = 18;
constexpr std::array<std::pair<Qt::Key, Action>, 6> ratingKeys{{{Qt::Key_Left, Action::Left},
                                                                {Qt::Key_Right, Action::Right},
                                                                {Qt::Key_Down, Action::Down},
                                                                {Qt::Key_Up, Action::Up},
                                                                {Qt::Key_0, Action::Centre},
                                                                {Qt::Key_C, Action::Centre}}};

} // namespace

LivePad::LivePad(InputHub& input, QWidget* parent) : QuadrantPad(parent), input_(input) {}

void LivePad::showRating(const Point& rating) {
    input_.noteWindowAwake();
    const auto isRating = [&](const Point& point) {
        return point == rating || (isMissing(point) && isMissing(rating));
    };
    if (!trail_.empty() && std::ranges::all_of(trail_, isRating)) {
        return;
    }
    trail_.push_back(rating);
    if (trail_.size() > trailLength) {
        trail_.erase(trail_.begin());
    }
    setMain(rating);
    setTrail(trail_);
}

bool LivePad::takeKey(const QKeyEvent& event) {
    for (const auto& [key, action] : ratingKeys) {
        if (event.key() == key) {
            if (!event.isAutoRepeat()) {
                input_.setKey(action, event.type() == QEvent::KeyPress);
            }
            return true;
        }
    }
    return false;
}

void LivePad::releaseAll() {
    for (const auto& [key, action] : ratingKeys) {
        input_.setKey(action, false);
    }
    input_.releasePointer();
}

void LivePad::mousePressEvent(QMouseEvent* event) {
    input_.movePointer(event->button() == Qt::LeftButton ? pointAt(event->position()) : Point{0, 0});
}

void LivePad::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        input_.movePointer(pointAt(event->position()));
    }
}

void LivePad::mouseReleaseEvent(QMouseEvent* /*event*/) {
    input_.releasePointer();
}

void LivePad::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(takeKey(*event));
}

void LivePad::keyReleaseEvent(QKeyEvent* event) {
    event->setAccepted(takeKey(*event));
}

void LivePad::focusOutEvent(QFocusEvent* /*event*/) {
    releaseAll();
}

void LivePad::hideEvent(QHideEvent* /*event*/) {
    releaseAll();
}

QString howToRate(const InputSetup& setup) {
    const bool springsBack = setup.settings.springsBack;
    if (setup.device.kind == Device::Kind::Mouse) {
        return springsBack ? Tr::tr("Hold the mouse button and drag on the pad. Let go to return to the centre.")
                           : Tr::tr("Click or drag on the pad. A right click returns to the centre.");
    }
    if (setup.device.kind == Device::Kind::Keyboard) {
        return springsBack ? Tr::tr("Hold the arrow keys. Let go to return to the centre.")
                           : Tr::tr("The arrow keys move the dot, and it stays there. C returns it to the centre.");
    }
    return setup.settings.ratesWithButtons ? Tr::tr("Each press of a button moves the dot one step.")
                                           : Tr::tr("Tilt the stick. The further you tilt, the stronger the rating.");
}

} // namespace droll
