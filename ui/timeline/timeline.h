#pragma once

#include "ui/timeline/track.h"
#include "ui/widgets/figure.h"

namespace droll {

/// Tracks on one zoomable time axis, with a playhead and a selection. A click seeks, a drag selects, Ctrl+wheel zooms
/// at the pointer, the wheel or the middle button pans, and dragging a title moves its track. Keys do the same. The
/// playhead and the selection are on a buffered layer of their own, so that playing repaints no track.
class Timeline : public Figure {
    Q_OBJECT

public:
    /// Track order and visibility are remembered under `settingsKey`.
    Timeline(const QString& name, QString settingsKey, QWidget* parent = nullptr);

    /// Shows the whole of another video, with nothing selected.
    void reset(Time duration);
    void setTracks(Tracks tracks);
    /// Call it when a track would paint something else.
    void redraw() { replot(rpQueuedReplot); }

    [[nodiscard]] Time duration() const { return duration_; }
    [[nodiscard]] TimeRange range() const { return range_; }
    /// Kept within the video, and half a second long at least.
    void setRange(TimeRange range);
    /// Over 1 zooms in. The anchor stays where it is.
    void zoom(double factor, Time anchor);
    /// If it leaves the range from inside, the range turns a page.
    void setPlayhead(Time time);
    /// Empty if nothing is selected.
    [[nodiscard]] TimeRange selection() const { return selection_; }
    void setSelection(TimeRange selection);
    /// Shades what lies outside these spans, which are sorted; nothing if there are none.
    void setClips(std::vector<TimeRange> clips);

    /// The visible tracks from the top.
    [[nodiscard]] QStringList shownTrackIds() const;
    /// The place of a time in the middle of a visible track.
    [[nodiscard]] QPoint positionOf(const QString& trackId, Time time) const;
    /// A check box per track, and Reset.
    void fillTrackMenu(QMenu& menu);
    /// Its cursor is the title of the track that the keys have chosen.
    [[nodiscard]] QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

signals:
    void seekRequested(droll::Time time);
    void selectionChanged(droll::TimeRange selection);
    void rangeChanged(droll::TimeRange range);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void moveEvent(QMoveEvent* event) override;

private:
    class Painted;
    struct Row {
        std::shared_ptr<Track> track;
        TrackView view;
    };

    [[nodiscard]] Tracks shownTracks() const;
    [[nodiscard]] std::vector<Row> rows() const;
    [[nodiscard]] std::optional<Row> rowAt(QPointF position) const;
    [[nodiscard]] TrackView viewOf(const QRect& area) const;
    [[nodiscard]] std::function<void(QPointF, bool)> dragFrom(const QMouseEvent& press);
    void paintTracks(QPainter& painter) const;
    void paintCursor(QPainter& painter) const;
    void moveTrack(const QString& id, const QString& target);
    void arrange();
    /// The place of the time axis while the real one is scrolled out of sight; else empty.
    [[nodiscard]] QRect pinnedAxis() const;
    void paintPinnedAxis(QPainter& painter) const;
    /// The row of the track that the keys have chosen, or one so far below it.
    [[nodiscard]] std::optional<Row> keyRow(int offset = 0) const;
    /// Chooses the next track, or carries the chosen one past it.
    void stepTrack(int offset, bool carry);
    [[nodiscard]] QString describeAtPlayhead() const;

    QString settingsKey_;
    Tracks tracks_;
    QStringList order_;
    QStringList hidden_;
    QString keyTrack_;
    std::vector<TimeRange> clips_;
    Time duration_ = std::chrono::seconds(1);
    TimeRange range_{{}, duration_};
    Time playhead_{};
    TimeRange selection_;
    QCPLayer* cursorLayer_ = nullptr;
    std::function<void(QPointF position, bool done)> drag_;
};

} // namespace droll
