#pragma once

#include "core/analysis/intervals.h"
#include "ui/figures/agreement_charts.h"
#include "ui/figures/table_data.h"

#include <QFrame>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace droll {

class ChartView;

/// A panel with a heading, a caption, and buttons to their right.
class TitledCard : public QFrame {
public:
    explicit TitledCard(QWidget* parent = nullptr);

    void setTexts(const QString& heading, const QString& caption);

protected:
    [[nodiscard]] QVBoxLayout& body() { return *body_; }
    QPushButton* addButton(const QString& text);
    void askSaveCsv(const ResultTable& table);

private:
    QLabel* heading_;
    QLabel* caption_;
    QHBoxLayout* head_;
    QVBoxLayout* body_;
};

class ChartCard : public TitledCard {
public:
    explicit ChartCard(QWidget* parent = nullptr);

    void setExhibit(Exhibit exhibit);
    [[nodiscard]] ChartView& view() { return *view_; }

private:
    ChartView* view_;
};

class TableCard : public TitledCard {
public:
    /// A wide table starts with its intervals in tool tips, and has a button that shows them.
    explicit TableCard(IntervalsAs intervals = IntervalsAs::Columns, QWidget* parent = nullptr);

    void setTable(ResultTable table, const QString& caption = {});
    [[nodiscard]] DataTable& view() { return *view_; }

private:
    void fill();

    ResultTable table_;
    IntervalsAs intervals_;
    DataTable* view_;
};

/// One number of the whole study, large.
class NumberCard : public QFrame {
public:
    explicit NumberCard(QWidget* parent = nullptr);

    void setTexts(const QString& name, const QString& kind, const QString& number, const QString& remark);

private:
    QLabel* name_;
    QLabel* kind_;
    QLabel* number_;
    QLabel* remark_;
};

} // namespace droll
