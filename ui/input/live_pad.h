#pragma once

#include "core/capture/input_hub.h"
#include "ui/widgets/quadrant_pad.h"

namespace droll {

/// How often a page that shows a LivePad refreshes it.
inline constexpr std::chrono::milliseconds livePeriod(16);

/// The quadrant pad with the live rating on it. It also is where mouse and keyboard enter the InputHub.
class LivePad : public QuadrantPad {
    Q_OBJECT

public:
    /// The hub must outlive it.
    explicit LivePad(InputHub& input, QWidget* parent = nullptr);

    /// Call it every livePeriod: mouse and keyboard count only while that goes on.
    void showRating(const Point& rating);
    /// Takes the press or release if it is one of the keys that rate, and returns whether it did.
    bool takeKey(const QKeyEvent& event);
    /// For when the releases will not arrive, as after the focus has gone.
    void releaseAll();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    InputHub& input_;
    std::vector<Point> trail_;
};

/// A sentence or two on how to rate with this device.
[[nodiscard]] QString howToRate(const InputSetup& setup);

} // namespace droll
