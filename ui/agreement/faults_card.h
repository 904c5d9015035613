#pragma once

#include "ui/agreement/cards.h"
#include "ui/document/document.h"

namespace droll {

/// The suspect takes, each with a button that shows it in Review and one that excludes it.
class FaultsCard : public TitledCard {
public:
    explicit FaultsCard(Document& document, QWidget* parent = nullptr);

    void setFaults(const Diagnostics& found);

private:
    Document& document_;
    ResultTable table_;
    QPushButton* save_;
    QVBoxLayout* list_;
};

} // namespace droll
