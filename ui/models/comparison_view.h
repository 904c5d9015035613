#pragma once

#include "core/analysis/scores.h"
#include "ui/document/model_set.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace droll {

class ModelList;
class ScoreView;

/// The chosen model against another of the same task.
class ComparisonView : public QWidget {
    Q_OBJECT

public:
    ComparisonView(Document& document, const ModelSet& models, const ModelList& list, QWidget* parent = nullptr);

private:
    void refresh();
    void showComparison(const ModelSet::Model& first, const ModelSet::Model& second, const ModelComparison& comparison);

    Document& document_;
    const ModelSet& models_;
    const ModelList& list_;
    QComboBox* other_;
    QLabel* verdict_;
    ScoreView* scores_;
    Worker worker_;
};

} // namespace droll
