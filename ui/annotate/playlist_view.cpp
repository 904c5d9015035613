#include "ui/annotate/playlist_view.h"

#include "core/model/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace droll {
namespace {

constexpr int noteRole = PlaylistView::progressRole + 1;

class PlaylistDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {100, option.fontMetrics.height() + 22};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const double progress = index.data(PlaylistView::progressRole).toDouble();
        const QString note = index.data(noteRole).toString();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setBrush(blend(theme.surface, theme.accent, 0.16));
            painter->drawRoundedRect(option.rect.adjusted(3, 2, -3, -1), 5, 5);
        }
        const QRect text = option.rect.adjusted(11, 5, -11, -13);
        QRectF bar(text.left(), text.bottom() + 4, text.width(), 3);
        painter->setBrush(theme.line);
        painter->drawRoundedRect(bar, 1.5, 1.5);
        bar.setWidth(bar.width() * progress);
        painter->setBrush(progress < 1 ? theme.accent : theme.good);
        painter->drawRoundedRect(bar, 1.5, 1.5);

        painter->setPen(progress < 1 ? theme.muted : theme.good);
        painter->drawText(text, Qt::AlignRight | Qt::AlignVCenter, note);
        painter->setPen(theme.text);
        const int room = text.width() - option.fontMetrics.horizontalAdvance(note) - 10;
        painter->drawText(text, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, room));
        painter->restore();
    }
};

} // namespace

PlaylistView::PlaylistView(QWidget* parent) : QListWidget(parent) {
    setAccessibleName(Tr::tr("Playlist"));
    setItemDelegate(new PlaylistDelegate(this));
    setUniformItemSizes(true);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(48);
}

void PlaylistView::showPlaylist(const Booth& booth) {
    const QStringList& playlist = booth.playlist();
    if (count() != playlist.size()) {
        clear();
        addItems(playlist);
    }
    for (int row = 0; row < count(); ++row) {
        const Video& video = *booth.study()->video(playlist[row]);
        const double progress = booth.progress(video.name);
        QString note = video.duration ? clockText(*video.duration) : QString();
        if (progress >= 1) {
            note = Tr::tr("Done");
        } else if (video.name == booth.study()->protocol.practiceVideo) {
            note = Tr::tr("Practice");
        } else if (progress > 0) {
            note = Tr::tr("%1 %").arg(std::floor(progress * 100));
        }
        QListWidgetItem& entry = *item(row);
        entry.setText(video.name);
        entry.setToolTip(plainToolTip(video.name));
        entry.setData(progressRole, progress);
        entry.setData(noteRole, note);
        entry.setData(Qt::AccessibleDescriptionRole, note);
    }
    setCurrentRow(static_cast<int>(playlist.indexOf(booth.video().name)));
}

} // namespace droll
