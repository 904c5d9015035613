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

    /// Valid until the next call.
    [[nodiscard]] const QImage& frameAt(Time time);

private:
    const Conference& conference_;
    /// Everything but the head and the caption.
    QImage room_;
    QImage frame_;
    const Line* captioned_ = nullptr;
};

} // namespace droll::demo
