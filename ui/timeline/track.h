#pragma once

#include "core/model/trace.h"
#include "ui/widgets/theme.h"

#include <QRect>

#include <memory>

class QPainter;

namespace droll {

/// Where a track is painted, and which time it shows.
struct TrackView {
    QRect area;
    QRect gutter; ///< Left of the area, for the title.
    TimeRange range;
    Time duration; ///< Of the whole video.
    const Theme& theme;

    [[nodiscard]] double xOf(Time time) const;
    [[nodiscard]] Time timeAt(double x) const;
    /// The span over the area's whole height, cut near the area's edges, and a pixel wide at least.
    [[nodiscard]] QRectF rectOf(TimeRange span) const;
    [[nodiscard]] bool shows(TimeRange span) const { return span.start < range.end && span.end >= range.start; }
};

/// What a trace does within one pixel column; all missing where it is not rated.
struct Envelope {
    double low = missing;
    double high = missing;
    Point strongest = missingPoint; ///< The rating farthest from the centre.
};

/// One envelope per column, with `low` and `high` of the given dimension. It takes time for the visible steps only.
[[nodiscard]] std::vector<Envelope> envelopes(const Trace& trace, std::size_t dimension, TimeRange range, int columns);

/// One row of the timeline: data with a small renderer. Tracks are made anew when their data changes.
class Track {
public:
    /// The id is the same in every study, so that order and visibility can be remembered.
    Track(QString id, QString title, int height) : id_(std::move(id)), title_(std::move(title)), height_(height) {}
    virtual ~Track() = default;

    [[nodiscard]] const QString& id() const { return id_; }
    [[nodiscard]] const QString& title() const { return title_; }
    /// In pixels. All tracks stretch alike to fill the timeline.
    [[nodiscard]] int height() const { return height_; }

    /// The painter is clipped to the area.
    virtual void paint(QPainter& painter, const TrackView& view) const = 0;
    virtual void paintGutter(QPainter& painter, const TrackView& view) const;
    /// Plain text for the pointer's place; may be empty.
    [[nodiscard]] virtual QString describe(const TrackView& view, QPointF position) const;
    /// False for a track that shows the whole video, whatever the timeline's range.
    [[nodiscard]] virtual bool followsRange() const { return true; }

    /// A drag that the track handles itself. It is called with each position, and `done` at the last.
    using Drag = std::function<void(const TrackView& view, QPointF position, bool done)>;
    /// Empty where a drag is the timeline's, and selects.
    [[nodiscard]] virtual Drag dragAt(const TrackView& view, QPointF position);

protected:
    static void paintGutterText(QPainter& painter, const QRectF& place, const QString& text, const QColor& colour);
    /// A name, with a muted line below it.
    static void paintGutterLines(QPainter& painter, const TrackView& view, const QString& name, const QString& detail);

private:
    QString id_;
    QString title_;
    int height_;
};

using Tracks = std::vector<std::shared_ptr<Track>>;

/// Marks a place where there is no data, so that it never looks like zero.
void hatch(QPainter& painter, const QRectF& place, const Theme& theme);

} // namespace droll
