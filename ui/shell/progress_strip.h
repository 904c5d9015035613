#pragma once

#include <QWidget>

namespace droll {

class Worker;

/// A worker's progress with Cancel. It appears only for work that lasts.
class ProgressStrip : public QWidget {
    Q_OBJECT

public:
    explicit ProgressStrip(Worker& worker, QWidget* parent = nullptr);
};

} // namespace droll
