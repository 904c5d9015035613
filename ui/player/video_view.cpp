#include "ui/player/video_view.h"

#include "core/model/text.h"

#include <QPainter>

namespace droll {

VideoView::VideoView(Player& player, QWidget* parent) : QWidget(parent), player_(&player) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(Tr::tr("Video"));
    connect(&player, &Player::pictureChanged, this, qOverload<>(&QWidget::update));
}

void VideoView::setMessage(const QString& message) {
    message_ = message;
    update();
}

void VideoView::setOverlay(Overlay overlay) {
    overlay_ = std::move(overlay);
    update();
}

const ScaledPicture* VideoView::picture() const {
    if (player_.isNull()) {
        return nullptr;
    }
    const std::optional<ScaledPicture>& picture = player_->media_.picture;
    return picture ? &*picture : nullptr;
}

QString VideoView::shownMessage() const {
    if (picture() != nullptr) {
        return {};
    }
    if (!message_.isEmpty() || player_.isNull()) {
        return message_;
    }
    if (const std::optional<Problem>& problem = player_->problem_) {
        return problem->cause + '\n' + problem->remedy;
    }
    return player_->isOpen() && !player_->hasPicture() ? Tr::tr("This recording has sound only.") : QString();
}

QSize VideoView::deviceSize() const {
    return size() * devicePixelRatioF();
}

QRect VideoView::devicePictureRect() const {
    const QSize bounds = deviceSize();
    const QSize shown = picture() != nullptr ? fitted(picture()->source.displaySize, bounds) : bounds;
    return {QPoint((bounds.width() - shown.width()) / 2, (bounds.height() - shown.height()) / 2), shown};
}

QRect VideoView::pictureRect() const {
    const QRect device = devicePictureRect();
    return {device.topLeft() / devicePixelRatioF(), device.size() / devicePixelRatioF()};
}

void VideoView::resizeEvent(QResizeEvent* /*event*/) {
    if (!player_.isNull()) {
        player_->setViewSize(deviceSize());
    }
}

void VideoView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (picture() != nullptr) {
        paintPicture(painter, picture()->image);
    } else {
        paintMessage(painter);
    }
    if (overlay_) {
        overlay_(painter, pictureRect());
    }
    painter.end();
    if (!player_.isNull()) {
        // Moving to a screen of another density brings no resize.
        player_->setViewSize(deviceSize());
        player_->notePainted();
    }
}

void VideoView::paintPicture(QPainter& painter, const QImage& image) const {
    // In device pixels, a frame of the right size is copied and not resampled.
    painter.save();
    painter.scale(1 / devicePixelRatioF(), 1 / devicePixelRatioF());
    const QRect place = devicePictureRect();
    for (const QRect& bar : QRegion(QRect({}, deviceSize()).adjusted(-1, -1, 1, 1)) - place) {
        painter.fillRect(bar, Qt::black);
    }
    painter.drawImage(place, image);
    painter.restore();
}

void VideoView::paintMessage(QPainter& painter) const {
    constexpr int margin = 24;
    painter.fillRect(rect(), Qt::black);
    painter.setPen(QColor(210, 214, 222));
    painter.drawText(rect().adjusted(margin, 0, -margin, 0), Qt::AlignCenter | Qt::TextWordWrap, shownMessage());
}

} // namespace droll
