#include "ui/review/video_list.h"

#include "core/model/text.h"
#include "ui/document/document.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/lazy_refresh.h"

namespace droll {

VideoList::VideoList(Document& document, QWidget* parent) : QTreeWidget(parent), document_(document) {
    setAccessibleName(Tr::tr("Videos by subject"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setIndentation(8);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr && item->childCount() == 0) {
            document_.selectVideo(item->text(0));
        }
    });
    (new LazyRefresh(this, [this] { refresh(); }))->on(document, &Document::studyChanged, &Document::selectionChanged);
}

void VideoList::refresh() {
    const QSignalBlocker quiet(this);
    std::map<QString, QStringList> bySubject;
    for (const Video& video : document_.study() ? document_.study()->videos : std::vector<Video>()) {
        bySubject[video.subject].append(video.name);
    }
    if (std::exchange(shown_, bySubject) != bySubject) {
        clear();
        items_.clear();
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        for (const auto& [subject, videos] : bySubject) {
            // A subject that is only its one video's name needs no heading.
            QTreeWidgetItem* heading = invisibleRootItem();
            if (videos != QStringList{subject}) {
                heading = new QTreeWidgetItem(this, {subject});
                heading->setFlags(Qt::ItemIsEnabled);
                heading->setFont(0, bold);
            }
            for (const QString& video : videos) {
                (items_[video] = new QTreeWidgetItem(heading, {video}))->setToolTip(0, plainToolTip(video));
            }
        }
        expandAll();
    }
    if (const Video* video = document_.selectedVideo()) {
        setCurrentItem(items_.at(video->name));
    }
}

} // namespace droll
