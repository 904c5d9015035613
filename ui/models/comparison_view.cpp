#include "ui/models/comparison_view.h"

#include "ui/figures/score_figure.h"
#include "ui/figures/score_tables.h"
#include "ui/models/model_list.h"
#include "ui/models/score_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/lazy_refresh.h"

namespace droll {
namespace {

QString verdictOn(const QString& first, const QString& second, const QString& metric, const Scores& difference) {
    const Score& mean = difference.mean;
    if (isMissing(mean.value)) {
        return Tr::tr("No subject has a score where both models predict.");
    }
    if (!mean.interval.defined() || mean.interval.contains(0)) {
        return Tr::tr("These data do not tell the two apart: the difference in mean %1 is %2.")
            .arg(metric, mean.text());
    }
    return Tr::tr("“%1” is ahead: the difference in mean %2 is %3.")
        .arg(mean.value > 0 ? first : second, metric, mean.text());
}

} // namespace

ComparisonView::ComparisonView(Document& document, const ModelSet& models, const ModelList& list, QWidget* parent)
    : QWidget(parent), document_(document), models_(models), list_(list), other_(new QComboBox),
      verdict_(makeLabel({})), scores_(new ScoreView(Tr::tr("Difference between two models"))) {
    other_->setAccessibleName(Tr::tr("Second model"));
    other_->setMinimumContentsLength(18);
    other_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* controls = new QHBoxLayout;
    controls->setSpacing(10);
    controls->addWidget(makeLabel(Tr::tr("Against"), TextRole::Heading));
    controls->addWidget(other_);
    controls->addWidget(verdict_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addLayout(controls);
    layout->addWidget(scores_, 1);
    (new LazyRefresh(this, [this] { refresh(); }))
        ->on(models, &ModelSet::changed)
        ->on(list, &ModelList::chosenChanged)
        ->on(*other_, &QComboBox::currentIndexChanged);
}

void ComparisonView::refresh() {
    worker_.abandon();
    scores_->showNothing();
    const ModelSet::Model* first = list_.chosen();
    if (first == nullptr || !first->matching) {
        return;
    }
    const QSignalBlocker quiet(other_);
    const QString before = other_->currentText();
    other_->clear();
    for (const ModelSet::Model& model : models_.models()) {
        if (model.task == first->task && model.name != first->name && model.matching) {
            other_->addItem(model.name);
        }
    }
    other_->setCurrentText(before);
    const ModelSet::Model* second = models_.find(other_->currentText(), first->task);
    other_->setEnabled(second != nullptr);
    if (second == nullptr) {
        verdict_->setText(Tr::tr("Import a second model's predictions of %1 to compare the two.").arg(first->task));
        return;
    }
    verdict_->setText(Tr::tr("Computing"));
    worker_.run(
        [this, analysis = models_.analysis(), first = *first, second = *second](const Job& job) -> Worker::Delivery {
            const ModelComparison comparison =
                compareModels(analysis->gold, *first.matching, *second.matching, Bootstrap::usualDraws, job);
            return [this, first, second, comparison] { showComparison(first, second, comparison); };
        },
        [this](const Problem& problem) { emit document_.failed(problem); });
}

void ComparisonView::showComparison(const ModelSet::Model& first, const ModelSet::Model& second,
                                    const ModelComparison& comparison) {
    const Targets& targets = *first.matching->targets;
    verdict_->setText(verdictOn(first.name, second.name, targets.metricName(), comparison.difference));
    scores_->figure().showDifference(targets, first.name, second.name, seriesColour(first.colour),
                                     comparison.difference);
    fillNarrowTable(scores_->table(), differenceTable(targets, comparison));
    scores_->setNote(Tr::tr("First is “%1”, second is “%2”. Both are scored only where both predict (%3 of %4), and on "
                            "the same bootstrap draws.")
                         .arg(first.name, second.name, QString::number(comparison.difference.pooled.windows),
                              QString::number(first.matching->scorable)));
}

} // namespace droll
