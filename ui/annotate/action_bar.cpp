#include "ui/annotate/action_bar.h"

#include "core/model/text.h"
#include "ui/annotate/keys.h"
#include "ui/widgets/theme.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPainter>

namespace droll {

class ActionBar::Tile : public QAbstractButton {
public:
    explicit Tile(Action action) : action_(action) {
        setText(actionName(action));
        setAccessibleDescription(keyNameOf(action));
        // A click takes no focus, or Space would click whichever tile was used last.
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    void setButtonName(const QString& name) {
        if (std::exchange(buttonName_, name) != name) {
            update();
        }
    }

    [[nodiscard]] QSize sizeHint() const override { return {64, 2 * fontMetrics().height() + 24}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::current();
        const bool primary = action_ == Action::PlayPause && isEnabled();
        const QColor face = primary ? theme.accent : isEnabled() ? theme.surface : theme.window;
        const QColor ink = primary ? theme.onAccent : isEnabled() ? theme.text : blend(face, theme.muted, 0.6);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(primary || (isEnabled() && underMouse()) ? theme.accent : theme.line);
        painter.setBrush(isDown() ? blend(face, ink, 0.15) : face);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);

        const int line = fontMetrics().height();
        painter.setPen(ink);
        painter.drawText(QRect(4, 8, width() - 8, line), Qt::AlignCenter,
                         fontMetrics().elidedText(text(), Qt::ElideRight, width() - 8));
        paintCaps(painter, QRectF(0, line + 13, width(), line + 2), face, ink);
    }

private:
    /// The device's button is round and filled, the key square and hollow.
    void paintCaps(QPainter& painter, const QRectF& row, const QColor& face, const QColor& ink) const {
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.85);
        painter.setFont(small);
        const auto widthOf = [&](const QString& name) {
            return name.isEmpty() ? 0
                                  : std::max<double>(row.height(), painter.fontMetrics().horizontalAdvance(name) + 10);
        };
        const QString key = keyNameOf(action_);
        const double gap = buttonName_.isEmpty() ? 0 : 6;
        const QRectF button(std::round(row.center().x() - (widthOf(buttonName_) + gap + widthOf(key)) / 2), row.top(),
                            widthOf(buttonName_), row.height());
        const QRectF cap(button.right() + gap, row.top(), widthOf(key), row.height());
        const QColor soft = blend(face, ink, 0.75);
        painter.setPen(Qt::NoPen);
        painter.setBrush(soft);
        painter.drawRoundedRect(button, row.height() / 2, row.height() / 2);
        painter.setPen(face);
        painter.drawText(button, Qt::AlignCenter, buttonName_);
        painter.setPen(blend(face, ink, 0.35));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(cap.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter.setPen(soft);
        painter.drawText(cap, Qt::AlignCenter, key);
    }

    Action action_;
    QString buttonName_;
};

ActionBar::ActionBar(QWidget* parent) : QWidget(parent) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (const char* name : {"playButton", "watchAgainButton", "rateAgainButton", "markButton", "undoButton",
                             "redoButton", "previousVideoButton", "nextVideoButton"}) {
        const auto action = static_cast<Action>(tiles_.size());
        if (action == Action::Undo || action == Action::PreviousVideo) {
            layout->addSpacing(10);
        }
        Tile* tile = tiles_.emplace_back(new Tile(action));
        tile->setObjectName(name);
        connect(tile, &QAbstractButton::clicked, this, [this, action] { emit triggered(action); });
        layout->addWidget(tile, 1);
    }
}

void ActionBar::refresh(const Booth& booth, const InputSetup& setup) {
    const Sitting* sitting = booth.sitting();
    const bool open = sitting != nullptr;
    const bool plays = open && setup.attached && !booth.saveProblem();
    const qsizetype place = booth.playlist().indexOf(booth.video().name);
    const std::array enabled{plays,
                             plays,
                             plays,
                             open,
                             open && sitting->canUndo(),
                             open && sitting->canRedo(),
                             place > 0,
                             place + 1 < booth.playlist().size()};
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
        tiles_[i]->setEnabled(enabled[i]);
        tiles_[i]->setButtonName(buttonNameOf(static_cast<Action>(i), setup));
    }
    QString play = Tr::tr("Start");
    if (open && sitting->phase() != Sitting::Phase::Paused) {
        play = Tr::tr("Pause");
    } else if (open && !sitting->take().empty()) {
        play = sitting->unrated().empty() ? Tr::tr("Play") : Tr::tr("Carry on");
    }
    tiles_.front()->setText(play);
}

} // namespace droll
