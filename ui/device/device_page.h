#pragma once

#include "core/capture/input_hub.h"
#include "ui/document/document.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QSlider;

namespace droll {

class AxisMeters;
class Banner;
class ButtonGrid;
class CalibrationSteps;
class DeviceChooser;
class LivePad;

/// Picks the device and sets it up, with a live view. It works without a study. Every change is remembered at once for
/// that device, and touches no pass that is recorded already.
class DevicePage : public QWidget {
    Q_OBJECT

public:
    /// `input` is the one of the AnnotatePage.
    DevicePage(Document& document, std::shared_ptr<InputHub> input, QWidget* parent = nullptr);
    ~DevicePage() override;

signals:
    void annotatePageRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct AxisRow {
        QLabel* label = nullptr;
        QWidget* field = nullptr;
        QComboBox* axis = nullptr;
        QCheckBox* inverted = nullptr;
    };

    [[nodiscard]] QWidget* makeLiveCard();
    [[nodiscard]] QWidget* makeSettingsCard();
    [[nodiscard]] QWidget* makeButtonsCard();
    void addAxisRow(std::size_t dimension);
    void takeScheme(const Document& document);
    void tick();
    void showSetup();
    /// Does nothing while showSetup() is filling the controls in.
    void change(const std::function<void(DeviceSettings&)>& edit);

    std::shared_ptr<InputHub> input_;
    std::shared_ptr<const InputSetup> setup_;
    Scheme scheme_ = Scheme::humor();
    bool showing_ = false;
    QTimer timer_;

    QWidget* content_;
    Banner* banner_;
    LivePad* pad_ = nullptr;
    QLabel* reading_ = nullptr;
    QLabel* howTo_ = nullptr;
    AxisMeters* meters_ = nullptr;
    QFormLayout* form_ = nullptr;
    DeviceChooser* device_ = nullptr;
    QComboBox* rateWith_ = nullptr;
    std::array<AxisRow, mostDimensions> axisRows_;
    QWidget* deadZoneField_ = nullptr;
    QSlider* deadZone_ = nullptr;
    QLabel* deadZoneText_ = nullptr;
    QCheckBox* circleToSquare_ = nullptr;
    QCheckBox* springsBack_ = nullptr;
    CalibrationSteps* calibration_ = nullptr;
    QWidget* buttonsCard_ = nullptr;
    ButtonGrid* buttons_ = nullptr;
};

} // namespace droll
