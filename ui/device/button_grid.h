#pragma once

#include "core/capture/input_hub.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace droll {

/// Shows which button of a joystick does what. The rater clicks an action, then presses the button for it.
class ButtonGrid : public QWidget {
    Q_OBJECT

public:
    /// The hub must outlive it.
    explicit ButtonGrid(InputHub& input, QWidget* parent = nullptr);

    /// Call it at every livePeriod. It takes the hub's presses.
    void refresh();

protected:
    void showEvent(QShowEvent* event) override;

private:
    InputHub& input_;
    std::optional<Action> awaited_;
    std::vector<std::pair<QLabel*, QPushButton*>> rows_; ///< In the order of Action.
};

} // namespace droll
