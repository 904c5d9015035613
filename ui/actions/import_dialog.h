#pragma once

#include "core/tasks/import_ratings.h"
#include "ui/document/worker.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace droll {

class Banner;
class PathField;

/// Chooses rating files and how to read them, and shows what they hold before anything is stored.
/// It deletes itself when it closes.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// Without a study, it also asks where to put a new one.
    ImportDialog(QString study, QWidget* parent);

    void addPaths(const QStringList& paths);
    /// Throws Error for a range that is not one; never once the dialog is accepted.
    [[nodiscard]] ImportRequest request() const;
    [[nodiscard]] QString newStudyPath() const;
    [[nodiscard]] FrameRate rate() const;

private:
    [[nodiscard]] QLayout* makePathList();
    [[nodiscard]] QFormLayout* makeOptions();
    void preview();
    void offerClips(const ImportSummary& summary);
    void confirm();

    QString study_;
    QListWidget* paths_;
    PathField* clips_;
    PathField* newStudy_ = nullptr;
    QDoubleSpinBox* rate_ = nullptr;
    QLineEdit* pattern_;
    QLineEdit* range_;
    QComboBox* withoutClips_;
    QComboBox* layout_;
    QComboBox* stamps_;
    QComboBox* timeUnit_;
    QPlainTextEdit* summary_;
    Banner* banner_;
    QPushButton* import_ = nullptr;
    Worker worker_;
};

} // namespace droll
