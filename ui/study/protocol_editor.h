#pragma once

#include "ui/document/document.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QPlainTextEdit;
class QSpinBox;

namespace droll {

/// What every rater's sitting is like: instructions, order, practice, reaction test.
class ProtocolEditor : public QWidget {
    Q_OBJECT

public:
    explicit ProtocolEditor(Document& document, QWidget* parent = nullptr);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void store();

    Document& document_;
    QPlainTextEdit* instructions_;
    QCheckBox* randomOrder_;
    QSpinBox* seed_;
    QCheckBox* freeSpeed_;
    QCheckBox* skipOutsideClips_;
    QCheckBox* reactionTest_;
    QComboBox* practiceVideo_;
    QComboBox* practiceReference_;
    QTimer typingPause_;
};

} // namespace droll
