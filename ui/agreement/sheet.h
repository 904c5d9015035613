#pragma once

#include "ui/agreement/diagnosis.h"

#include <QScrollArea>

class QLabel;
class QProgressBar;
class QVBoxLayout;

namespace droll {

/// One tab of the Agreement page: cards in a column that scrolls, filled only while it is visible.
class Sheet : public QScrollArea {
public:
    /// The diagnostics are null until they are ready.
    using Fill = std::function<void(const Analysis&, const Diagnostics*)>;
    using DiagnosedFill = std::function<void(const Analysis&, const Diagnostics&)>;

    Sheet(Document& document, Diagnosis& diagnosis);

    [[nodiscard]] QVBoxLayout& column() { return *column_; }
    /// Adds cards that need only the analysis. They come first.
    void add(const QList<QWidget*>& cards, Fill fill = {});
    /// Adds cards that give way to a progress bar until the diagnostics are ready.
    void addDiagnosed(const QList<QWidget*>& cards, DiagnosedFill fill);

private:
    void refresh(const Analysis& analysis, const Diagnosis& diagnosis);

    QVBoxLayout* column_;
    QWidget* waiting_;
    QLabel* step_;
    QProgressBar* progress_;
    QList<QWidget*> diagnosedCards_;
    Fill fill_;
    DiagnosedFill diagnosedFill_;
};

} // namespace droll
