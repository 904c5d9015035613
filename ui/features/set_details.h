#pragma once

#include "ui/document/study_features.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace droll {

class DataTable;

/// One feature set: how each video stands, and which of its columns Review shows.
class SetDetails : public QWidget {
    Q_OBJECT

public:
    SetDetails(Document& document, StudyFeatures& features, QWidget* parent = nullptr);

    void showSet(const StudyFeatures::Set& set);

private:
    void showVideos(const std::map<QString, double>& shares);
    void showColumns();
    void showInReview(const QString& video);

    Document& document_;
    StudyFeatures& features_;
    StudyFeatures::Set set_;
    QLabel* heading_;
    QPushButton* update_;
    DataTable* videos_;
    QLineEdit* search_;
    QListWidget* columns_;
    Worker worker_;
};

} // namespace droll
