#include "ui/device/calibration_steps.h"

#include "core/model/text.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <span>

namespace droll {
namespace {

/// A range that was measured without moving the stick would turn its jitter into full ratings.
constexpr double shortestThrow = 8000;

} // namespace

CalibrationSteps::CalibrationSteps(InputHub& input, QWidget* parent)
    : QWidget(parent), input_(input), text_(makeLabel({}, TextRole::Muted)), next_(new QPushButton),
      cancel_(new QPushButton(Tr::tr("Cancel"))) {
    text_->setObjectName("calibrationText");
    next_->setObjectName("calibrateButton");
    connect(next_, &QPushButton::clicked, this, &CalibrationSteps::advance);
    connect(cancel_, &QPushButton::clicked, this, [this] { enter(Step::None); });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(text_, 1);
    layout->addWidget(cancel_);
    layout->addWidget(next_);
    enter(Step::None);
}

void CalibrationSteps::refresh(const InputSample& sample, std::size_t dimensions) {
    dimensions_ = dimensions;
    if (std::exchange(setup_, sample.setup) != sample.setup) {
        enter(Step::None);
    }
    for (std::size_t d = 0; step_ == Step::Range && sample.live && d < dimensions_; ++d) {
        measured_.axes[d].low = std::min<double>(measured_.axes[d].low, sample.axes[d]);
        measured_.axes[d].high = std::max<double>(measured_.axes[d].high, sample.axes[d]);
    }
}

void CalibrationSteps::hideEvent(QHideEvent* /*event*/) {
    enter(Step::None);
}

void CalibrationSteps::advance() {
    const InputSample sample = input_.latest();
    refresh(sample, dimensions_);
    if (step_ == Step::None) {
        enter(Step::Centre, Tr::tr("Step 1 of 2: let go of the stick, or put a slider in its middle."));
    } else if (step_ == Step::Range) {
        finish();
    } else if (sample.live) {
        measured_ = sample.setup->settings.calibration;
        for (std::size_t d = 0; d < dimensions_; ++d) {
            measured_.axes[d].low = measured_.axes[d].high = measured_.axes[d].centre = sample.axes[d];
        }
        enter(Step::Range, Tr::tr("Step 2 of 2: move the stick all the way round its edge, twice."));
    }
}

void CalibrationSteps::finish() {
    for (const Calibration::Axis& axis : std::span(measured_.axes).first(dimensions_)) {
        if (std::min(axis.centre - axis.low, axis.high - axis.centre) < shortestThrow) {
            enter(Step::Range, Tr::tr("The stick has not reached every side yet. Move it further, or cancel and choose "
                                      "other axes."));
            return;
        }
    }
    DeviceSettings settings = setup_->settings;
    settings.calibration = measured_;
    input_.configure(settings);
    setup_ = input_.latest().setup;
    enter(Step::None, Tr::tr("Centre and range are stored for this device."));
}

void CalibrationSteps::enter(Step step, const QString& text) {
    step_ = step;
    text_->setText(text.isEmpty() ? Tr::tr("Calibrate if the dot rests off-centre or does not reach the edges.")
                                  : text);
    next_->setText(std::array{Tr::tr("Calibrate"), Tr::tr("Next"), Tr::tr("Done")}[static_cast<std::size_t>(step)]);
    cancel_->setVisible(step != Step::None);
}

} // namespace droll
