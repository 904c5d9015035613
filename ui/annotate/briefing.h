#pragma once

#include <QWidget>

class QPlainTextEdit;

namespace droll {

/// The researcher's instructions.
class Briefing : public QWidget {
    Q_OBJECT

public:
    explicit Briefing(QWidget* parent = nullptr);

    void setInstructions(const QString& instructions);

signals:
    void read();

private:
    QPlainTextEdit* text_;
};

} // namespace droll
