// What the keys do on the timeline, and what a screen reader hears of it.
#include "ui/timeline/timeline.h"

#include "core/model/decimals.h"
#include "core/model/text.h"
#include "ui/widgets/accessible.h"

using namespace std::chrono_literals;

namespace droll {

std::optional<Timeline::Row> Timeline::keyRow(int offset) const {
    const std::vector<Row> shown = rows();
    const auto found = std::ranges::find(shown, keyTrack_, [](const Row& row) { return row.track->id(); });
    const std::ptrdiff_t index = found == shown.end() ? 0 : found - shown.begin() + offset;
    return index >= 0 && index < std::ssize(shown) ? std::optional(shown[index]) : std::nullopt;
}

QString Timeline::describeAtPlayhead() const {
    QStringList lines{withDecimalMark(clockText(playhead_, 1))};
    if (const std::optional<Row> row = keyRow()) {
        lines << row->track->title();
        // A track may have lanes, each with a value of its own.
        for (int y = row->view.area.top(); y <= row->view.area.bottom(); ++y) {
            lines << row->track->describe(row->view, QPointF(row->view.xOf(playhead_), y));
        }
    }
    if (!selection_.empty()) {
        lines << Tr::tr("Selected: %1 to %2")
                     .arg(withDecimalMark(clockText(selection_.start, 1)),
                          withDecimalMark(clockText(selection_.end, 1)));
    }
    lines.removeAll(QString());
    lines.removeDuplicates();
    return lines.join('\n');
}

QVariant Timeline::inputMethodQuery(Qt::InputMethodQuery query) const {
    const std::optional<Row> row = query == Qt::ImCursorRectangle ? keyRow() : std::nullopt;
    return row ? QVariant(row->view.gutter.adjusted(0, -2, 6, 2)) : Figure::inputMethodQuery(query);
}

void Timeline::stepTrack(int offset, bool carry) {
    const std::optional<Row> own = keyRow();
    const std::optional<Row> next = keyRow(offset);
    if (!own || !next) {
        return;
    }
    keyTrack_ = (carry ? own : next)->track->id();
    if (carry) {
        moveTrack(keyTrack_, next->track->id());
    }
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        stepTrack(key == Qt::Key_Up ? -1 : 1, event->modifiers().testFlag(Qt::ControlModifier));
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const Time step = event->modifiers().testFlag(Qt::ShiftModifier) ? 5s : 500ms;
        emit seekRequested(std::clamp(playhead_ + (key == Qt::Key_Left ? -step : step), Time::zero(), duration_));
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        emit seekRequested(key == Qt::Key_Home ? Time::zero() : duration_);
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        const Time shift = range_.length() / (key == Qt::Key_PageUp ? -2 : 2);
        setRange({range_.start + shift, range_.end + shift});
    } else if (key == Qt::Key_Plus || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Plus ? 2 : 0.5, playhead_);
    } else if (key == Qt::Key_0) {
        setRange({{}, duration_});
    } else {
        event->ignore();
        return;
    }
    announceDescription(*this);
}

} // namespace droll
