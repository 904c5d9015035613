#include "ui/agreement/diagnosis.h"

namespace droll {

Diagnosis::Diagnosis(Document& document, QWidget* page)
    : QObject(page), document_(document), analysed_(document.study()) {
    page->installEventFilter(this);
    connect(&worker_, &Worker::progressed, this, &Diagnosis::progressed);
    connect(&document, &Document::analysisChanged, this, [this, page] {
        worker_.abandon();
        analysed_ = document_.study();
        result_.reset();
        problem_.reset();
        if (page->isVisible()) {
            start();
        }
        emit changed();
    });
}

bool Diagnosis::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Show) {
        start();
    } else if (event->type() == QEvent::Hide) {
        worker_.abandon();
    }
    return false;
}

void Diagnosis::start() {
    if (result_ || !document_.analysis()) {
        return;
    }
    worker_.runInstead(
        [this, study = analysed_, analysis = document_.analysis()](const Job& job) -> Worker::Delivery {
            const auto found = std::make_shared<const Diagnostics>(
                computeDiagnostics(*study, analysis->gold, analysis->agreement, job));
            return [this, found] {
                result_ = found;
                emit changed();
            };
        },
        [this](const Problem& problem) {
            problem_ = problem;
            emit changed();
        });
}

} // namespace droll
