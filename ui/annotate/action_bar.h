#pragma once

#include "ui/annotate/booth.h"

#include <QWidget>

namespace droll {

/// A button for each command of a sitting, with the device's button and the key that do the same.
class ActionBar : public QWidget {
    Q_OBJECT

public:
    explicit ActionBar(QWidget* parent = nullptr);

    void refresh(const Booth& booth, const InputSetup& setup);

signals:
    void triggered(droll::Action action);

private:
    class Tile;
    std::vector<Tile*> tiles_; ///< In the order of Action.
};

} // namespace droll
