#pragma once

#include "core/capture/input_hub.h"

#include <QComboBox>

namespace droll {

/// Shows the device in use, and lets the rater pick another.
class DeviceChooser : public QComboBox {
    Q_OBJECT

public:
    /// The hub must outlive it.
    explicit DeviceChooser(InputHub& input, QWidget* parent = nullptr);

    /// Follows the devices as they come and go. It is cheap enough for every tick.
    void refresh();

private:
    InputHub& input_;
    std::vector<Device> devices_;
    std::shared_ptr<const InputSetup> setup_;
};

} // namespace droll
