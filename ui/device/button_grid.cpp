#include "ui/device/button_grid.h"

#include "core/model/text.h"
#include "ui/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace droll {

ButtonGrid::ButtonGrid(InputHub& input, QWidget* parent) : QWidget(parent), input_(input) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(14);
    for (int i = 0; i < int{actionCount}; ++i) {
        const auto action = static_cast<Action>(i);
        auto* button = new QPushButton;
        button->setObjectName("bindButton" + QString::number(i));
        button->setAccessibleName(actionName(action));
        button->setFixedWidth(96);
        connect(button, &QPushButton::clicked, this, [this, action] {
            std::ignore = input_.takePresses();
            awaited_ = awaited_ == action ? std::nullopt : std::optional(action);
        });
        QLabel* label = rows_.emplace_back(makeLabel(actionName(action)), button).first;
        grid->addWidget(button, i / 2, i % 2 * 2);
        grid->addWidget(label, i / 2, i % 2 * 2 + 1);
    }
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);
}

void ButtonGrid::refresh() {
    const std::vector<InputHub::Press> presses = input_.takePresses();
    if (awaited_ && !presses.empty()) {
        DeviceSettings settings = input_.latest().setup->settings;
        settings.buttons.bind(*awaited_, presses.front().button);
        input_.configure(settings);
        awaited_.reset();
    }
    const std::shared_ptr<const InputSetup> setup = input_.latest().setup;
    const std::vector<bool> held = input_.joystickState().buttons;
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        const auto action = static_cast<Action>(i);
        const auto& [label, button] = rows_[i];
        const int bound = setup->settings.buttons.buttonOf(action);
        const bool shown = !movesRating(action) || setup->settings.ratesWithButtons;
        label->setVisible(shown);
        button->setVisible(shown);
        button->setText(awaited_ == action ? Tr::tr("Press…") : setup->device.buttonNames.value(bound, "–"));
        if (!button->underMouse()) {
            button->setDown(bound >= 0 && bound < std::ssize(held) && held[bound]);
        }
    }
}

void ButtonGrid::showEvent(QShowEvent* /*event*/) {
    awaited_.reset();
}

} // namespace droll
