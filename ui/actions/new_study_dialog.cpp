#include "ui/actions/new_study_dialog.h"

#include "core/model/text.h"
#include "core/storage/study_file.h"
#include "ui/actions/path_field.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/quadrant_pad.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>

namespace droll {

QDoubleSpinBox* makeRateBox() {
    auto* box = new QDoubleSpinBox;
    box->setRange(FrameRate::lowest, FrameRate::highest);
    box->setValue(FrameRate().hertz());
    box->setSuffix(" Hz");
    box->setKeyboardTracking(false);
    return box;
}

NewStudyDialog::NewStudyDialog(QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("New study"));
    const std::array schemes{Scheme::humor(), Scheme::valenceArousal(), Scheme::withDimensions({"value"})};
    auto* scheme = new QComboBox;
    scheme->addItems({Tr::tr("Humor: direction and sentiment"), Tr::tr("Valence and arousal"), Tr::tr("One axis")});
    auto* pad = new QuadrantPad;
    connect(scheme, &QComboBox::currentIndexChanged, pad,
            [pad, schemes](int index) { pad->setScheme(schemes[index]); });
    QDoubleSpinBox* rate = makeRateBox();
    PathField* path = PathField::forNewStudy();
    path->propose(freeStudyPath(QDir::homePath(), "study"));
    auto* banner = new Banner;

    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Save as"), path);
    form->addRow(Tr::tr("What is rated"), scheme);
    form->addRow(Tr::tr("Frame rate"), rate);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(pad, 1);
    layout->addWidget(
        makeLabel(Tr::tr("Names, poles and the rate can be changed later on the Study page."), TextRole::Muted));
    layout->addWidget(banner);
    addDialogButtons(*this, Tr::tr("Create"), [=, this] {
        try {
            Scheme chosen = schemes[scheme->currentIndex()];
            chosen.rate = FrameRate(rate->value());
            const QString made = StudyFile::create(path->path(), chosen).path();
            accept();
            emit created(made);
        } catch (const Error& error) {
            banner->showProblem(error.problem());
        }
    });
    resize(540, 500);
}

} // namespace droll
