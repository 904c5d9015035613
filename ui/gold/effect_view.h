#pragma once

#include "core/analysis/comparison.h"
#include "ui/document/document.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace droll {

class DataTable;
class Timeline;

/// What the recipe does to one video, and what it changes against another recipe or a snapshot: how much, and where.
class EffectView : public QWidget {
    Q_OBJECT

public:
    explicit EffectView(Document& document, QWidget* parent = nullptr);

private:
    struct Baseline {
        QString name;
        std::optional<Recipe> recipe; ///< Empty for a snapshot.
        std::shared_ptr<const Study> study;
        std::shared_ptr<const GoldStandard> gold;
    };

    void listBaselines();
    void compare();
    void showComparison(const QString& failure);
    void showVideo();

    Document& document_;
    QComboBox* against_;
    QLabel* total_;
    DataTable* videos_;
    Timeline* timeline_;
    Baseline baseline_;
    std::shared_ptr<const GoldComparison> comparison_;
    QString shownVideo_;
    Worker listWorker_;
    Worker worker_;
};

} // namespace droll
