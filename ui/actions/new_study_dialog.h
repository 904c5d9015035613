#pragma once

#include <QDialog>

class QDoubleSpinBox;

namespace droll {

/// Asks for a scheme, a frame rate and a place, and creates the study. It deletes itself when it closes.
class NewStudyDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewStudyDialog(QWidget* parent);

signals:
    void created(const QString& path);
};

/// For a scheme's frames per second.
[[nodiscard]] QDoubleSpinBox* makeRateBox();

} // namespace droll
