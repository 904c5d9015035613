#pragma once

#include "ui/document/study_features.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QListWidget;

namespace droll {

class Banner;
class PathField;

/// Chooses a preset or a model of one's own, and starts its extraction. It deletes itself when it closes.
class ExtractDialog : public QDialog {
    Q_OBJECT

public:
    ExtractDialog(StudyFeatures& features, QWidget* parent);

private:
    [[nodiscard]] QWidget* makeModelField();
    [[nodiscard]] FeatureRecipe recipe() const;
    void showPreset();
    void showNeeds();
    void confirm();

    StudyFeatures& features_;
    std::vector<FeaturePreset> presets_; ///< The last stands for a model of one's own.
    QListWidget* list_;
    QLabel* title_;
    QLabel* description_;
    QLabel* needs_;
    QLabel* download_;
    QLabel* terms_;
    QFormLayout* form_;
    QLineEdit* name_;
    QLineEdit* model_;
    PathField* lexicon_;
    QComboBox* input_;
    QComboBox* pooling_;
    QDoubleSpinBox* window_;
    Banner* banner_;
};

} // namespace droll
