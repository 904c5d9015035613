#pragma once

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace droll {

class PathField;

/// The settings of a new text model.
class TextForm : public QWidget {
    Q_OBJECT

public:
    TextForm();

    [[nodiscard]] bool fromTable() const;
    /// The one that the user typed, or else the usual one.
    [[nodiscard]] QString name() const;
    /// The flags of `droll text train` that say what to train.
    [[nodiscard]] QStringList arguments() const;

private:
    void showDesign();

    QFormLayout* form_;
    QComboBox* source_;
    QComboBox* design_;
    QLabel* about_;
    QLineEdit* encoder_;
    PathField* lexicon_;
    QLineEdit* name_;
};

} // namespace droll
