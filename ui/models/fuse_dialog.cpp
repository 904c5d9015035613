#include "ui/models/fuse_dialog.h"

#include "core/tasks/evaluate.h"
#include "core/tasks/fuse_predictions.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/check_list.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>

namespace droll {

FuseDialog::FuseDialog(Document& document, const ModelSet& models, const ModelSet::Model& chosen, QWidget* parent)
    : QDialog(parent), document_(document), analysis_(models.analysis()), task_(chosen.task), list_(new QListWidget),
      name_(new QLineEdit), banner_(new Banner) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Fuse models"));
    list_->setAccessibleName(windowTitle());
    list_->setSpacing(2);
    for (const ModelSet::Model& model : models.models()) {
        if (model.task == task_) {
            (new QListWidgetItem(model.name, list_))->setCheckState(&model == &chosen ? Qt::Checked : Qt::Unchecked);
        }
    }
    name_->setAccessibleName(Tr::tr("Name"));
    name_->setPlaceholderText(Tr::tr("Name (optional)"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeLabel(Tr::tr("For each subject, a model counts by how well it does on the other subjects. "
                                       "Where it has no value, the other models decide.")));
    layout->addWidget(list_, 1);
    layout->addWidget(name_);
    layout->addWidget(banner_);
    addDialogButtons(*this, Tr::tr("Fuse"), [this] { fuse(); });
    resize(460, 380);
    connect(&document, &Document::aboutToClose, this, &QDialog::reject);
}

void FuseDialog::fuse() {
    const FusionRequest request{checkedTexts(*list_), task_, name_->text()};
    const QPointer dialog(this);
    document_.edit(
        Tr::tr("Fuse models"),
        [dialog, request, analysis = analysis_, study = document_.study()](StudyFile& file,
                                                                           const Job& job) -> Worker::Delivery {
            const FusedPredictions fusion = fusePredictions(file, *study, analysis->gold, request, job);
            return [dialog, note = storePredictions(file, fusion.predictions), name = fusion.predictions.model,
                    warnings = fusion.warnings] {
                if (dialog) {
                    dialog->document_.notice({note}, warnings);
                    emit dialog->fused(name, dialog->task_);
                    dialog->accept();
                }
            };
        },
        [dialog](const Problem& problem) {
            if (dialog) {
                dialog->banner_->showProblem({problem.cause, problem.remedy});
            }
        });
}

} // namespace droll
