#include "ui/models/headline.h"

#include "ui/widgets/controls.h"

namespace droll {

Headline::Headline(QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(10);
    mean_ = addTile(Tr::tr("The mean over the subjects that have a score."));
    pooled_ = addTile(Tr::tr("One score over everything, whatever the subject."));
    human_ = addTile(Tr::tr("Each rater is scored like a model, against the gold standard of the other raters. This is "
                            "the mean of their means over subjects, where this model predicts."));
    coverage_ = addTile(Tr::tr("What has no prediction is left out of the scores. It never counts as 0."));
}

Headline::Tile Headline::addTile(const QString& explanation) {
    const Tile tile{makeLabel({}, TextRole::Muted), makeLabel({}, TextRole::Figure), makeLabel({}, TextRole::Muted)};
    QWidget* card = makeCard();
    card->setToolTip(plainToolTip(explanation));
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(14, 8, 14, 8);
    column->setSpacing(0);
    for (QLabel* label : {tile.name, tile.value, tile.detail}) {
        column->addWidget(label);
    }
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout()->addWidget(card);
    return tile;
}

void Headline::Tile::set(const QString& valueText, const QString& detailText) const {
    value->setText(valueText);
    detail->setText(detailText);
}

void Headline::Tile::set(const Score& score) const {
    set(coefficientText(score.value), score.interval.defined() ? Tr::tr("95 %: %1").arg(score.interval.text())
                                      : isMissing(score.value) ? Tr::tr("Undefined")
                                                               : Tr::tr("Too few data for an interval"));
}

void Headline::showMatching(const Matching& matching) {
    const Targets& targets = *matching.targets;
    mean_.name->setText(Tr::tr("Mean %1").arg(targets.metricName()));
    pooled_.name->setText(Tr::tr("Pooled %1").arg(targets.metricName()));
    human_.name->setText(Tr::tr("Human mark"));
    coverage_.name->setText(targets.kind == Targets::Kind::Humor  ? Tr::tr("Windows scored")
                            : targets.kind == Targets::Kind::Sign ? Tr::tr("Humorous windows scored")
                                                                  : Tr::tr("Frames scored"));
    coverage_.set(percentText(matching.share()), Tr::tr("%1 of %2").arg(matching.scored).arg(matching.scorable));
    for (const Tile& tile : {mean_, pooled_, human_}) {
        tile.set("…", Tr::tr("Computing"));
    }
}

void Headline::showScores(const Scores& scores) {
    mean_.set(scores.mean);
    pooled_.set(scores.pooled);
}

void Headline::showHumanMark(const HumanMark& human) {
    double lowest = missing;
    double highest = missing;
    for (const HumanMark::Rater& rater : human.raters) {
        lowest = std::fmin(lowest, rater.scores.mean.value);
        highest = std::fmax(highest, rater.scores.mean.value);
    }
    human_.set(coefficientText(human.average.mean.value),
               human.raters.empty() ? Tr::tr("It takes two raters")
                                    : Tr::tr("Raters: %1").arg(Interval{lowest, highest}.text()));
}

} // namespace droll
