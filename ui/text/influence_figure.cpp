#include "ui/text/influence_figure.h"

#include "core/model/text.h"

#include <map>
#include <numeric>
#include <span>

namespace droll {
namespace {

constexpr double influenceRowHeight = 22;

/// Its mean size, on the side to which it mostly pushes.
double directedMeanPush(const Influence& influence) {
    return std::copysign(influence.meanPush, std::accumulate(influence.pushes.begin(), influence.pushes.end(), 0.0));
}

/// The 5th and 95th percentiles, so that one outlier does not make all other dots one colour; else the extremes.
std::pair<double, double> colourRangeOf(Series values) {
    std::erase_if(values, [](double value) { return isMissing(value); });
    if (values.empty()) {
        return {0, 0};
    }
    std::ranges::sort(values);
    const std::size_t cut = values.size() / 20;
    const std::pair inner(values[cut], values[values.size() - 1 - cut]);
    return inner.first < inner.second ? inner : std::pair(values.front(), values.back());
}

} // namespace

InfluenceFigure::InfluenceFigure() : ReasonFigure(Tr::tr("SHAP summary")) {}

void InfluenceFigure::showSummary(std::vector<Influence> summary) {
    summary_ = std::move(summary);
    QStringList names;
    std::ranges::transform(summary_, std::back_inserter(names), &Influence::name);
    setAccessibleDescription(names.join(", "));
    replot(rpQueuedReplot);
}

void InfluenceFigure::drawWithin(QPainter& painter, const QRectF& area) const {
    constexpr double nameWidth = 170;
    constexpr double footHeight = 42;
    const auto fitting = static_cast<std::size_t>(std::max(0.0, (area.height() - footHeight) / influenceRowHeight));
    const auto shown = std::span(summary_).first(std::min(fitting, summary_.size()));
    if (shown.empty()) {
        return;
    }
    const bool swarms = shown.front().kind == Explanation::Kind::Feature;
    QCPRange range(-1e-3, 1e-3);
    for (const Influence& influence : shown) {
        for (const double push : swarms ? influence.pushes : Series{directedMeanPush(influence)}) {
            range.expand(1.05 * push);
        }
    }
    const QRectF plot = area.adjusted(nameWidth + 10, 0, -20, -footHeight);
    const double unit = plot.width() / range.size();
    const double zero = plot.left() - range.lower * unit;
    QVector<double> ticks;
    QVector<QString> labels;
    QCPAxisTicker().generate(range, locale(), 'g', 3, ticks, nullptr, &labels);
    for (qsizetype tick = 0; tick < ticks.size(); ++tick) {
        const double x = zero + ticks[tick] * unit;
        painter.fillRect(QRectF(x - 0.5, plot.top(), 1, plot.height()),
                         ticks[tick] == 0 ? theme().muted : theme().line);
        write(painter, {x - 30, plot.bottom() + 2, 60, 18}, Qt::AlignHCenter, labels[tick], theme().muted);
    }
    write(painter, {plot.left(), area.bottom() - 20, plot.width(), 20}, Qt::AlignHCenter,
          swarms ? Tr::tr("Push on a sentence's log-odds of humor")
                 : Tr::tr("Mean size of the push over all sentences; to the right where it speaks for humor"),
          theme().muted);
    QRectF row(area.left(), plot.top(), nameWidth, std::min(40.0, plot.height() / static_cast<double>(shown.size())));
    for (const Influence& influence : shown) {
        write(painter, row, Qt::AlignRight, influence.name, theme().text);
        if (swarms) {
            drawSwarm(painter, influence, zero, unit, row);
        } else {
            const double push = directedMeanPush(influence);
            painter.fillRect(QRectF(zero, row.center().y() - 7, push * unit, 14).normalized(),
                             heat(influence.kind == Explanation::Kind::Encoder ? missing : (push > 0 ? 1 : 0)));
        }
        row.translate(0, row.height());
    }
    if (swarms) {
        drawKey(painter, {area.left(), area.bottom() - 36, nameWidth, 36});
    }
}

void InfluenceFigure::drawSwarm(QPainter& painter, const Influence& influence, double zero, double unit,
                                const QRectF& row) const {
    // More dots would only cover each other, and make a saved drawing huge.
    constexpr std::size_t mostDots = 600;
    constexpr double dotWidth = 4;
    const std::size_t stride = 1 + influence.pushes.size() / mostDots;
    std::map<long, std::vector<std::size_t>> columns;
    std::size_t tallest = 1;
    for (std::size_t index = 0; index < influence.pushes.size(); index += stride) {
        std::vector<std::size_t>& column = columns[std::lround(influence.pushes[index] * unit / dotWidth)];
        column.push_back(index);
        tallest = std::max(tallest, column.size());
    }
    const double step = std::min(2.5, (row.height() - 6) / static_cast<double>(tallest));
    const auto [low, high] = colourRangeOf(influence.values);
    painter.setPen(Qt::NoPen);
    for (const auto& [place, column] : columns) {
        double y = row.center().y() - step * static_cast<double>(column.size() - 1) / 2;
        for (const std::size_t index : column) {
            const double value = influence.values[index];
            const double share = high > low ? std::clamp((value - low) / (high - low), 0.0, 1.0) : 0.5;
            painter.setBrush(heat(isMissing(value) ? missing : share));
            painter.drawEllipse(QPointF(zero + influence.pushes[index] * unit, y), 2.2, 2.2);
            y += step;
        }
    }
}

void InfluenceFigure::drawKey(QPainter& painter, const QRectF& box) const {
    QLinearGradient gradient(box.topLeft(), box.topRight());
    gradient.setStops({{0, heat(0)}, {1, heat(1)}});
    painter.fillRect(QRectF(box.left(), box.top() + 8, box.width(), 6), gradient);
    const QRectF line = box.adjusted(0, 16, 0, 0);
    write(painter, line, Qt::AlignLeft, Tr::tr("low value"), theme().muted);
    write(painter, line, Qt::AlignRight, Tr::tr("high value"), theme().muted);
}

} // namespace droll
