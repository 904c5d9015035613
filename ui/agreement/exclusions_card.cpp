#include "ui/agreement/exclusions_card.h"

#include "core/model/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/lazy_refresh.h"

#include <QLineEdit>

namespace droll {
namespace {

QWidget* exclusionRow(Document& document, const Exclusion& exclusion) {
    const QString who = exclusion.video.isEmpty() ? exclusion.rater : exclusion.rater + " · " + exclusion.video;
    auto* include = new QPushButton(Tr::tr("Include again"));
    QObject::connect(include, &QPushButton::clicked, &document, [&document, exclusion] {
        Recipe recipe = document.recipe();
        std::erase(recipe.exclusions, exclusion);
        document.setRecipe(recipe);
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(makeLabel(who), 1);
    layout->addWidget(makeLabel(exclusion.reason, TextRole::Muted), 3);
    layout->addWidget(include);
    return row;
}

} // namespace

void addExclusion(Document& document, const Exclusion& exclusion) {
    Recipe recipe = document.recipe();
    std::erase_if(recipe.exclusions, [&](const Exclusion& other) {
        return other.rater == exclusion.rater && other.video == exclusion.video;
    });
    recipe.exclusions.push_back(exclusion);
    document.setRecipe(recipe);
}

ExclusionsCard::ExclusionsCard(Document& document, QWidget* parent)
    : TitledCard(parent), document_(document), rater_(new QComboBox), reason_(new QLineEdit),
      exclude_(new QPushButton(Tr::tr("Exclude"))), list_(new QVBoxLayout) {
    setTexts(Tr::tr("Exclusions"),
             Tr::tr("An exclusion is part of the recipe, and every report gives its reason. No rating is deleted."));
    rater_->setAccessibleName(Tr::tr("Rater to exclude"));
    reason_->setAccessibleName(Tr::tr("Reason"));
    reason_->setPlaceholderText(Tr::tr("Why is this rater left out?"));
    auto* form = new QHBoxLayout;
    form->addWidget(rater_, 1);
    form->addWidget(reason_, 3);
    form->addWidget(exclude_);
    body().addLayout(form);
    body().addLayout(list_);

    connect(reason_, &QLineEdit::returnPressed, exclude_, &QPushButton::click);
    connect(exclude_, &QPushButton::clicked, this, [this] {
        addExclusion(document_, {rater_->currentText(), {}, reason_->text().trimmed()});
        reason_->clear();
        rater_->setCurrentIndex(-1);
    });
    rater_->setPlaceholderText(Tr::tr("Choose a rater"));
    exclude_->setEnabled(false);
    connect(rater_, &QComboBox::currentIndexChanged, this, [this](int index) { exclude_->setEnabled(index >= 0); });
    (new LazyRefresh(this, [this] { refresh(); }))->on(document, &Document::recipeChanged, &Document::studyChanged);
}

void ExclusionsCard::choose(const QString& rater) {
    rater_->setCurrentIndex(rater_->findText(rater));
}

void ExclusionsCard::focusReason() {
    reason_->setFocus();
}

void ExclusionsCard::refresh() {
    const QString chosen = rater_->currentText();
    rater_->clear();
    for (const QString& rater : document_.study() ? document_.study()->raters : QStringList()) {
        if (document_.recipe().exclusionOf(rater, {}) == nullptr) {
            rater_->addItem(rater);
        }
    }
    choose(chosen);
    clearLayout(*list_);
    for (const Exclusion& exclusion : document_.recipe().exclusions) {
        list_->addWidget(exclusionRow(document_, exclusion));
    }
}

} // namespace droll
