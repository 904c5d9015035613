#include "ui/gold/recipe_editor.h"

#include "core/model/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/lazy_refresh.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QSlider>

namespace droll {
namespace {

struct NumberLook {
    QString label;
    QString explanation;
    double sliderEnd; ///< The useful range; the box beside the slider takes the whole valid one.
    double step;
};

NumberLook lookOf(const QString& key) {
    const std::map<QString, NumberLook> looks{
        {"longest_lag",
         {Tr::tr("Longest lag (s)"), Tr::tr("The largest difference between two raters' lags that is looked for."), 10,
          0.5}},
        {"fastest_lag",
         {Tr::tr("Fastest lag (s)"),
          Tr::tr("The fastest rater's own lag, which ratings cannot tell. Reaction tests replace it."), 3, 0.05}},
        {"rest_limit",
         {Tr::tr("Rest limit"),
          Tr::tr("A take's median is where the stick rested. It is subtracted if it is smaller than this."), 0.5,
          0.01}},
        {"threshold", {Tr::tr("Threshold"), Tr::tr("Smaller ratings become 0."), 0.5, 0.01}},
        {"outlier_sd",
         {Tr::tr("Clamp (SD)"),
          Tr::tr("A rater's magnitudes are clamped this many SD above their mean. 0 is no clamp."), 5, 0.1}},
        {"smoothing", {Tr::tr("Smoothing (s)"), Tr::tr("The width of a moving average over each take."), 10, 0.5}},
        {"smallest_panel",
         {Tr::tr("Smallest panel"), Tr::tr("Fewer raters than this are neither weighted nor dropped."), 12, 1}},
        {"panel_coverage",
         {Tr::tr("Coverage to vote"), Tr::tr("A voter has rated at least this share of the video's fullest take."), 1,
          0.05}},
        {"drop_one_in",
         {Tr::tr("Drop one in"), Tr::tr("Of this many raters, the least agreeing one does not vote. 0 drops nobody."),
          10, 1}},
        {"vote_share",
         {Tr::tr("Share of votes"), Tr::tr("The share of the voters that makes a window humorous."), 1, 0.05}},
        {"fewest_votes",
         {Tr::tr("Fewest votes"), Tr::tr("So many votes are always needed, if there are as many voters."), 10, 1}},
        {"humor_from",
         {Tr::tr("Humor from"), Tr::tr("A window with this probability or more is humorous."), 0.99, 0.01}},
        {"window_length", {Tr::tr("Window (s)"), Tr::tr("The length of a window."), 10, 0.5}},
        {"window_step", {Tr::tr("Step (s)"), Tr::tr("From the start of one window to the next."), 10, 0.5}},
    };
    return looks.contains(key) ? looks.at(key) : NumberLook{key, {}, 1, 0.01};
}

} // namespace

RecipeEditor::RecipeEditor(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), method_(new QComboBox), form_(new QFormLayout) {
    method_->setObjectName("method");
    method_->setAccessibleName(Tr::tr("Method"));
    method_->addItems({Tr::tr("passau: a vote on sparse ratings"), Tr::tr("continuous: dense ratings"),
                       Tr::tr("aligned: without the raters' lags")});
    const auto useStandard = [this] {
        start(Recipe::standard(static_cast<Recipe::Method>(method_->currentIndex()), document_.study()->scheme));
    };
    connect(method_, &QComboBox::activated, this, [=, this](int method) {
        if (method != static_cast<int>(document_.recipe().method)) {
            useStandard();
        }
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 8, 0);
    layout->addWidget(makeLabel(Tr::tr("Recipe"), TextRole::Heading));
    layout->addWidget(method_);
    layout->addLayout(form_);
    layout->addWidget(makeButton(Tr::tr("Back to the standard values"), useStandard));
    layout->addStretch();
    (new LazyRefresh(this, [this] { refresh(); }))->on(document, &Document::recipeChanged);
}

void RecipeEditor::refresh() {
    const Recipe& recipe = document_.recipe();
    method_->setCurrentIndex(static_cast<int>(recipe.method));
    if (!built_ || built_->method != recipe.method || built_->votes() != recipe.votes() ||
        built_->exclusions != recipe.exclusions) {
        built_ = recipe;
        rebuild();
    }
    for (const auto& showValue : showValues_) {
        showValue(recipe);
    }
}

void RecipeEditor::rebuild() {
    showValues_.clear();
    while (form_->rowCount() > 0) {
        form_->removeRow(0);
    }
    if (built_->aligns()) {
        auto* sparse = new QCheckBox(Tr::tr("Sparse ratings, which give windows"));
        sparse->setChecked(built_->sparse);
        connect(sparse, &QCheckBox::clicked, this, [this](bool checked) { start(Recipe::standardAligned(checked)); });
        form_->addRow(sparse);
    }
    for (const RecipeNumber& number : recipeNumbers(*built_)) {
        addNumber(number);
    }
    addChoice(Tr::tr("Fusion"), {Tr::tr("weighted mean"), Tr::tr("plain mean"), Tr::tr("median")}, &Recipe::fusion);
    addChoice(Tr::tr("Level of alpha"), {Tr::tr("nominal"), Tr::tr("ordinal"), Tr::tr("interval"), Tr::tr("ratio")},
              &Recipe::alphaLevel);
    addCheck(Tr::tr("Scale each rater to their largest value"), &Recipe::scale);
    addCheck(Tr::tr("Turn each rater into z-scores"), &Recipe::zScores);
    addExclusions();
}

void RecipeEditor::addNumber(const RecipeNumber& number) {
    const NumberLook look = lookOf(number.key);
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(static_cast<int>(std::ceil(number.lowest / look.step)), qRound(look.sliderEnd / look.step));
    slider->setPageStep(1);
    slider->setObjectName(number.key);
    auto* box = new QDoubleSpinBox;
    box->setDecimals(std::holds_alternative<int Recipe::*>(number.field) ? 0 : 2);
    box->setRange(number.lowest, number.highest);
    box->setSingleStep(look.step);
    box->setKeyboardTracking(false);
    box->setFixedWidth(68);
    const auto set = [this, number](double value, bool store) {
        change([&](Recipe& recipe) { number.set(recipe, std::round(value * 1e6) / 1e6); }, store);
    };
    connect(slider, &QSlider::valueChanged, this, [=](int steps) { set(steps * look.step, !slider->isSliderDown()); });
    connect(slider, &QSlider::sliderReleased, this, [this] { document_.setRecipe(document_.recipe()); });
    connect(box, &QDoubleSpinBox::valueChanged, this, [=](double value) { set(value, true); });
    showValues_.emplace_back([=](const Recipe& recipe) {
        const QSignalBlocker quietSlider(slider);
        const QSignalBlocker quietBox(box);
        slider->setValue(qRound(number.get(recipe) / look.step));
        box->setValue(number.get(recipe));
    });
    auto* row = new QHBoxLayout;
    row->addWidget(slider, 1);
    row->addWidget(box);
    form_->addRow(look.label, row);
    for (QWidget* widget : {static_cast<QWidget*>(slider), static_cast<QWidget*>(box), form_->labelForField(row)}) {
        widget->setAccessibleName(look.label);
        widget->setToolTip(plainToolTip(look.explanation));
    }
}

void RecipeEditor::addCheck(const QString& text, bool Recipe::*field) {
    auto* box = new QCheckBox(text);
    connect(box, &QCheckBox::clicked, this,
            [=, this](bool checked) { change([&](Recipe& recipe) { recipe.*field = checked; }); });
    showValues_.emplace_back([=](const Recipe& recipe) { box->setChecked(recipe.*field); });
    form_->addRow(box);
}

template <class Enum>
void RecipeEditor::addChoice(const QString& label, const QStringList& names, Enum Recipe::*field) {
    auto* combo = new QComboBox;
    combo->addItems(names);
    connect(combo, &QComboBox::activated, this,
            [=, this](int index) { change([&](Recipe& recipe) { recipe.*field = static_cast<Enum>(index); }); });
    showValues_.emplace_back([=](const Recipe& recipe) { combo->setCurrentIndex(static_cast<int>(recipe.*field)); });
    form_->addRow(label, combo);
}

void RecipeEditor::addExclusions() {
    for (const Exclusion& exclusion : built_->exclusions) {
        const QString who = exclusion.video.isEmpty() ? exclusion.rater : exclusion.rater + " / " + exclusion.video;
        auto* row = new QHBoxLayout;
        row->addWidget(
            makeLabel(
                Tr::tr("Excluded: %1").arg(exclusion.reason.isEmpty() ? who : who + " (" + exclusion.reason + ')'),
                TextRole::Muted),
            1);
        row->addWidget(makeButton(Tr::tr("Include"), [this, exclusion] {
            change([&](Recipe& recipe) { std::erase(recipe.exclusions, exclusion); });
        }));
        form_->addRow(row);
    }
}

void RecipeEditor::start(Recipe standard) {
    standard.exclusions = document_.recipe().exclusions;
    document_.setRecipe(standard);
}

void RecipeEditor::change(const std::function<void(Recipe&)>& edit, bool store) {
    Recipe recipe = document_.recipe();
    edit(recipe);
    store ? document_.setRecipe(recipe) : document_.tryRecipe(recipe);
}

} // namespace droll
