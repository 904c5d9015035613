#include "ui/models/threshold_view.h"

#include "core/model/decimals.h"
#include "core/model/scheme_words.h"
#include "ui/figures/framed_figure.h"
#include "ui/figures/threshold_figures.h"
#include "ui/models/model_list.h"
#include "ui/models/score_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_table.h"
#include "ui/widgets/lazy_refresh.h"

namespace droll {
namespace {

constexpr int sliderSteps = 1000;

QString predictionText(double value) {
    return decimalText(value, 'g', 3);
}

TableData mistakeTable(const std::vector<Mistake>& mistakes, bool hasStyles, const Scheme& scheme) {
    TableData table{{Tr::tr("Video"), Tr::tr("Start"), Tr::tr("End"), Tr::tr("Value")}, {}};
    if (hasStyles) {
        table.columns.append(Tr::tr("Style"));
    }
    for (const Mistake& mistake : mistakes) {
        std::vector<TableData::Cell>& row = table.rows.emplace_back();
        row = {{.text = mistake.video, .toolTip = mistake.video},
               {clockText(mistake.time.start), toSeconds(mistake.time.start)},
               {clockText(mistake.time.end), toSeconds(mistake.time.end)},
               {predictionText(mistake.value), mistake.value}};
        if (hasStyles) {
            row.push_back(
                {shownName(scheme.styleName(mistake.style)), {}, withAlpha(styleColour(mistake.style), 0.25)});
        }
    }
    return table;
}

} // namespace

ThresholdView::ThresholdView(Document& document, ModelSet& models, const ModelList& list, QWidget* parent)
    : QWidget(parent), document_(document), models_(models), list_(list), slider_(new QSlider(Qt::Horizontal)),
      threshold_(makeLabel({}, TextRole::Heading)), standard_(new QPushButton), rates_(makeLabel({})),
      roc_(new CurveFigure(CurveFigure::Kind::Roc)), precision_(new CurveFigure(CurveFigure::Kind::PrecisionRecall)),
      styles_(new StyleRecallFigure), kind_(new QComboBox), table_(new DataTable(Tr::tr("Mistakes"))) {
    slider_->setAccessibleName(Tr::tr("Threshold"));
    slider_->setRange(0, sliderSteps);
    slider_->setSingleStep(sliderSteps / 200);
    slider_->setPageStep(sliderSteps / 20);
    // Fixed widths keep the slider still under the pointer while the numbers change.
    threshold_->setFixedWidth(fontMetrics().horizontalAdvance(Tr::tr("Threshold: %1").arg("−0.000000000")));
    rates_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    rates_->setWordWrap(false);
    kind_->setAccessibleName(Tr::tr("Kind of mistake"));
    kind_->addItems({QString(), QString()});

    auto* controls = new QHBoxLayout;
    controls->addWidget(threshold_);
    controls->addWidget(slider_, 1);
    controls->addWidget(standard_);
    auto* mistakes = new QVBoxLayout;
    mistakes->setSpacing(6);
    mistakes->addWidget(kind_);
    mistakes->addWidget(table_, 1);
    mistakes->addWidget(makeLabel(Tr::tr("The worst come first. Click one to watch it."), TextRole::Muted));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addLayout(controls, 0, 0, 1, 2);
    layout->addWidget(rates_, 0, 2);
    layout->addWidget(framedFigure(roc_), 1, 0);
    layout->addWidget(framedFigure(precision_), 1, 1);
    layout->addWidget(framedFigure(styles_), 2, 0, 1, 2);
    layout->addLayout(mistakes, 1, 2, 2, 1);
    layout->setRowStretch(1, 4);
    layout->setRowStretch(2, 3);
    layout->setColumnStretch(0, 3);
    layout->setColumnStretch(1, 3);
    layout->setColumnStretch(2, 5);

    (new LazyRefresh(this, [this] { refresh(); }))
        ->on(models, &ModelSet::changed, &ModelSet::thresholdChanged)
        ->on(list, &ModelList::chosenChanged)
        ->on(*kind_, &QComboBox::currentIndexChanged);
    connect(slider_, &QSlider::valueChanged, this, [this](int step) {
        if (const ModelSet::Model* chosen = model()) {
            const Matching& matching = *chosen->matching;
            moveThreshold(std::lerp(matching.lowest, matching.highest, static_cast<double>(step) / sliderSteps));
        }
    });
    connect(&document, &Document::aboutToClose, &worker_, &Worker::abandon);
    connect(standard_, &QPushButton::clicked, this, [this] { moveThreshold(missing); });
    // The arrow keys only move through the list; a click or Enter leaves the page.
    connect(table_, &DataTable::clicked, this, [this] { reveal(table_->currentRow()); });
    connect(table_, &DataTable::rowActivated, this, &ThresholdView::reveal);
}

const ModelSet::Model* ThresholdView::model() const {
    const ModelSet::Model* chosen = list_.chosen();
    return chosen != nullptr && !isMissing(chosen->threshold) && chosen->matching->scored > 0 ? chosen : nullptr;
}

void ThresholdView::moveThreshold(double threshold) {
    if (const ModelSet::Model* chosen = model()) {
        models_.setThreshold(chosen->name, chosen->task, threshold);
    }
}

void ThresholdView::refresh() {
    const ModelSet::Model* chosen = model();
    if (chosen == nullptr) {
        return;
    }
    const Matching& matching = *chosen->matching;
    if (std::exchange(drawn_, chosen->curve) != chosen->curve) {
        showCurves(*chosen);
    }
    const bool humor = matching.targets->kind == Targets::Kind::Humor;
    standard_->setText(humor ? Tr::tr("Best F1") : Tr::tr("Middle"));
    standard_->setToolTip(
        humor ? plainToolTip(Tr::tr("The threshold with the best F1 on these very data. On new data, expect less."))
              : QString());
    const double span = matching.highest - matching.lowest;
    const double position = span > 0 ? std::clamp((chosen->threshold - matching.lowest) / span, 0.0, 1.0) : 0;
    const QSignalBlocker quiet(slider_);
    slider_->setValue(qRound(position * sliderSteps));
    threshold_->setText(Tr::tr("Threshold: %1").arg(predictionText(chosen->threshold)));

    const Confusion confusion = confusionAt(*chosen->curve, chosen->threshold);
    rates_->setText(Tr::tr("Precision %1 · recall %2 · F1 %3")
                        .arg(coefficientText(confusion.precision()), coefficientText(confusion.recall()),
                             coefficientText(confusion.f1())));
    roc_->markThreshold(confusion);
    precision_->markThreshold(confusion);
    styles_->showRecall(models_.analysis()->gold.scheme, recallByStyle(matching, chosen->threshold));
    showMistakes(*chosen);
}

void ThresholdView::showCurves(const ModelSet::Model& model) {
    for (CurveFigure* figure : {roc_, precision_}) {
        figure->clearCurves();
        figure->addCurve(model.name, seriesColour(model.colour), *model.curve);
        for (const ModelSet::Model& other : models_.models()) {
            if (other.task == model.task && other.name != model.name && other.curve) {
                figure->addCurve(other.name, seriesColour(other.colour), *other.curve);
            }
        }
    }
}

void ThresholdView::showMistakes(const ModelSet::Model& model) {
    const bool humor = model.matching->targets->kind == Targets::Kind::Humor;
    const auto kind = static_cast<Mistake::Kind>(kind_->currentIndex());
    // A low threshold gives a false alarm every few seconds of the study.
    worker_.runInstead(
        [=, this, scheme = models_.analysis()->gold.scheme](const Job& job) {
            auto mistakes = std::make_shared<std::vector<Mistake>>(rankedMistakes(*model.matching, model.threshold));
            const auto misses = std::ranges::count(*mistakes, Mistake::Kind::Miss, &Mistake::kind);
            const auto falseAlarms = std::ssize(*mistakes) - misses;
            std::erase_if(*mistakes, [kind](const Mistake& mistake) { return mistake.kind != kind; });
            job.checkCancelled();
            auto table =
                std::make_shared<TableData>(mistakeTable(*mistakes, !humor || kind == Mistake::Kind::Miss, scheme));
            return [=, this] {
                kind_->setItemText(
                    0, (humor ? Tr::tr("Misses: %1") : Tr::tr("Positive, taken for negative: %1")).arg(misses));
                kind_->setItemText(
                    1,
                    (humor ? Tr::tr("False alarms: %1") : Tr::tr("Negative, taken for positive: %1")).arg(falseAlarms));
                mistakes_ = std::move(*mistakes);
                fillNarrowTable(*table_, std::move(*table));
                // The videos' names need its room. A saved table has it.
                table_->hideColumn(static_cast<int>(table_->table().columns.indexOf(Tr::tr("End"))));
            };
        },
        [this](const Problem& problem) { emit document_.failed(problem); });
}

void ThresholdView::reveal(int row) {
    if (row >= 0) {
        document_.reveal(mistakes_[row].video, mistakes_[row].time);
    }
}

} // namespace droll
