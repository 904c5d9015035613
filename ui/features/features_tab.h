#pragma once

#include "ui/document/study_features.h"

#include <QWidget>

class QPushButton;
class QStackedWidget;

namespace droll {

class Banner;
class DataTable;
class EmptyState;
class SetDetails;

/// The study's feature sets, the ways to get more, and proposed clips.
class FeaturesTab : public QWidget {
    Q_OBJECT

public:
    FeaturesTab(Document& document, StudyFeatures& features, QWidget* parent = nullptr);

    void askExtract();

signals:
    void addVideosRequested();

private:
    [[nodiscard]] QWidget* makeContent();
    [[nodiscard]] bool canExtract() const;
    void refresh();
    void showEmptyState();
    void showChosen();
    void showProposal();
    void askRemove();

    Document& document_;
    StudyFeatures& features_;
    QString chosen_;
    Banner* proposal_;
    Banner* question_;
    QStackedWidget* stack_;
    EmptyState* empty_;
    QPushButton* extract_;
    QPushButton* propose_;
    DataTable* sets_;
    SetDetails* details_;
};

} // namespace droll
