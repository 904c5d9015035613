#include "ui/shell/progress_strip.h"

#include "core/model/text.h"
#include "ui/document/worker.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

using namespace std::chrono_literals;

namespace droll {

ProgressStrip::ProgressStrip(Worker& worker, QWidget* parent) : QWidget(parent) {
    QLabel* step = makeLabel({});
    step->setWordWrap(false);
    auto* bar = new QProgressBar;
    bar->setAccessibleName(Tr::tr("Progress"));
    bar->setTextVisible(false);
    bar->setFixedHeight(8);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(20, 6, 20, 8);
    layout->setSpacing(14);
    layout->addWidget(step);
    layout->addWidget(bar, 1);
    layout->addWidget(makeButton(Tr::tr("Cancel"), [&worker] { worker.cancel(); }));
    hide();

    auto* delay = new QTimer(this);
    delay->setSingleShot(true);
    connect(delay, &QTimer::timeout, this, &QWidget::show);
    connect(&worker, &Worker::busyChanged, this, [=, this](bool busy) {
        step->setText(Tr::tr("Working…"));
        bar->setRange(0, 0);
        busy ? delay->start(400ms) : delay->stop();
        hide();
    });
    connect(&worker, &Worker::progressed, this, [=](const QString& name, double done) {
        step->setText(name);
        bar->setRange(0, 100);
        bar->setValue(qRound(100 * done));
    });
}

} // namespace droll
