#include "ui/study/scheme_editor.h"

#include "core/model/text.h"
#include "core/storage/edits.h"
#include "ui/actions/new_study_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/lazy_refresh.h"
#include "ui/widgets/quadrant_pad.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace droll {

SchemeEditor::SchemeEditor(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), name_(new QLineEdit), twoAxes_(new QCheckBox(Tr::tr("Two axes"))),
      rate_(makeRateBox()), pad_(new QuadrantPad) {
    QWidget* card = makeCard();
    auto* form = new QFormLayout(card);
    form->setContentsMargins(18, 18, 18, 18);
    form->setVerticalSpacing(10);
    const auto addFields = [&](const QString& label, const std::vector<std::pair<QLineEdit**, QString>>& fields) {
        auto* row = new QHBoxLayout;
        row->setSpacing(6);
        for (const auto& [field, name] : fields) {
            row->addWidget(*field = new QLineEdit);
            (*field)->setPlaceholderText(name);
            (*field)->setAccessibleName(label + ": " + name);
        }
        form->addRow(label, row);
    };
    const QString left = Tr::tr("left");
    const QString right = Tr::tr("right");
    form->addRow(Tr::tr("Name"), name_);
    form->addRow({}, twoAxes_);
    addFields(Tr::tr("Horizontal axis"),
              {{&axes_[0][0], Tr::tr("dimension")}, {&axes_[0][1], left}, {&axes_[0][2], right}});
    addFields(Tr::tr("Vertical axis"),
              {{&axes_[1][0], Tr::tr("dimension")}, {&axes_[1][1], Tr::tr("down")}, {&axes_[1][2], Tr::tr("up")}});
    addFields(Tr::tr("Upper quadrants"), {{&quadrants_[1], left}, {&quadrants_[0], right}});
    addFields(Tr::tr("Lower quadrants"), {{&quadrants_[2], left}, {&quadrants_[3], right}});
    form->addRow(Tr::tr("Frame rate"), rate_);
    form->addRow(
        makeLabel(Tr::tr("Ratings are kept as they were made, so the rate can change at any time. Renaming an axis "
                         "does not move its ratings, and the number of axes is fixed once anyone has rated."),
                  TextRole::Muted));

    for (const QLineEdit* edit : card->findChildren<QLineEdit*>(Qt::FindDirectChildrenOnly)) {
        connect(edit, &QLineEdit::textEdited, this, [this] { pad_->setScheme(typedScheme()); });
        connect(edit, &QLineEdit::editingFinished, this, &SchemeEditor::store);
    }
    connect(twoAxes_, &QCheckBox::clicked, this, [this] {
        if (axes_[1][0]->text().isEmpty()) {
            axes_[1][0]->setText("y");
        }
        store();
    });
    connect(rate_, &QDoubleSpinBox::valueChanged, this, &SchemeEditor::store);

    pad_->setMaximumHeight(420);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(card, 3, Qt::AlignTop);
    layout->addWidget(pad_, 2, Qt::AlignTop);
    (new LazyRefresh(this, [this] { refresh(); }))->on(document, &Document::studyChanged);
}

void SchemeEditor::refresh() {
    const Scheme& scheme = document_.study()->scheme;
    const bool two = scheme.dimensions.size() > 1;
    // What is being typed into the next field outlasts the saving of the last.
    const auto fill = [](QLineEdit* edit, const QString& text, bool enabled) {
        if (!(edit->hasFocus() && edit->isModified())) {
            edit->setText(text);
        }
        edit->setEnabled(enabled);
    };
    fill(name_, scheme.name, true);
    for (std::size_t d = 0; d < mostDimensions; ++d) {
        const Dimension dimension = d == 0 || two ? scheme.dimensions[d] : Dimension();
        const std::array texts{dimension.name, dimension.lowPole, dimension.highPole};
        for (std::size_t field = 0; field < texts.size(); ++field) {
            fill(axes_[d][field], texts[field], d == 0 || two);
        }
    }
    for (std::size_t quadrant = 0; quadrant < quadrants_.size(); ++quadrant) {
        fill(quadrants_[quadrant], scheme.quadrants[quadrant], two);
    }
    twoAxes_->setChecked(two);
    twoAxes_->setEnabled(document_.study()->takes.empty());
    const QSignalBlocker quiet(rate_);
    rate_->setValue(scheme.rate.hertz());
    pad_->setScheme(scheme);
}

Scheme SchemeEditor::typedScheme() const {
    Scheme scheme = document_.study()->scheme;
    const auto typed = [](const QLineEdit* edit) { return canonicalName(edit->text()); };
    scheme.name = typed(name_);
    scheme.dimensions.resize(twoAxes_->isChecked() ? 2 : 1);
    for (std::size_t d = 0; d < scheme.dimensions.size(); ++d) {
        scheme.dimensions[d] = {typed(axes_[d][0]), typed(axes_[d][1]), typed(axes_[d][2])};
    }
    std::ranges::transform(quadrants_, scheme.quadrants.begin(), typed);
    // The box shows two decimals, and must not round a rate that was not touched.
    if (std::abs(rate_->value() - scheme.rate.hertz()) > 0.005) {
        scheme.rate = FrameRate(rate_->value());
    }
    return scheme;
}

void SchemeEditor::store() {
    for (QLineEdit* edit : findChildren<QLineEdit*>()) {
        edit->setModified(false);
    }
    if (const Scheme scheme = typedScheme(); scheme != document_.study()->scheme) {
        // The recipe is stored too, or renaming a dimension would change which one is the default.
        document_.change(Tr::tr("Edit the scheme"), [scheme, study = document_.study()](StudyFile& file) {
            Transaction transaction(file);
            putScheme(file, scheme);
            if (!study->takes.empty()) {
                putRecipe(file, study->recipe);
            }
            transaction.commit();
        });
    }
}

} // namespace droll
