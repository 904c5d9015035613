#pragma once

#include <QWidget>

class QLabel;

namespace droll {

class DataTable;
class ScoreFigure;
struct TableData;

/// A figure of scores beside their table, with a note below.
class ScoreView : public QWidget {
    Q_OBJECT

public:
    explicit ScoreView(const QString& name, QWidget* parent = nullptr);

    [[nodiscard]] ScoreFigure& figure() const { return *figure_; }
    [[nodiscard]] DataTable& table() const { return *table_; }
    void setNote(const QString& note);
    void showNothing();

private:
    ScoreFigure* figure_;
    DataTable* table_;
    QLabel* note_;
};

/// Fills the table so that it needs no scrolling sideways: its first column takes the width that the others leave.
void fillNarrowTable(DataTable& table, TableData data);

} // namespace droll
