#pragma once

#include "ui/annotate/booth.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;

namespace droll {

/// Says in a word whether ratings are being recorded, and in a sentence what happened or what to do next.
class StateLine : public QWidget {
    Q_OBJECT

public:
    explicit StateLine(QWidget* parent = nullptr);

    void refresh(const Booth& booth, const InputSetup& setup);
    /// Shows the sitting's news afresh, even if it is the same as before.
    void repeatNews() { newsAge_.start(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QString sentence(const Booth& booth, const InputSetup& setup);

    QLabel* state_;
    QLabel* sentence_;
    QColor light_;
    Sitting::News news_ = Sitting::News::None;
    QElapsedTimer newsAge_;
};

} // namespace droll
