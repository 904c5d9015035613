#pragma once

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace droll {

/// What a page shows while it has nothing else: why, the next step, and its button.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    explicit EmptyState(QWidget* parent = nullptr);

    /// Replaces the texts and removes the buttons.
    void setMessage(const QString& heading, const QString& nextStep);
    /// The first one is the primary button.
    QPushButton* addButton(const QString& text, std::function<void()> action);

private:
    QLabel* heading_;
    QLabel* nextStep_;
    QHBoxLayout* buttons_;
};

} // namespace droll
