#include "ui/timeline/timeline.h"

#include "core/model/decimals.h"
#include "core/model/text.h"
#include "ui/widgets/accessible.h"

#include <QMenu>
#include <QSettings>

using namespace std::chrono_literals;

namespace droll {
namespace {

constexpr int gutterWidth = 104;
constexpr int trackGap = 4;
constexpr int axisHeight = 24;
constexpr Time shortestRange = 500ms;

class ClockTicker : public QCPAxisTickerTime {
public:
    explicit ClockTicker(const QCPAxisRect& place) : place_(place) {}

protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return withDecimalMark(clockText(fromSeconds(tick) + 1ms, step_ < 1 ? 2 : 0));
    }
    double getTickStep(const QCPRange& range) override {
        constexpr std::array steps{0.05, 0.1,   0.25,  0.5,   1.0,   2.0,    5.0,    10.0,   15.0,    30.0,
                                   60.0, 120.0, 300.0, 600.0, 900.0, 1800.0, 3600.0, 7200.0, 18000.0, 36000.0};
        return step_ = *std::lower_bound(steps.begin(), steps.end() - 1,
                                         range.size() * pixelsPerTick / std::max(1, place_.width()));
    }

private:
    static constexpr double pixelsPerTick = 72;
    const QCPAxisRect& place_;
    double step_ = 1;
};

} // namespace

/// Puts a paint function on one of the plot's layers.
class Timeline::Painted : public QCPLayerable {
public:
    Painted(Timeline& timeline, const QString& layer, void (Timeline::*paint)(QPainter&) const)
        : QCPLayerable(&timeline, layer), timeline_(timeline), paint_(paint) {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }
    void draw(QCPPainter* painter) override { (timeline_.*paint_)(*painter); }

private:
    Timeline& timeline_;
    void (Timeline::*paint_)(QPainter&) const;
};

Timeline::Timeline(const QString& name, QString settingsKey, QWidget* parent)
    : Figure(name, parent), settingsKey_(std::move(settingsKey)) {
    order_ = QSettings().value(settingsKey_ + "/order").toStringList();
    hidden_ = QSettings().value(settingsKey_ + "/hidden").toStringList();
    describeAs(*this, QAccessible::Chart, [this] { return describeAtPlayhead(); });
    axisRect()->setAutoMargins(QCP::msNone);
    axisRect()->setMargins({gutterWidth, 8, 18, axisHeight});
    yAxis->setVisible(false);
    xAxis->setTicker(QSharedPointer<ClockTicker>::create(*axisRect()));
    xAxis->setTickLength(0, 4);
    xAxis->setTickLabelPadding(2);
    xAxis->grid()->setVisible(false);
    // QCustomPlot's own top layer is buffered already. The plot owns what is on its layers.
    cursorLayer_ = layer("overlay");
    new Painted(*this, "main", &Timeline::paintTracks);
    new Painted(*this, "overlay", &Timeline::paintCursor);
    new Painted(*this, "overlay", &Timeline::paintPinnedAxis);
    connect(this, &Figure::menuRequested, this,
            [this](QMenu* menu) { fillTrackMenu(*menu->addMenu(Tr::tr("Tracks"))); });
}

void Timeline::reset(Time duration) {
    duration_ = std::max(duration, shortestRange);
    setSelection({});
    setRange({{}, duration_});
}

void Timeline::setTracks(Tracks tracks) {
    tracks_ = std::move(tracks);
    // A track that is new to the remembered order goes after the one that it follows here.
    for (qsizetype place = 0; const auto& track : tracks_) {
        if (!order_.contains(track->id())) {
            order_.insert(place, track->id());
        }
        place = order_.indexOf(track->id()) + 1;
    }
    arrange();
}

void Timeline::arrange() {
    int wanted = 0;
    for (const auto& track : shownTracks()) {
        wanted += track->height() * 2 / 3 + trackGap;
    }
    setMinimumHeight(wanted + axisHeight + 8);
    redraw();
}

void Timeline::setRange(TimeRange range) {
    const Time length = std::clamp(range.length(), shortestRange, duration_);
    const Time start = std::clamp(range.start, Time::zero(), duration_ - length);
    range_ = {start, start + length};
    xAxis->setRange(toSeconds(range_.start), toSeconds(range_.end));
    redraw();
    emit rangeChanged(range_);
}

void Timeline::zoom(double factor, Time anchor) {
    const double length =
        std::clamp(toSeconds(range_.length()) / factor, toSeconds(shortestRange), toSeconds(duration_));
    const Time start = anchor - fromSeconds(toSeconds(anchor - range_.start) * length / toSeconds(range_.length()));
    setRange({start, start + fromSeconds(length)});
}

void Timeline::setPlayhead(Time time) {
    const bool leaves = range_.contains(std::exchange(playhead_, time)) && !range_.contains(time);
    if (leaves && !drag_) {
        const Time start = time - range_.length() / 10;
        setRange({start, start + range_.length()});
    } else if (isVisible()) {
        cursorLayer_->replot();
    }
}

void Timeline::setSelection(TimeRange selection) {
    selection = {std::max(selection.start, Time::zero()), std::min(selection.end, duration_)};
    selection_ = selection.empty() ? TimeRange() : selection;
    cursorLayer_->replot();
    emit selectionChanged(selection_);
}

void Timeline::setClips(std::vector<TimeRange> clips) {
    clips_ = std::move(clips);
    redraw();
}

Tracks Timeline::shownTracks() const {
    Tracks shown;
    std::ranges::copy_if(tracks_, std::back_inserter(shown),
                         [&](const auto& track) { return !hidden_.contains(track->id()); });
    std::ranges::stable_sort(shown, {}, [&](const auto& track) { return order_.indexOf(track->id()); });
    return shown;
}

QStringList Timeline::shownTrackIds() const {
    QStringList ids;
    std::ranges::transform(shownTracks(), std::back_inserter(ids), &Track::id);
    return ids;
}

TrackView Timeline::viewOf(const QRect& area) const {
    return {area, {4, area.top(), gutterWidth - 12, area.height()}, range_, duration_, theme()};
}

std::vector<Timeline::Row> Timeline::rows() const {
    const Tracks shown = shownTracks();
    const QRect whole = axisRect()->rect();
    double wanted = 0;
    for (const auto& track : shown) {
        wanted += track->height();
    }
    const double stretch = (whole.height() - trackGap * static_cast<double>(shown.size())) / wanted;
    std::vector<Row> rows;
    for (double top = whole.top(); const auto& track : shown) {
        const double bottom = top + track->height() * stretch;
        Row row{track, viewOf({whole.left(), qRound(top), whole.width(), std::max(1, qRound(bottom) - qRound(top))})};
        row.view.range = track->followsRange() ? range_ : TimeRange{{}, duration_};
        rows.push_back(row);
        top = bottom + trackGap;
    }
    return rows;
}

std::optional<Timeline::Row> Timeline::rowAt(QPointF position) const {
    if (pinnedAxis().contains(position.toPoint())) {
        return std::nullopt;
    }
    for (const Row& row : rows()) {
        if (position.y() >= row.view.area.top() - trackGap && position.y() <= row.view.area.bottom() + 1) {
            return row;
        }
    }
    return std::nullopt;
}

QPoint Timeline::positionOf(const QString& trackId, Time time) const {
    for (const Row& row : rows()) {
        if (row.track->id() == trackId) {
            return {qRound(row.view.xOf(time)), row.view.area.center().y()};
        }
    }
    return {};
}

void Timeline::paintTracks(QPainter& painter) const {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    for (const auto& [track, view] : rows()) {
        painter.save();
        painter.setFont(small);
        track->paintGutter(painter, view);
        painter.setClipRect(view.area);
        painter.fillRect(view.area, withAlpha(view.theme.raised, 0.45));
        track->paint(painter, view);
        for (std::size_t i = 0; !clips_.empty() && i <= clips_.size(); ++i) {
            const TimeRange between{i > 0 ? clips_[i - 1].end : Time::zero(),
                                    i < clips_.size() ? clips_[i].start : duration_};
            if (!between.empty() && view.shows(between) && track->followsRange()) {
                painter.fillRect(view.rectOf(between), withAlpha(view.theme.surface, 0.6));
            }
        }
        painter.restore();
    }
}

void Timeline::paintCursor(QPainter& painter) const {
    for (const Row& shown : rows()) {
        const TrackView& view = shown.view;
        const QRectF row = view.area.adjusted(0, 0, 0, trackGap);
        const auto line = [&](Time time, double width) {
            return QRectF(view.xOf(time) - width / 2, row.top(), width, row.height());
        };
        painter.setClipRect(row.adjusted(-1, 0, 1, 0));
        if (!selection_.empty() && view.shows(selection_)) {
            painter.fillRect(view.rectOf(selection_).adjusted(0, 0, 0, trackGap), withAlpha(view.theme.accent, 0.13));
            painter.fillRect(line(selection_.start, 1), view.theme.accent);
            painter.fillRect(line(selection_.end, 1), view.theme.accent);
        }
        if (view.shows({playhead_, playhead_}) || playhead_ == view.range.end) {
            painter.fillRect(line(playhead_, 2), view.theme.danger);
        }
    }
}

QRect Timeline::pinnedAxis() const {
    const int seen = parentWidget() != nullptr ? parentWidget()->height() - y() : height();
    return seen < height() ? QRect(0, seen - axisHeight, width(), axisHeight) : QRect();
}

void Timeline::paintPinnedAxis(QPainter& painter) const {
    const QRect band = pinnedAxis();
    const bool saving = static_cast<QCPPainter&>(painter).modes().testFlag(QCPPainter::pmNoCaching);
    if (band.isEmpty() || saving) {
        return;
    }
    painter.setClipping(false);
    painter.fillRect(band, theme().surface);
    painter.fillRect(axisRect()->left(), band.top(), axisRect()->width(), 1, theme().line);
    painter.setFont(font());
    painter.setPen(theme().muted);
    const QVector<double> ticks = xAxis->tickVector();
    const QVector<QString> labels = xAxis->tickVectorLabels();
    for (qsizetype tick = 0; tick < labels.size(); ++tick) {
        const int x = qRound(xAxis->coordToPixel(ticks[tick]));
        painter.fillRect(x, band.top(), 1, 4, theme().line);
        painter.drawText(QRect(x, band.top() + 2, 0, band.height() - 2), Qt::AlignCenter | Qt::TextDontClip,
                         labels[tick]);
    }
}

void Timeline::moveEvent(QMoveEvent* /*event*/) {
    cursorLayer_->replot();
}

void Timeline::fillTrackMenu(QMenu& menu) {
    for (const auto& track : tracks_) {
        QAction* action = menu.addAction(QString(track->title()).replace('&', "&&"));
        action->setCheckable(true);
        action->setChecked(!hidden_.contains(track->id()));
        connect(action, &QAction::toggled, this, [this, id = track->id()](bool shown) {
            hidden_.removeAll(id);
            if (!shown) {
                hidden_.append(id);
            }
            QSettings().setValue(settingsKey_ + "/hidden", hidden_);
            arrange();
        });
    }
    menu.addSeparator();
    menu.addAction(Tr::tr("Show all, in the standard order"), this, [this] {
        hidden_.clear();
        order_.clear();
        QSettings().remove(settingsKey_);
        setTracks(tracks_);
    });
}

void Timeline::moveTrack(const QString& id, const QString& target) {
    order_.move(order_.indexOf(id), order_.indexOf(target));
    QSettings().setValue(settingsKey_ + "/order", order_);
    redraw();
}

} // namespace droll
