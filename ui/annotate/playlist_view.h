#pragma once

#include "ui/annotate/booth.h"

#include <QListWidget>

namespace droll {

/// One rater's videos in their order, each with how much of it is rated.
class PlaylistView : public QListWidget {
    Q_OBJECT

public:
    /// 0..1.
    static constexpr int progressRole = Qt::UserRole;

    explicit PlaylistView(QWidget* parent = nullptr);

    void showPlaylist(const Booth& booth);
};

} // namespace droll
