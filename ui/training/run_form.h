#pragma once

#include "core/runs/run_settings.h"
#include "ui/document/study_features.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QToolButton;

namespace droll {

/// The choices for a new run: model, features, task and protocol, with the model's other settings folded away.
class RunForm : public QWidget {
    Q_OBJECT

public:
    explicit RunForm(QWidget* parent = nullptr);

    /// Keeps what is chosen, where it is still there.
    void setSets(const std::vector<StudyFeatures::Set>& sets);
    /// Throws Error for a value that a setting cannot have, and for choices that do not go together.
    [[nodiscard]] RunSettings settings() const;
    /// Empty for the default.
    [[nodiscard]] QString name() const;

private:
    struct Field {
        SettingInfo info;
        QLineEdit* edit = nullptr;   ///< Empty for the default.
        QComboBox* choice = nullptr; ///< In place of `edit`. Its first item is the default.

        [[nodiscard]] QString typed() const;
    };

    void addMoreSettings();
    [[nodiscard]] RunSettings choices() const;
    void showModel();
    void showDefaults();

    QFormLayout* form_;
    QComboBox* model_;
    QLabel* description_;
    QComboBox* single_;
    std::array<QComboBox*, 3> modalities_; ///< Audio, text and video. The first item of each is none.
    QListWidget* several_;
    QComboBox* task_;
    QComboBox* protocol_;
    QToolButton* fold_;
    QFormLayout* more_;
    QLineEdit* name_;
    QComboBox* base_;
    std::vector<Field> fields_;
    QStringList setNames_;
};

} // namespace droll
