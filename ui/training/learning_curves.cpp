#include "ui/training/learning_curves.h"

#include "core/model/text.h"

#include <map>
#include <set>

namespace droll {
namespace {

/// By job and candidate, the value of each epoch.
using FoldCurves = std::map<std::pair<std::size_t, int>, std::map<int, double>>;

/// It ends where under half of the folds are left, since the mean of those that stop late says little of the others.
std::map<int, double> meanCurveOf(const FoldCurves& folds) {
    std::map<int, std::pair<double, std::size_t>> sums;
    for (const auto& [fold, curve] : folds) {
        for (const auto& [epoch, value] : curve) {
            sums[epoch].first += value;
            ++sums[epoch].second;
        }
    }
    std::map<int, double> mean;
    for (const auto& [epoch, sum] : sums) {
        if (2 * sum.second >= folds.size()) {
            mean[epoch] = sum.first / static_cast<double>(sum.second);
        }
    }
    return mean;
}

} // namespace

LearningCurves::LearningCurves(QWidget* parent)
    : Figure(Tr::tr("Learning curves"), parent), loss_(axisRect()), validation_(new QCPAxisRect(this)) {
    plotLayout()->insertRow(0);
    plotLayout()->addElement(0, 0, legend);
    plotLayout()->addElement(2, 0, validation_);
    plotLayout()->setRowStretchFactor(0, 0.001);
    plotLayout()->setRowSpacing(0);
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
    legend->setWrap(2);
    legend->setRowSpacing(0);
    auto* aligned = new QCPMarginGroup(this);
    for (QCPAxisRect* place : {loss_, validation_}) {
        place->setMarginGroup(QCP::msLeft | QCP::msRight, aligned);
        place->setMinimumMargins({8, 8, 16, 8});
        const auto epochs = QSharedPointer<QCPAxisTickerFixed>::create();
        epochs->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
        place->axis(QCPAxis::atBottom)->setTicker(epochs);
        place->axis(QCPAxis::atLeft)->ticker()->setTickCount(3);
        for (QCPAxis* axis : place->axes()) {
            axis->grid()->setLayer("grid");
        }
    }
    loss_->axis(QCPAxis::atBottom)->setTickLabels(false);
    loss_->axis(QCPAxis::atLeft)->setLabel(Tr::tr("Training loss"));
    validation_->axis(QCPAxis::atLeft)->setLabel(Tr::tr("Validation AUC"));
    validation_->axis(QCPAxis::atBottom)->setLabel(Tr::tr("Epoch"));
    setAutoAddPlottableToLegend(false);
    setToolTip(Tr::tr("Each fold and seed is faint. Their mean is bold, for as long as half of them train."));
}

void LearningCurves::showRuns(std::vector<Run> runs, const QString& whyEmpty) {
    runs_ = std::move(runs);
    whyEmpty_ = whyEmpty;
    restyle();
}

void LearningCurves::restyle() {
    clearPlottables();
    clearItems();
    Figure::restyle();
    plot(*loss_, &EpochReport::loss);
    plot(*validation_, &EpochReport::validation);
    legend->setVisible(legend->itemCount() > 0);
    if (loss_->graphs().isEmpty()) {
        addNote(*loss_, whyEmpty_);
    } else if (validation_->graphs().isEmpty()) {
        addNote(*validation_, Tr::tr("With patience 0 there is no validation."));
    }
    replot(rpQueuedReplot);
}

void LearningCurves::addNote(QCPAxisRect& place, const QString& text) {
    auto* note = new QCPItemText(this);
    note->setClipToAxisRect(false);
    note->position->setType(QCPItemPosition::ptAxisRectRatio);
    note->position->setAxisRect(&place);
    note->position->setCoords(0.5, 0.5);
    note->setText(text);
    note->setFont(font());
    note->setColor(theme().muted);
    note->setBrush(theme().surface);
}

void LearningCurves::plot(QCPAxisRect& place, double EpochReport::*value) {
    QCPAxis* across = place.axis(QCPAxis::atBottom);
    QCPAxis* up = place.axis(QCPAxis::atLeft);
    const auto addCurve = [&](const std::map<int, double>& curve, const QPen& pen) {
        QCPGraph* graph = addGraph(across, up);
        graph->setPen(pen);
        for (const auto& [epoch, height] : curve) {
            graph->addData(epoch, height);
        }
        if (curve.size() == 1) {
            graph->setScatterStyle({QCPScatterStyle::ssDisc, pen.color(), 3 * pen.widthF()});
        }
        return graph;
    };
    int lastEpoch = 2;
    for (const Run& run : runs_) {
        std::map<QString, FoldCurves> members;
        for (const EpochReport& report : run.epochs) {
            lastEpoch = std::max(lastEpoch, report.epoch);
            if (!isMissing(report.*value)) {
                members[report.member][{report.job, report.candidate}][report.epoch] = report.*value;
            }
        }
        // The networks of one run differ by colour when it is alone, and by dashes beside other runs.
        const bool byColour = runs_.size() == 1 && members.size() > 1;
        constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
        constexpr std::size_t mostFaintCurves = 120;
        for (std::size_t index = 0; const auto& [member, folds] : members) {
            const QColor colour = byColour ? seriesColour(index) : run.colour;
            const std::size_t stride = 1 + folds.size() * members.size() * runs_.size() / mostFaintCurves;
            for (std::size_t count = 0; const auto& [fold, curve] : folds) {
                if (count++ % stride == 0) {
                    addCurve(curve, withAlpha(colour, 0.22))->setLayer("grid");
                }
            }
            QCPGraph* mean = addCurve(meanCurveOf(folds),
                                      QPen(colour, 2.5, byColour ? Qt::SolidLine : dashes[index % dashes.size()]));
            if (&place == loss_ && (byColour || index == 0)) {
                mean->setName(fontMetrics().elidedText(byColour ? member : run.name, Qt::ElideMiddle, 180));
                mean->addToLegend();
            }
            ++index;
        }
    }
    across->setRange(0.9, lastEpoch + 0.1);
    up->setRange(&place == loss_ ? 0 : 0.5, 1);
    up->rescale();
    up->scaleRange(1.1);
}

} // namespace droll
