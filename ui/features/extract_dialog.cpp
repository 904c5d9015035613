#include "ui/features/extract_dialog.h"

#include "ui/actions/path_field.h"
#include "ui/features/feature_import_dialog.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace droll {
namespace {

constexpr int firstModelInput = static_cast<int>(FeatureInput::Audio);

QString needsText(const FeatureRecipe& recipe) {
    switch (recipe.modality()) {
    case FeatureModality::Audio:
        return Tr::tr("Each video's sound.");
    case FeatureModality::Text:
        return Tr::tr("Each video's transcript. Import or make one in Review.");
    case FeatureModality::Video:
        break;
    }
    return recipe.seesFace() ? Tr::tr("The subject's face in the picture.") : Tr::tr("Each video's picture.");
}

} // namespace

ExtractDialog::ExtractDialog(StudyFeatures& features, QWidget* parent)
    : QDialog(parent), features_(features), presets_(featurePresets()), list_(new QListWidget),
      title_(makeLabel({}, TextRole::Heading)), description_(makeLabel({})), needs_(makeLabel({})),
      download_(makeLabel({})), terms_(makeLabel({})), form_(new QFormLayout), name_(makeSetNameField()),
      model_(new QLineEdit), lexicon_(PathField::forLexicon()), input_(new QComboBox), pooling_(new QComboBox),
      window_(new QDoubleSpinBox), banner_(new Banner) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Extract features"));
    presets_.push_back({{.name = {}, .input = FeatureInput::Audio},
                        Tr::tr("A model of your own"),
                        Tr::tr("A BERT, ELECTRA, Wav2Vec2, ViT, CLIP, ResNet or DenseNet model, by its Hugging Face id "
                               "or its folder, or any TorchScript file."),
                        Tr::tr("Those of its makers.")});
    list_->setAccessibleName(Tr::tr("Feature sets"));
    list_->setSpacing(2);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const FeaturePreset& preset : presets_) {
        list_->addItem(features.find(preset.recipe.name) != nullptr ? preset.title + "  ✓" : preset.title);
    }
    input_->addItems({Tr::tr("The sound"), Tr::tr("A spectrogram of the sound"), Tr::tr("The subject's face"),
                      Tr::tr("The whole picture"), Tr::tr("The transcript's sentences"),
                      Tr::tr("Linguistic features")});
    pooling_->addItems({Tr::tr("[CLS] of the last layer"), Tr::tr("[CLS], mean of the last four layers"),
                        Tr::tr("Mean of the last layer's tokens")});
    window_->setRange(FeatureRecipe::shortestWindow, FeatureRecipe::longestWindow);
    window_->setDecimals(1);
    window_->setSuffix(" s");

    auto* facts = new QFormLayout;
    facts->setHorizontalSpacing(16);
    for (const auto& [name, label] : {std::pair{Tr::tr("Needs"), needs_}, std::pair{Tr::tr("Download"), download_},
                                      std::pair{Tr::tr("Terms"), terms_}}) {
        facts->addRow(makeLabel(name, TextRole::Muted), label);
    }
    form_->addRow(Tr::tr("Model"), makeModelField());
    form_->addRow(name_->accessibleName(), name_);
    form_->addRow(Tr::tr("It reads"), input_);
    form_->addRow(Tr::tr("Emotion lexicon (optional)"), lexicon_);
    form_->addRow(Tr::tr("Pooling"), pooling_);
    form_->addRow(Tr::tr("Sound around a frame"), window_);
    auto* about = new QVBoxLayout;
    about->setSpacing(12);
    about->addWidget(title_);
    about->addWidget(description_);
    about->addLayout(facts);
    about->addLayout(form_);
    about->addStretch();
    auto* columns = new QHBoxLayout;
    columns->setSpacing(18);
    columns->addWidget(list_, 2);
    columns->addLayout(about, 3);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addWidget(banner_);
    addDialogButtons(*this, Tr::tr("Extract"), [this] { confirm(); });

    connect(list_, &QListWidget::currentRowChanged, this, &ExtractDialog::showPreset);
    connect(input_, &QComboBox::currentIndexChanged, this, &ExtractDialog::showNeeds);
    const auto lacking = std::ranges::find_if(
        presets_, [&](const FeaturePreset& preset) { return features.find(preset.recipe.name) == nullptr; });
    list_->setCurrentRow(static_cast<int>(lacking - presets_.begin()));
    resize(880, 480);
}

QWidget* ExtractDialog::makeModelField() {
    model_->setAccessibleName(Tr::tr("Model"));
    model_->setPlaceholderText(Tr::tr("Id, folder or file"));
    auto* field = new QWidget;
    field->setFocusProxy(model_);
    auto* row = new QHBoxLayout(field);
    row->setContentsMargins({});
    row->addWidget(model_, 1);
    const auto take = [this](const QString& path) { model_->setText(path); };
    row->addWidget(
        makeButton(Tr::tr("Folder…"), [this, take] { askFolder(this, Tr::tr("Choose the model's folder"), take); }));
    row->addWidget(makeButton(Tr::tr("File…"), [this, take] {
        askFile(this, Tr::tr("Choose a TorchScript file"), Tr::tr("All files (*)"), take);
    }));
    return field;
}

FeatureRecipe ExtractDialog::recipe() const {
    FeatureRecipe recipe = presets_[list_->currentRow()].recipe;
    if (recipe.needsModel()) {
        recipe.name = canonicalName(name_->text());
        recipe.model = model_->text().trimmed();
        recipe.input = static_cast<FeatureInput>(firstModelInput + input_->currentIndex());
        recipe.pooling = static_cast<FeaturePooling>(pooling_->currentIndex());
        recipe.window = window_->value();
        recipe.lexicon = recipe.input == FeatureInput::Linguistic ? lexicon_->path() : QString();
    }
    return recipe;
}

void ExtractDialog::showPreset() {
    const FeaturePreset& preset = presets_[list_->currentRow()];
    const FeatureRecipe& recipe = preset.recipe;
    banner_->hide();
    title_->setText(preset.title);
    description_->setText(preset.description);
    terms_->setText(preset.terms.isEmpty() ? Tr::tr("It is part of Droll.") : preset.terms);
    download_->setText(!recipe.needsModel()    ? Tr::tr("None.")
                       : recipe.name.isEmpty() ? Tr::tr("Once, if you name the model by its id.")
                       : preset.needsOwnModel()
                           ? Tr::tr("Get the model yourself, and name its folder or file below.")
                           : Tr::tr("About %1 MB from Hugging Face, on first use.").arg(preset.megabytes));
    name_->setText(recipe.name);
    model_->setText(recipe.model);
    model_->setCursorPosition(0);
    input_->setCurrentIndex(static_cast<int>(recipe.input) - firstModelInput);
    pooling_->setCurrentIndex(static_cast<int>(recipe.pooling));
    window_->setValue(recipe.window);
    showNeeds();
}

void ExtractDialog::showNeeds() {
    const FeatureRecipe chosen = recipe();
    needs_->setText(needsText(chosen));
    form_->setRowVisible(0, chosen.needsModel());
    form_->setRowVisible(name_, chosen.needsModel());
    form_->setRowVisible(input_, presets_[list_->currentRow()].recipe.name.isEmpty());
    form_->setRowVisible(lexicon_, chosen.input == FeatureInput::Linguistic);
    form_->setRowVisible(pooling_, chosen.input == FeatureInput::Text);
    form_->setRowVisible(window_, chosen.hasWindow());
}

void ExtractDialog::confirm() {
    const FeatureRecipe chosen = recipe();
    const StudyFeatures::Set* existing = features_.find(chosen.name);
    std::optional<FeatureRecipe> earlier = existing != nullptr ? FeatureRecipe::of(existing->kind) : std::nullopt;
    if (earlier) {
        earlier->revision.clear();
    }
    if (chosen.needsModel() && chosen.model.isEmpty()) {
        banner_->showProblem({Tr::tr("This set needs a model."), Tr::tr("Name its id, folder or file.")});
        model_->setFocus();
    } else if (chosen.name.isEmpty()) {
        banner_->showProblem({Tr::tr("The set needs a name.")});
        name_->setFocus();
    } else if (existing != nullptr && (!earlier || earlier->extraction() != chosen.extraction())) {
        banner_->showProblem({Tr::tr("The study has a set “%1” that was made in another way.").arg(chosen.name),
                              Tr::tr("Remove that one first, or choose another name.")});
    } else {
        features_.extract(chosen);
        accept();
    }
}

} // namespace droll
