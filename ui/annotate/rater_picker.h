#pragma once

#include <QWidget>

class QLineEdit;
class QListWidget;
class QPushButton;

namespace droll {

/// Asks who is rating. It shows the raters' names and nothing of their work.
class RaterPicker : public QWidget {
    Q_OBJECT

public:
    explicit RaterPicker(QWidget* parent = nullptr);

    void setRaters(const QStringList& raters);
    /// Forgets what was picked or typed.
    void reset();
    /// Picks the name above or below.
    void step(int rows);
    /// Does nothing while no name is picked or typed.
    void confirm();

signals:
    void chosen(const QString& rater);

private:
    /// A known rater's name if the typed one differs from it only in letter case, so that nobody becomes two people.
    [[nodiscard]] QString name() const;
    void showName();

    QStringList raters_;
    QListWidget* list_;
    QLineEdit* typed_;
    QPushButton* start_;
};

} // namespace droll
