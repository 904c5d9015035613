#pragma once

#include "core/analysis/disputes.h"
#include "ui/document/document.h"

#include <QWidget>

class QComboBox;

namespace droll {

class DataTable;

/// The study's disputed moments, ranked and by kind. Choosing one plays it in a loop.
class DisputePanel : public QWidget {
    Q_OBJECT

public:
    explicit DisputePanel(Document& document, QWidget* parent = nullptr);

private:
    void find();
    void fillTable();

    Document& document_;
    QComboBox* kind_;
    DataTable* table_;
    std::shared_ptr<const Analysis> analysis_;
    std::vector<Dispute> disputes_;
    std::vector<const Dispute*> listed_;
    Dispute chosen_;
    Worker worker_;
};

} // namespace droll
