#pragma once

#include "ui/document/document.h"

#include <QWidget>

namespace droll {

class DataTable;

/// The team: who has done how much, who is to rate what, and packs going out and coming back.
class RatersTab : public QWidget {
    Q_OBJECT

public:
    explicit RatersTab(Document& document, QWidget* parent = nullptr);

private:
    void refresh();
    [[nodiscard]] QString currentRater() const;
    void askRater();
    void askAssignment();
    void askPack(bool withMedia);

    Document& document_;
    DataTable* table_;
    std::vector<QWidget*> needRater_;
};

} // namespace droll
