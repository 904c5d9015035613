#include "ui/device/axis_meters.h"

#include "core/model/text.h"
#include "ui/widgets/accessible.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace droll {

AxisMeters::AxisMeters(QWidget* parent) : QWidget(parent) {
    describeAs(*this, QAccessible::Indicator, [this] {
        QStringList parts;
        for (const std::int16_t axis : axes_) {
            parts << Tr::tr("Axis %1").arg(parts.size() + 1) + ": " + coefficientText(axis / 32768.0);
        }
        return parts.join("; ");
    });
    setAccessibleName(Tr::tr("The device's axes"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void AxisMeters::setAxes(std::vector<std::int16_t> axes, std::vector<int> used) {
    if (axes != axes_ || used != used_) {
        axes_ = std::move(axes);
        used_ = std::move(used);
        update();
    }
}

void AxisMeters::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto count = static_cast<int>(axes_.size());
    const double pitch = std::min(34.0, width() / std::max<double>(1, count));
    const double barHeight = height() - fontMetrics().height() - 2;
    for (int axis = 0; axis < count; ++axis) {
        const bool used = std::ranges::find(used_, axis) != used_.end();
        const double centre = width() / 2.0 + (axis - (count - 1) / 2.0) * pitch;
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.raised);
        painter.drawRoundedRect(QRectF(centre - 5, 0, 10, barHeight), 5, 5);
        painter.setBrush(used ? theme.accent : theme.muted);
        painter.drawEllipse(QPointF(centre, barHeight / 2 + axes_[axis] / 32768.0 * (barHeight / 2 - 5)), 5, 5);
        painter.setPen(used ? theme.text : theme.muted);
        painter.drawText(QRectF(centre - pitch / 2, barHeight, pitch, height() - barHeight), Qt::AlignCenter,
                         QString::number(axis + 1));
    }
}

} // namespace droll
