#pragma once

#include "core/analysis/result_table.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace droll {

/// A ResultTable as a picture, with a row for each of its rows. It is no widget, so a report paints it on any thread.
/// Lengths are logical pixels.
class Chart {
public:
    explicit Chart(ResultTable table) : table_(std::move(table)) {}
    virtual ~Chart() = default;
    Chart(const Chart&) = delete;
    Chart& operator=(const Chart&) = delete;

    [[nodiscard]] const ResultTable& table() const { return table_; }
    [[nodiscard]] int heightFor(int width) const;
    /// In less than its height the rows get thinner, and lose the texts that no longer fit.
    void paint(QPainter& painter, QSize size, const Theme& theme) const;

    /// Indices in the table.
    struct Place {
        std::size_t row;
        std::size_t column;
    };
    [[nodiscard]] std::optional<Place> placeAt(QPointF position, QSize size) const;
    /// The values that a row shows, from the left, each with the area in which placeAt finds it.
    [[nodiscard]] std::vector<std::pair<Place, QRect>> placesIn(std::size_t row, QSize size) const;
    /// Plain text for a tool tip.
    [[nodiscard]] QString describe(Place place) const;

protected:
    static constexpr int textSize = 12;
    static constexpr double footHeight = 30;

    /// The round values that cover a range.
    struct Scale {
        double low;
        double high;
        double step;

        Scale(double lowest, double highest, int mostSteps);
        [[nodiscard]] double x(double value, const QRectF& area) const;
    };

    /// The room for headings above a plot of this width.
    [[nodiscard]] virtual double headHeight(double /*width*/) const { return 26; }
    [[nodiscard]] virtual double widest() const { return 4000; }
    /// `plot` holds the rows. The head and the foot lie outside it.
    virtual void paintPlot(QPainter& painter, const QRectF& plot, const Theme& theme) const = 0;
    [[nodiscard]] virtual std::size_t columnAt(double x, const QRectF& plot, std::size_t row) const = 0;

    [[nodiscard]] QRectF rowIn(const QRectF& plot, std::size_t row) const;
    [[nodiscard]] static QFont fontOf(int pixels);
    [[nodiscard]] static double widthOf(const QString& text, int pixels = textSize);
    /// On one line, shortened to fit.
    static void write(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
                      const QColor& colour, int pixels = textSize);
    /// Grid lines through the area, and their values below it.
    static void paintScale(QPainter& painter, const QRectF& area, const Scale& scale, const Theme& theme,
                           const QString& unit = {});

private:
    [[nodiscard]] QRectF plotIn(QSize size) const;

    ResultTable table_;
};

} // namespace droll
