#pragma once

#include "ui/player/player.h"

#include <QPainter>
#include <QPointer>
#include <QWidget>

#include <functional>

namespace droll {

/// Paints a player's frames, letterboxed on black and in the screen's own pixels. A player has one view. While the view
/// is hidden no frame is painted, so the player's clock waits.
class VideoView : public QWidget {
    Q_OBJECT

public:
    /// Paints over the frame. It gets the frame's place, or the whole view if there is no frame.
    using Overlay = std::function<void(QPainter& painter, const QRect& picture)>;

    explicit VideoView(Player& player, QWidget* parent = nullptr);

    /// Plain text, shown in the middle whenever there is no frame. If it is empty, the view says itself that the file
    /// has only sound, or why it could not be played.
    void setMessage(const QString& message);
    /// What it says now; empty while it shows a frame.
    [[nodiscard]] QString shownMessage() const;
    /// Call update() when the overlay would paint something else.
    void setOverlay(Overlay overlay);
    /// Where the frame is; the whole view if there is none.
    [[nodiscard]] QRect pictureRect() const;

    [[nodiscard]] QSize sizeHint() const override { return {640, 360}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {160, 90}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] const ScaledPicture* picture() const;
    [[nodiscard]] QSize deviceSize() const;
    [[nodiscard]] QRect devicePictureRect() const;
    void paintPicture(QPainter& painter, const QImage& image) const;
    void paintMessage(QPainter& painter) const;

    QPointer<Player> player_;
    QString message_;
    Overlay overlay_;
};

} // namespace droll
