#pragma once

#include "core/capture/input_hub.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace droll {

/// Measures a stick's centre and then its range, and stores them with the device's settings.
class CalibrationSteps : public QWidget {
    Q_OBJECT

public:
    /// The hub must outlive it.
    explicit CalibrationSteps(InputHub& input, QWidget* parent = nullptr);

    /// Call it at every livePeriod. Another device or setting cancels the steps.
    void refresh(const InputSample& sample, std::size_t dimensions);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    enum class Step : std::uint8_t { None, Centre, Range };

    void advance();
    void finish();
    void enter(Step step, const QString& text = {});

    InputHub& input_;
    std::shared_ptr<const InputSetup> setup_;
    std::size_t dimensions_ = mostDimensions;
    Step step_ = Step::None;
    Calibration measured_;
    QLabel* text_;
    QPushButton* next_;
    QPushButton* cancel_;
};

} // namespace droll
