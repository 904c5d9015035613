#pragma once

#include <QWidget>

class QMenu;
class QStackedWidget;

namespace droll {

class Banner;
class Document;
class EmptyState;
class GoldSummaryCard;
class StudyActions;

/// The recipe beside its effect, and the exports.
class GoldPage : public QWidget {
    Q_OBJECT

public:
    GoldPage(Document& document, StudyActions& actions, QWidget* parent = nullptr);

    /// An action for each export.
    void fillExportMenu(QMenu& menu);

signals:
    void studyPageRequested();

private:
    [[nodiscard]] QWidget* makeResults();
    void refresh();
    /// Without a snapshot it exports what the file holds now, by the recipe on show.
    void askExportGold(bool frames, const QString& snapshot = {});
    void askExportFormat(const QString& format);

    Document& document_;
    StudyActions& actions_;
    Banner* warnings_;
    GoldSummaryCard* summary_;
    EmptyState* empty_;
    QStackedWidget* states_;
};

} // namespace droll
