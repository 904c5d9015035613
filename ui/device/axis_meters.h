#pragma once

#include <QWidget>

#include <vector>

namespace droll {

/// A numbered bar for each raw axis of a joystick, so that the rater sees which axis a stick moves.
class AxisMeters : public QWidget {
    Q_OBJECT

public:
    explicit AxisMeters(QWidget* parent = nullptr);

    /// The axes in `used` stand out.
    void setAxes(std::vector<std::int16_t> axes, std::vector<int> used);

    [[nodiscard]] QSize sizeHint() const override { return {200, 64}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<std::int16_t> axes_;
    std::vector<int> used_;
};

} // namespace droll
