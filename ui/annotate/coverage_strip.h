#pragma once

#include "core/capture/sitting.h"

#include <QWidget>

namespace droll {

/// The whole video as a strip: the rater's own ratings in their colours, what is unrated hatched, their marks and the
/// playhead. A click goes there.
class CoverageStrip : public QWidget {
    Q_OBJECT

public:
    explicit CoverageStrip(QWidget* parent = nullptr);

    /// Forgets the sitting; call it whenever follow() is about to get another.
    void clear();
    /// Cheap enough for every tick.
    void follow(const Sitting& sitting, const std::vector<Time>& marks);
    /// A second lane below, for the practice video. An empty trace takes it away.
    void setReference(Trace reference);

    [[nodiscard]] QSize sizeHint() const override { return {400, 44}; }

signals:
    void timeChosen(droll::Time time);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// The strongest rating under each pixel; missing where there is none.
    using Columns = std::vector<Point>;

    [[nodiscard]] int columnOf(Time time) const;
    [[nodiscard]] Time timeAt(double x) const;
    void addTo(Columns& columns, TimeRange span, const Point& rating) const;
    [[nodiscard]] Columns columnsOf(const Trace& trace) const;
    void paintLane(QPainter& painter, const QRect& lane, const Columns& columns) const;
    void paintUnrated(QPainter& painter, const QRect& lane) const;

    Time length_{};
    int revision_ = -1;
    Columns own_;
    Trace reference_;
    Columns referenceColumns_;
    std::vector<TimeRange> unrated_;
    TimeRange open_;
    std::vector<Time> marks_;
    int playhead_ = 0;
};

} // namespace droll
