#pragma once

#include "core/demo/story.h"

#include <QImage>

namespace droll::demo {

/// Draws the frames of one press conference. It needs a QGuiApplication for its fonts, but not the GUI thread.
class Scene {
public:
    static constexpr QSize size{960, 540};

    /// The conference must outlive the scene.
    explicit Scene(const Conference& conference);

    /// Brings frame() to this time, and returns the part that it drew anew.
    QRect draw(Time time);
    [[nodiscard]] const QImage& frame() const { return frame_; }

private:
    const Conference& conference_;
    /// Everything but the head and the caption.
    QImage room_;
    QImage frame_;
    const Line* captioned_ = nullptr;
};

} // namespace droll::demo
