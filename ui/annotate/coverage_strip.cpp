#include "ui/annotate/coverage_strip.h"

#include "core/model/text.h"
#include "ui/widgets/accessible.h"
#include "ui/widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace droll {
namespace {

constexpr int markHeight = 8;

double strengthOf(const Point& rating) {
    return std::fmax(std::abs(rating[0]), std::abs(rating[1]));
}

} // namespace

CoverageStrip::CoverageStrip(QWidget* parent) : QWidget(parent) {
    describeAs(*this, QAccessible::Indicator, [this] {
        Time left{};
        for (const TimeRange& span : unrated_) {
            left += span.length();
        }
        return Tr::tr("Still to rate: %1 of %2. Marks: %3.")
            .arg(clockText(left), clockText(length_))
            .arg(marks_.size());
    });
    setAccessibleName(Tr::tr("What is rated"));
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void CoverageStrip::clear() {
    length_ = {};
    revision_ = -1;
    update();
}

void CoverageStrip::follow(const Sitting& sitting, const std::vector<Time>& marks) {
    if (std::exchange(revision_, sitting.revision()) != sitting.revision() || std::ssize(own_) != width()) {
        length_ = sitting.length();
        own_ = columnsOf(sitting.take());
        referenceColumns_ = columnsOf(reference_);
        unrated_ = sitting.unrated();
        open_ = {};
        update();
    }
    if (const TimeRange open = sitting.openPass(); !open.empty()) {
        // The pass itself stays with the input thread until it ends, so until then the live rating stands for it.
        const Time drawnUntil = open.start == open_.start ? std::max(open_.end, open.start) : open.start;
        std::fill(own_.begin() + columnOf(drawnUntil) + 1, own_.begin() + columnOf(open.end) + 1, missingPoint);
        addTo(own_, {drawnUntil, open.end}, sitting.rating());
        open_ = open;
    }
    const int playhead = columnOf(sitting.position());
    if (std::exchange(playhead_, playhead) != playhead || marks != marks_) {
        marks_ = marks;
        update();
    }
}

void CoverageStrip::setReference(Trace reference) {
    reference_ = std::move(reference);
    revision_ = -1;
}

int CoverageStrip::columnOf(Time time) const {
    const double share = toSeconds(time) / std::max(toSeconds(length_), 1e-6);
    return static_cast<int>(std::clamp(share * width(), 0.0, width() - 1.0));
}

Time CoverageStrip::timeAt(double x) const {
    return fromSeconds(std::clamp(x / width(), 0.0, 1.0) * toSeconds(length_));
}

void CoverageStrip::addTo(Columns& columns, TimeRange span, const Point& rating) const {
    for (int column = columnOf(span.start); !isMissing(rating) && column <= columnOf(span.end); ++column) {
        if (isMissing(columns[column]) || strengthOf(rating) > strengthOf(columns[column])) {
            columns[column] = rating;
        }
    }
}

CoverageStrip::Columns CoverageStrip::columnsOf(const Trace& trace) const {
    Columns columns(width(), missingPoint);
    const std::span<const Trace::Step> steps = trace.steps();
    for (std::size_t i = 0; i + 1 < steps.size(); ++i) {
        addTo(columns, {steps[i].start, steps[i + 1].start}, steps[i].value);
    }
    return columns;
}

void CoverageStrip::paintLane(QPainter& painter, const QRect& lane, const Columns& columns) const {
    const Theme& theme = Theme::current();
    const QColor rated = blend(theme.surface, theme.accent, 0.22);
    for (int x = 0; x < std::ssize(columns); ++x) {
        if (!isMissing(columns[x])) {
            const int height = qRound(strengthOf(columns[x]) * (lane.height() - 3));
            painter.fillRect(x, lane.top(), 1, lane.height(), rated);
            painter.fillRect(x, lane.bottom() + 1 - height, 1, height, ratingColour(columns[x]));
        }
    }
}

void CoverageStrip::paintUnrated(QPainter& painter, const QRect& lane) const {
    const Theme& theme = Theme::current();
    const auto hatch = [&](TimeRange span) {
        if (!span.empty()) {
            // However long the video, the shortest hole stays wide enough to see.
            const int left = columnOf(span.start);
            const QRect part(left, lane.top(), std::max(3, columnOf(span.end) + 1 - left), lane.height());
            painter.fillRect(part, theme.surface);
            painter.fillRect(part, QBrush(withAlpha(theme.muted, 0.45), Qt::BDiagPattern));
        }
    };
    for (const TimeRange& span : unrated_) {
        hatch({span.start, std::min(span.end, open_.start)});
        hatch({std::max(span.start, open_.end), span.end});
    }
}

void CoverageStrip::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    const QRect track = rect().adjusted(0, markHeight, 0, -3);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(track).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    if (length_ > Time::zero()) {
        QRect lane = track.adjusted(0, 1, 0, -1);
        painter.setClipRect(lane.adjusted(1, 0, -1, 0));
        if (!reference_.empty()) {
            lane.setHeight(lane.height() / 2);
            paintLane(painter, lane.translated(0, lane.height() + 1), referenceColumns_);
        }
        paintLane(painter, lane, own_);
        paintUnrated(painter, lane);
        painter.setClipping(false);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(outline, theme.line);
    if (length_ == Time::zero()) {
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.warning);
    for (const Time mark : marks_) {
        const double x = columnOf(mark) + 0.5;
        painter.drawPolygon(QPolygonF({{x - 4.5, 0}, {x + 4.5, 0}, {x, markHeight}}));
    }
    painter.setBrush(theme.text);
    painter.drawRoundedRect(QRectF(std::clamp(playhead_ - 1, 0, width() - 2), markHeight - 3, 2, track.height() + 6), 1,
                            1);
}

void CoverageStrip::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void CoverageStrip::mouseMoveEvent(QMouseEvent* event) {
    if (length_ > Time::zero() && event->buttons().testFlag(Qt::LeftButton)) {
        emit timeChosen(timeAt(event->position().x()));
    }
}

bool CoverageStrip::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || length_ == Time::zero()) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const Time time = timeAt(help->pos().x());
    const bool unrated = std::ranges::any_of(unrated_, [&](const TimeRange& span) { return span.contains(time); });
    const QString text = unrated && !open_.contains(time) ? Tr::tr("%1, not rated yet. Click to go there.")
                                                          : Tr::tr("%1. Click to watch from there.");
    QToolTip::showText(help->globalPos(), text.arg(clockText(time)), this);
    return true;
}

} // namespace droll
