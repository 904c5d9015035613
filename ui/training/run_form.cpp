#include "ui/training/run_form.h"

#include "core/model/scheme_words.h"
#include "ui/training/run_tables.h"
#include "ui/widgets/check_list.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QToolButton>

namespace droll {
namespace {

QComboBox* narrowCombo(const QString& name) {
    auto* combo = new QComboBox;
    combo->setAccessibleName(name);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return combo;
}

void addNamedRow(QFormLayout& form, QWidget* field) {
    form.addRow(field->accessibleName(), field);
}

/// 0 for audio, 1 for text and 2 for video. A set that was made elsewhere has only its name to go by.
std::optional<std::size_t> likelyPlaceOf(const FeatureKind& kind) {
    if (const std::optional<FeatureRecipe> recipe = FeatureRecipe::of(kind)) {
        return std::array<std::size_t, 3>{0, 2, 1}[static_cast<std::size_t>(recipe->modality())];
    }
    constexpr std::array hints{"audio|voice|acoustic|gemaps|w2v|wav|spectrum|^ds$", "text|word|bert|electra",
                               "video|face|farl|fau|vit"};
    for (std::size_t place = 0; place < hints.size(); ++place) {
        if (kind.name.contains(QRegularExpression(hints[place], QRegularExpression::CaseInsensitiveOption))) {
            return place;
        }
    }
    return std::nullopt;
}

} // namespace

QString RunForm::Field::typed() const {
    return edit != nullptr ? edit->text().trimmed() : choice->currentData().toString();
}

RunForm::RunForm(QWidget* parent)
    : QWidget(parent), form_(new QFormLayout), model_(narrowCombo(Tr::tr("Model"))),
      description_(makeLabel({}, TextRole::Muted)),
      single_(narrowCombo(Tr::tr("Features"))), modalities_{narrowCombo(Tr::tr("Audio")), narrowCombo(Tr::tr("Text")),
                                                            narrowCombo(Tr::tr("Video"))},
      several_(new QListWidget), task_(narrowCombo(Tr::tr("Task"))), protocol_(narrowCombo(Tr::tr("Protocol"))),
      fold_(new QToolButton), more_(new QFormLayout), name_(new QLineEdit), base_(narrowCombo(Tr::tr("Base model"))) {
    for (const ModelInfo& model : modelCatalogue()) {
        model_->addItem(model.name);
        model_->setItemData(model_->count() - 1, plainToolTip(model.description), Qt::ToolTipRole);
    }
    model_->setMaxVisibleItems(model_->count());
    for (const char* protocol : {"loso", "partition"}) {
        protocol_->addItem(protocolText(protocol), protocol);
    }
    several_->setAccessibleName(Tr::tr("Features to fuse"));
    several_->setFixedHeight(5 * fontMetrics().height() + 14);
    several_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    several_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addNamedRow(*form_, model_);
    form_->addRow(description_);
    addNamedRow(*form_, single_);
    for (QComboBox* combo : modalities_) {
        addNamedRow(*form_, combo);
    }
    form_->addRow(single_->accessibleName(), several_);
    addNamedRow(*form_, task_);
    addNamedRow(*form_, protocol_);

    auto* folded = new QWidget;
    folded->setLayout(more_);
    folded->hide();
    addMoreSettings();
    fold_->setObjectName("moreSettings");
    fold_->setCheckable(true);
    fold_->setStyleSheet("QToolButton { border: none; padding: 4px 2px; }");
    fold_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold_->setArrowType(Qt::RightArrow);
    fold_->setIconSize({10, 10});
    connect(fold_, &QToolButton::toggled, this, [this, folded](bool open) {
        fold_->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        folded->setVisible(open);
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addLayout(form_);
    layout->addWidget(fold_);
    layout->addWidget(folded);
    layout->addStretch();

    connect(model_, &QComboBox::currentIndexChanged, this, &RunForm::showModel);
    for (const QComboBox* combo : {task_, base_}) {
        connect(combo, &QComboBox::currentIndexChanged, this, &RunForm::showDefaults);
    }
    showModel();
}

void RunForm::addMoreSettings() {
    more_->setContentsMargins({});
    more_->addRow(makeLabel(Tr::tr("Several values with commas between them are searched, on the training subjects."),
                            TextRole::Muted));
    name_->setAccessibleName(Tr::tr("Name of the run"));
    name_->setPlaceholderText(Tr::tr("Automatic"));
    addNamedRow(*more_, name_);
    base_->addItem(Tr::tr("Automatic"));
    for (const char* base : {"gru", "muse-gru", "svm"}) {
        base_->addItem(base, base);
    }
    addNamedRow(*more_, base_);
    for (const SettingInfo& info : settingTable()) {
        Field& field = fields_.emplace_back(Field{info});
        QWidget* widget = nullptr;
        if (info.kind == SettingInfo::Kind::Choice) {
            widget = field.choice = narrowCombo(info.label);
            field.choice->addItem(QString());
            for (const QString& choice : info.choices) {
                field.choice->addItem(choice, choice);
            }
            connect(field.choice, &QComboBox::currentIndexChanged, this, &RunForm::showDefaults);
        } else {
            widget = field.edit = new QLineEdit;
            field.edit->setAccessibleName(info.label);
            connect(field.edit, &QLineEdit::textChanged, this, &RunForm::showDefaults);
        }
        widget->setToolTip(plainToolTip(info.help));
        addNamedRow(*more_, widget);
    }
}

void RunForm::setSets(const std::vector<StudyFeatures::Set>& sets) {
    QStringList names;
    std::array<QString, 3> likely;
    for (const StudyFeatures::Set& set : sets) {
        names.append(set.kind.name);
        if (const std::optional<std::size_t> place = likelyPlaceOf(set.kind); place && likely[*place].isEmpty()) {
            likely[*place] = set.kind.name;
        }
    }
    if (std::exchange(setNames_, names) == names) {
        return;
    }
    const auto refill = [&](QComboBox& combo, bool withNone, const QString& otherwise) {
        const QString before = combo.currentData().toString();
        combo.clear();
        if (withNone) {
            combo.addItem(Tr::tr("None"));
        }
        for (const QString& name : names) {
            combo.addItem(name, name);
        }
        combo.setCurrentIndex(std::max(0, combo.findData(names.contains(before) ? before : otherwise)));
    };
    refill(*single_, false, {});
    for (std::size_t place = 0; place < modalities_.size(); ++place) {
        refill(*modalities_[place], true, likely[place]);
    }
    QStringList leftOut;
    while (const std::unique_ptr<QListWidgetItem> item{several_->takeItem(0)}) {
        if (item->checkState() == Qt::Unchecked) {
            leftOut.append(item->text());
        }
    }
    for (const QString& name : names) {
        (new QListWidgetItem(name, several_))->setCheckState(leftOut.contains(name) ? Qt::Unchecked : Qt::Checked);
    }
}

void RunForm::showModel() {
    const ModelInfo model = modelInfo(model_->currentText());
    description_->setText(model.description);
    form_->setRowVisible(single_, model.mostModalities == 1);
    for (QComboBox* combo : modalities_) {
        form_->setRowVisible(combo, model.mostModalities == 3);
    }
    form_->setRowVisible(several_, model.mostModalities != 1 && model.mostModalities != 3);
    more_->setRowVisible(base_, model.defaults.empty());
    const QSignalBlocker quiet(task_);
    const QVariant task = task_->currentData();
    task_->clear();
    for (const QString& name : model.tasks) {
        // Only a package has traits to perceive.
        if (name != "perception") {
            task_->addItem(shownName(name), name);
        }
    }
    task_->setCurrentIndex(std::max(0, task_->findData(task)));
    showDefaults();
}

void RunForm::showDefaults() {
    const SettingGrid defaults = choices().defaults();
    int changed = 0;
    for (const Field& field : fields_) {
        const auto values = defaults.find(field.info.key);
        const bool applies = values != defaults.end();
        more_->setRowVisible(field.edit != nullptr ? static_cast<QWidget*>(field.edit) : field.choice, applies);
        if (applies) {
            const QString text = valuesText(field.info, values->second);
            field.edit != nullptr ? field.edit->setPlaceholderText(text)
                                  : field.choice->setItemText(0, Tr::tr("%1 (default)").arg(text));
            changed += field.typed().isEmpty() ? 0 : 1;
        }
    }
    fold_->setText(changed > 0 ? Tr::tr("More settings (changed: %1)").arg(changed) : Tr::tr("More settings"));
}

RunSettings RunForm::choices() const {
    const ModelInfo model = modelInfo(model_->currentText());
    RunSettings settings{model.name, {}, task_->currentData().toString(), protocol_->currentData().toString()};
    if (model.defaults.empty()) {
        settings.base = base_->currentData().toString();
    }
    if (model.mostModalities == 1) {
        settings.features.append(single_->currentText());
    } else if (model.mostModalities == 3) {
        for (const QComboBox* combo : modalities_) {
            settings.features.append(combo->currentData().toString());
        }
    } else {
        settings.features += checkedTexts(*several_);
    }
    settings.features.removeAll(QString());
    return settings;
}

RunSettings RunForm::settings() const {
    RunSettings settings = choices();
    const SettingGrid defaults = settings.defaults();
    for (const Field& field : fields_) {
        if (defaults.contains(field.info.key) && !field.typed().isEmpty()) {
            settings.values[field.info.key] = field.info.parse(field.typed());
        }
    }
    return settings.resolved();
}

QString RunForm::name() const {
    return canonicalName(name_->text());
}

} // namespace droll
