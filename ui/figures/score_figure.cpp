#include "ui/figures/score_figure.h"

namespace droll {
namespace {

/// The mean and the pooled score stand a little apart from the subjects.
double positionOfRow(const Scores& scores, std::size_t row) {
    return static_cast<double>(row) + (row < scores.subjects.size() ? 0 : 0.4);
}

} // namespace

void ScoreFigure::showModel(const Targets& targets, const QString& model, const QColor& colour, const Scores& scores,
                            const HumanMark& human) {
    content_ = {scoreRowNames(targets),
                Tr::tr("%1 with its 95 % interval").arg(targets.metricName()),
                targets.hasClasses() ? 0.5 : 0,
                model,
                colour,
                scores,
                human};
    restyle();
}

void ScoreFigure::showDifference(const Targets& targets, const QString& first, const QString& second,
                                 const QColor& colour, const Scores& difference) {
    content_ = {scoreRowNames(targets),
                Tr::tr("Difference in %1 with its 95 % interval").arg(targets.metricName()),
                0,
                Tr::tr("%1 minus %2").arg(first, second),
                colour,
                difference,
                {}};
    restyle();
}

void ScoreFigure::showNothing() {
    content_.reset();
    restyle();
}

void ScoreFigure::restyle() {
    clearPlottables();
    clearItems();
    Figure::restyle();
    xAxis->setVisible(content_.has_value());
    yAxis->setVisible(content_.has_value());
    legend->setVisible(content_.has_value());
    if (content_) {
        plot(*content_);
    }
    replot(rpQueuedReplot);
}

QCPGraph* ScoreFigure::addDots(const Scores& scores, double shift, const QCPScatterStyle& style) {
    QCPGraph* dots = addGraph(yAxis, xAxis);
    dots->setLineStyle(QCPGraph::lsNone);
    dots->setScatterStyle(style);
    for (std::size_t row = 0; row < scores.rows(); ++row) {
        if (!isMissing(scores.row(row).value)) {
            dots->addData(positionOfRow(scores, row) + shift, scores.row(row).value);
        }
    }
    return dots;
}

void ScoreFigure::addRule(QPointF from, QPointF to, const QPen& pen) {
    auto* rule = new QCPItemLine(this);
    rule->start->setCoords(from);
    rule->end->setCoords(to);
    rule->setPen(pen);
}

void ScoreFigure::plot(const Content& content) {
    const Theme& colours = theme();
    const Scores& scores = content.scores;
    if (legend->layout() != plotLayout()) {
        plotLayout()->insertRow(0);
        plotLayout()->addElement(0, 0, legend);
        plotLayout()->setRowStretchFactor(0, 0.001);
        legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
        axisRect()->setMinimumMargins({8, 0, 18, 8});
    }
    // A model and its raters lie about as far apart on the page, however many rows there are.
    const double shift = content.human.raters.empty() ? 0 : std::min(0.2, 0.012 * static_cast<double>(scores.rows()));
    const QCPRange rows(-0.6, positionOfRow(scores, scores.rows() - 1) + 0.6);
    addRule({content.chance, rows.lower}, {content.chance, rows.upper}, QPen(colours.muted, 1, Qt::DashLine));

    constexpr std::size_t mostLabels = 24;
    const std::size_t labelStep = 1 + scores.subjects.size() / mostLabels;
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    QCPRange values(content.chance, content.chance);
    for (std::size_t row = 0; row < scores.rows(); ++row) {
        const double position = positionOfRow(scores, row);
        if (row % labelStep == 0 || row >= scores.subjects.size()) {
            ticker->addTick(position, fontMetrics().elidedText(content.rows[row], Qt::ElideMiddle, 140));
        }
        if (const Interval& interval = scores.row(row).interval; interval.defined()) {
            addRule({interval.low, position - shift}, {interval.high, position - shift},
                    QPen(withAlpha(content.colour, 0.55), 3, Qt::SolidLine, Qt::RoundCap));
            values.expand(QCPRange(interval.low, interval.high));
        }
    }
    addDots(scores, -shift, {QCPScatterStyle::ssCircle, content.colour, content.colour, 9})->setName(content.model);
    for (const HumanMark::Rater& rater : content.human.raters) {
        const QColor faint = withAlpha(colours.muted, 0.5);
        QCPGraph* dots = addDots(rater.scores, shift, {QCPScatterStyle::ssCircle, QColor(Qt::transparent), faint, 6});
        dots->setName(Tr::tr("Each rater"));
        if (&rater != &content.human.raters.front()) {
            dots->removeFromLegend();
        }
    }
    if (!content.human.raters.empty()) {
        addDots(content.human.average, shift, {QCPScatterStyle::ssDiamond, colours.text, colours.text, 8})
            ->setName(Tr::tr("Human mark"));
    }
    for (int index = 0; index < graphCount(); ++index) {
        for (const QCPGraphData& dot : *graph(index)->data()) {
            values.expand(dot.value);
        }
    }

    const double margin = std::max(0.01, values.size() * 0.04);
    xAxis->setRange(values.lower - margin, values.upper + margin);
    xAxis->setLabel(content.axis);
    yAxis->setTicker(ticker);
    // The default format would set a name such as "s1e2" as a power of ten.
    yAxis->setNumberFormat("g");
    yAxis->setRange(rows);
    yAxis->setRangeReversed(true);
    yAxis->setTickLength(0);
    yAxis->grid()->setVisible(false);
    xAxis->grid()->setZeroLinePen(Qt::NoPen);
}

} // namespace droll
