#pragma once

#include "core/model/error.h"

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace droll {

/// A message in place, never a dialog. It is hidden until it has one, and can be dismissed.
class Banner : public QWidget {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Info, Warning, Error };

    explicit Banner(QWidget* parent = nullptr);

    /// Replaces the message and its buttons.
    void showMessage(Kind kind, const QString& text);
    void showProblem(const Problem& problem, Kind kind = Kind::Error) { showMessage(kind, problem.text()); }
    /// A line each; hides the banner if there are none.
    void showWarnings(const Warnings& warnings);
    /// Adds a button for the remedy to the message on show.
    QPushButton* addButton(const QString& text, std::function<void()> action);
    /// Empty while hidden.
    [[nodiscard]] QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Kind kind_ = Kind::Info;
    QLabel* label_;
    QHBoxLayout* buttons_;
};

} // namespace droll
