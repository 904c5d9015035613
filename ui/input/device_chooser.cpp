#include "ui/input/device_chooser.h"

#include "core/model/text.h"

namespace droll {

DeviceChooser::DeviceChooser(InputHub& input, QWidget* parent) : QComboBox(parent), input_(input) {
    setAccessibleName(Tr::tr("Device"));
    setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(this, &QComboBox::currentIndexChanged, this, [this] { input_.choose(currentData().toString()); });
    refresh();
}

void DeviceChooser::refresh() {
    std::vector<Device> devices = input_.devices();
    const std::shared_ptr<const InputSetup> setup = input_.latest().setup;
    if (devices == devices_ && setup == setup_) {
        return;
    }
    devices_ = std::move(devices);
    setup_ = setup;
    const QSignalBlocker blocker(this);
    clear();
    if (!setup->attached) {
        addItem(Tr::tr("%1 (unplugged)").arg(setup->device.label()), setup->device.id);
    }
    for (const Device& device : devices_) {
        addItem(device.label(), device.id);
    }
    setCurrentIndex(findData(setup->device.id));
}

} // namespace droll
