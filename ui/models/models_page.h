#pragma once

#include "ui/document/model_set.h"
#include "ui/document/study_features.h"

#include <QWidget>

class QTabBar;

namespace droll {

/// From features through training to scores, with one button for the whole way. All that it is given outlives it.
class ModelsPage : public QWidget {
    Q_OBJECT

public:
    enum class Tab : std::uint8_t { Scores, Training, Features, Text };

    ModelsPage(Document& document, ModelSet& models, Learner& learner, StudyFeatures& features,
               QWidget* parent = nullptr);

    void showTab(Tab tab);

signals:
    void addVideosRequested();
    void studyPageRequested();
    void annotatePageRequested();
    void goldPageRequested();

private:
    QTabBar* tabs_;
};

} // namespace droll
