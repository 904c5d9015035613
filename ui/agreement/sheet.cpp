#include "ui/agreement/sheet.h"

#include "core/model/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/lazy_refresh.h"

#include <QProgressBar>

namespace droll {

Sheet::Sheet(Document& document, Diagnosis& diagnosis)
    : column_(new QVBoxLayout), waiting_(new QWidget), step_(makeLabel({}, TextRole::Muted)),
      progress_(new QProgressBar) {
    setFocusPolicy(Qt::NoFocus);
    progress_->setAccessibleName(Tr::tr("Progress"));
    progress_->setTextVisible(false);
    progress_->setFixedSize(240, 6);
    step_->setAlignment(Qt::AlignCenter);
    auto* waiting = new QVBoxLayout(waiting_);
    waiting->setContentsMargins(0, 60, 0, 0);
    waiting->addWidget(step_);
    waiting->addWidget(progress_, 0, Qt::AlignHCenter);

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins({});
    column_->setSpacing(12);
    layout->addLayout(column_);
    layout->addWidget(waiting_);
    layout->addStretch(1);
    setWidgetResizable(true);
    setWidget(content);

    connect(&diagnosis, &Diagnosis::progressed, this,
            [this](const QString&, double done) { progress_->setValue(qRound(100 * done)); });
    (new LazyRefresh(this, [this, &document, &diagnosis] {
        if (document.analysis()) {
            refresh(*document.analysis(), diagnosis);
        }
    }))->on(diagnosis, &Diagnosis::changed);
}

void Sheet::add(const QList<QWidget*>& cards, Fill fill) {
    for (QWidget* card : cards) {
        column_->addWidget(card);
    }
    fill_ = std::move(fill);
}

void Sheet::addDiagnosed(const QList<QWidget*>& cards, DiagnosedFill fill) {
    for (QWidget* card : cards) {
        column_->addWidget(card);
    }
    diagnosedCards_ = cards;
    diagnosedFill_ = std::move(fill);
}

void Sheet::refresh(const Analysis& analysis, const Diagnosis& diagnosis) {
    const Diagnostics* found = diagnosis.result();
    if (fill_) {
        fill_(analysis, found);
    }
    if (diagnosedFill_ && found != nullptr) {
        diagnosedFill_(analysis, *found);
    }
    for (QWidget* card : diagnosedCards_) {
        card->setVisible(found != nullptr);
    }
    const std::optional<Problem>& problem = diagnosis.problem();
    step_->setText(problem ? problem->text() : Tr::tr("Resampling the ratings"));
    progress_->setVisible(!problem);
    waiting_->setVisible(diagnosedFill_ && found == nullptr);
}

} // namespace droll
