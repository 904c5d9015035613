#pragma once

#include "core/tasks/snapshots.h"
#include "ui/document/document.h"

#include <QWidget>

namespace droll {

class DataTable;

/// The recipes that the study keeps by name, and its frozen snapshots.
class SavedView : public QWidget {
    Q_OBJECT

public:
    explicit SavedView(Document& document, QWidget* parent = nullptr);

signals:
    void exportRequested(const QString& snapshot);

private:
    void refresh();
    void saveRecipe(const QString& name);
    void freeze(const QString& name);

    Document& document_;
    DataTable* recipes_;
    DataTable* snapshots_;
    Worker worker_;
};

} // namespace droll
