#pragma once

#include "ui/agreement/cards.h"
#include "ui/document/document.h"

class QComboBox;
class QLineEdit;

namespace droll {

/// Adds the exclusion to the document's recipe, in place of one of the same rater and video.
void addExclusion(Document& document, const Exclusion& exclusion);

/// Excludes a rater with a reason, and lists the recipe's exclusions, each with a button that takes it back.
class ExclusionsCard : public TitledCard {
public:
    explicit ExclusionsCard(Document& document, QWidget* parent = nullptr);

    void choose(const QString& rater);
    void focusReason();

private:
    void refresh();

    Document& document_;
    QComboBox* rater_;
    QLineEdit* reason_;
    QPushButton* exclude_;
    QVBoxLayout* list_;
};

} // namespace droll
