#include "ui/text/reason_panel.h"

#include "core/model/decimals.h"
#include "ui/text/push_bars.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace droll {
namespace {

QString sentenceScoreText(const TextRuns::Run& run, const ScoredSentence& sentence) {
    if (isMissing(sentence.probability)) {
        return Tr::tr("It has no English words, so the model gives it no score.");
    }
    QStringList parts{
        (run.scored->trainedHere ? Tr::tr("Probability of humor, held out: %1.") : Tr::tr("Probability of humor: %1."))
            .arg(coefficientText(sentence.probability))};
    if (!isMissing(sentence.funniness)) {
        parts.append(Tr::tr("Funniness: %1.").arg(decimalText(sentence.funniness, 'f', 1)));
    }
    if (isMissing(sentence.explanation.base)) {
        parts.append(Tr::tr("The model “%1” is one network, whose score is no sum of parts.").arg(run.scored->design));
    }
    if (run.outdated.contains(sentence.video)) {
        parts.append(Tr::tr("The transcript has changed since it was scored."));
    }
    return parts.join(' ');
}

} // namespace

ReasonPanel::ReasonPanel(Document& document, const ModelSet& models, QWidget* page)
    : QWidget(page), document_(document), runs_(new TextRuns(document, models, page)), choice_(new QComboBox),
      sentence_(makeLabel({})), score_(makeLabel({}, TextRole::Muted)), bars_(new PushBars) {
    sentence_->setObjectName("reasonSentence");
    score_->setObjectName("reasonScore");
    choice_->setAccessibleName(Tr::tr("Text model"));
    // A long word or name must not widen the panel.
    for (QWidget* widget : std::initializer_list<QWidget*>{choice_, sentence_, score_}) {
        QSizePolicy policy = widget->sizePolicy();
        policy.setHorizontalPolicy(QSizePolicy::Ignored);
        widget->setSizePolicy(policy);
    }
    QWidget* card = makeCard();
    auto* inner = new QVBoxLayout(card);
    inner->setContentsMargins(8, 8, 8, 4);
    inner->setSpacing(4);
    inner->addWidget(choice_);
    inner->addWidget(sentence_);
    inner->addWidget(score_);
    inner->addWidget(bars_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(card);
    hide();

    connect(runs_, &TextRuns::changed, this, &ReasonPanel::listRuns);
    connect(&document, &Document::selectionChanged, this, &ReasonPanel::listRuns);
    connect(&document, &Document::playheadChanged, this, &ReasonPanel::showSentence);
    connect(choice_, &QComboBox::textActivated, this, [this](const QString& name) {
        chosen_ = name;
        listRuns();
    });
}

void ReasonPanel::listRuns() {
    const Video* video = document_.selectedVideo();
    QStringList names;
    for (const TextRuns::Run& run : runs_->all()) {
        if (video != nullptr && (run.problem || !run.scored->sentencesOf(video->name).empty())) {
            names.append(run.name);
        }
    }
    choice_->clear();
    choice_->addItems(names);
    choice_->setCurrentText(chosen_);
    setVisible(!names.isEmpty());
    shown_.reset();
    showSentence();
}

void ReasonPanel::showSentence() {
    const TextRuns::Run* run = runs_->namedOrFirst(choice_->currentText());
    const Video* video = document_.selectedVideo();
    if (run == nullptr || video == nullptr) {
        return;
    }
    // The last one that has begun, as in the transcript's list.
    const std::span<const ScoredSentence> own = run->scored->sentencesOf(video->name);
    const auto next = std::ranges::upper_bound(own, document_.playhead(), {},
                                               [](const ScoredSentence& one) { return one.time.start; });
    const ScoredSentence* sentence = next == own.begin() ? nullptr : &*std::prev(next);
    if (std::exchange(shown_, sentence) == sentence) {
        return;
    }
    constexpr qsizetype mostLetters = 110;
    const QString text = sentence == nullptr ? QString() : sentence->text;
    sentence_->setText(text.size() > mostLetters ? text.left(mostLetters) + "…" : text);
    sentence_->setToolTip(plainToolTip(text));
    sentence_->setHidden(text.isEmpty());
    score_->setText(run->problem          ? run->problem->cause + ' ' + run->problem->remedy
                    : sentence == nullptr ? Tr::tr("Select a sentence to see what pushed its score up or down.")
                                          : sentenceScoreText(*run, *sentence));
    bars_->showExplanation(sentence == nullptr ? Explanation() : sentence->explanation);
}

} // namespace droll
