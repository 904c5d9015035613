#include "ui/features/feature_import_dialog.h"

#include "ui/document/study_features.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace droll {
namespace {

void askNameAndRate(StudyFeatures& features, const QStringList& paths, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Import features"));
    QLineEdit* name = makeSetNameField();
    auto* rate = new QDoubleSpinBox;
    rate->setRange(0, 1000);
    rate->setDecimals(3);
    rate->setSuffix(" Hz");
    rate->setSpecialValueText(Tr::tr("From the files' times"));
    QStringList files;
    for (const QString& path : paths) {
        files.append(QFileInfo(path).fileName());
    }
    QLabel* replaces = makeLabel({}, TextRole::Muted);
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Files"), makeLabel(listSome(files, 3)));
    form->addRow(name->accessibleName(), name);
    form->addRow(Tr::tr("Rows per second"), rate);
    auto* layout = new QVBoxLayout(dialog);
    layout->addLayout(form);
    layout->addWidget(makeLabel(Tr::tr("Each file is named after its video. Give the rate for files that have no "
                                       "times, such as .npy."),
                                TextRole::Muted));
    layout->addWidget(replaces, 1, Qt::AlignTop);
    QPushButton* import = addDialogButtons(*dialog, Tr::tr("Import"), [=, &features] {
        features.import(
            {paths, canonicalName(name->text()), rate->value() > 0 ? std::optional(rate->value()) : std::nullopt});
        dialog->accept();
    });
    import->setEnabled(false);
    QObject::connect(name, &QLineEdit::textChanged, dialog, [=, &features](const QString& text) {
        import->setEnabled(!canonicalName(text).isEmpty());
        replaces->setText(
            features.find(canonicalName(text)) != nullptr
                ? Tr::tr("The study has a set of this name. These files replace their videos' rows in it.")
                : QString());
    });
    name->setText(QFileInfo(paths.first()).dir().dirName().remove(','));
    name->selectAll();
    dialog->resize(520, 250);
    dialog->open();
}

} // namespace

QLineEdit* makeSetNameField() {
    auto* field = new QLineEdit;
    field->setAccessibleName(Tr::tr("Name of the set"));
    field->setValidator(new QRegularExpressionValidator(QRegularExpression("[^,]*"), field));
    return field;
}

void askFeatureImport(StudyFeatures& features, QWidget* parent) {
    askFiles(parent, Tr::tr("Import features: a file for each video"),
             Tr::tr("Features (*.csv *.tsv *.txt *.xlsx *.arff *.npy);;All files (*)"),
             [&features, parent](const QStringList& paths) { askNameAndRate(features, paths, parent); });
}

} // namespace droll
