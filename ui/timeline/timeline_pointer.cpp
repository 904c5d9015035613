// What the mouse does on the timeline.
#include "core/model/decimals.h"
#include "ui/timeline/timeline.h"
#include "ui/widgets/controls.h"

#include <QToolTip>

namespace droll {

std::function<void(QPointF, bool)> Timeline::dragFrom(const QMouseEvent& press) {
    const QPointF origin = press.position();
    const TrackView whole = viewOf(axisRect()->rect());
    if (press.button() == Qt::MiddleButton) {
        return [this, origin, whole](QPointF position, bool) {
            const Time shift = whole.timeAt(origin.x()) - whole.timeAt(position.x());
            setRange({whole.range.start + shift, whole.range.end + shift});
        };
    }
    const std::optional<Row> row = rowAt(origin);
    if (press.button() != Qt::LeftButton || (origin.x() < whole.area.left() && !row)) {
        return {};
    }
    if (origin.x() < whole.area.left()) {
        return [this, id = row->track->id()](QPointF position, bool done) {
            if (const std::optional<Row> target = rowAt(position); target && done) {
                moveTrack(id, target->track->id());
            }
        };
    }
    if (Track::Drag own = row ? row->track->dragAt(row->view, origin) : Track::Drag()) {
        return [this, row, own = std::move(own)](QPointF position, bool done) {
            own(row->view, position, done);
            redraw();
        };
    }
    // Dragging on the axis scrubs; on a track it selects.
    return [this, origin, whole, scrubs = !row, selects = false](QPointF position, bool done) mutable {
        const Time time = std::clamp(whole.timeAt(position.x()), Time::zero(), duration_);
        const Time anchor = whole.timeAt(origin.x());
        selects = !scrubs && (selects || std::abs(position.x() - origin.x()) > 4);
        if (selects) {
            setSelection({std::min(anchor, time), std::max(anchor, time)});
        } else if (scrubs || done) {
            setSelection(scrubs ? selection_ : TimeRange());
            emit seekRequested(time);
        }
    };
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if ((drag_ = dragFrom(*event))) {
        drag_(event->position(), false);
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) {
        drag_(event->position(), false);
        return;
    }
    const std::optional<Row> row = rowAt(event->position());
    if (row && event->position().x() < row->view.area.left()) {
        setCursor(Qt::OpenHandCursor);
    } else {
        setCursor(row && row->track->dragAt(row->view, event->position()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    }
    if (QToolTip::isVisible()) {
        QHelpEvent again(QEvent::ToolTip, event->pos(), event->globalPosition().toPoint());
        Timeline::event(&again);
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* event) {
    if (const auto drag = std::exchange(drag_, {})) {
        drag(event->position(), true);
    }
}

void Timeline::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    const bool fitsItsPlace = visibleRegion().boundingRect().height() == height();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoom(std::pow(1.3, notches.y()), viewOf(axisRect()->rect()).timeAt(event->position().x()));
    } else if (notches.x() != 0 || event->modifiers().testFlag(Qt::ShiftModifier) || fitsItsPlace) {
        const Time shift = fromSeconds(-0.1 * (notches.x() + notches.y()) * toSeconds(range_.length()));
        setRange({range_.start + shift, range_.end + shift});
    } else {
        event->ignore();
    }
}

bool Timeline::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return Figure::event(event);
    }
    const auto& help = *static_cast<QHelpEvent*>(event);
    QStringList lines;
    if (const std::optional<Row> row = rowAt(help.pos()); row && help.x() >= row->view.area.left()) {
        lines << withDecimalMark(clockText(row->view.timeAt(help.x()), 1))
              << row->track->describe(row->view, help.pos());
        lines.removeAll("");
    }
    QToolTip::showText(help.globalPos(), lines.isEmpty() ? QString() : plainToolTip(lines.join('\n')), this);
    return true;
}

} // namespace droll
