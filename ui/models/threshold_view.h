#pragma once

#include "ui/document/model_set.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QSlider;

namespace droll {

class CurveFigure;
class DataTable;
class ModelList;
class StyleRecallFigure;

/// The chosen model as a yes or no: the threshold, the curves, recall by style, and the mistakes.
class ThresholdView : public QWidget {
    Q_OBJECT

public:
    ThresholdView(Document& document, ModelSet& models, const ModelList& list, QWidget* parent = nullptr);

private:
    /// Null unless the chosen model has a threshold.
    [[nodiscard]] const ModelSet::Model* model() const;
    void moveThreshold(double threshold);
    void refresh();
    void showCurves(const ModelSet::Model& model);
    void showMistakes(const ModelSet::Model& model);
    void reveal(int row);

    Document& document_;
    ModelSet& models_;
    const ModelList& list_;
    QSlider* slider_;
    QLabel* threshold_;
    QPushButton* standard_;
    QLabel* rates_;
    CurveFigure* roc_;
    CurveFigure* precision_;
    StyleRecallFigure* styles_;
    QComboBox* kind_;
    DataTable* table_;
    std::shared_ptr<const ThresholdCurve> drawn_;
    std::vector<Mistake> mistakes_; ///< The table's rows.
    Worker worker_;
};

} // namespace droll
