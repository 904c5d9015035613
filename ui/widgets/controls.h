#pragma once

#include <QString>

#include <functional>

class QDialog;
class QLabel;
class QLayout;
class QPushButton;
class QWidget;

// Qt's own widgets, set up as every page wants them.
namespace droll {

enum class TextRole : std::uint8_t { Body, Muted, Heading, Title, Figure };

/// A label that never takes its text for HTML. Body and Muted labels wrap.
[[nodiscard]] QLabel* makeLabel(const QString& text, TextRole role = TextRole::Body, QWidget* parent = nullptr);
/// The one button of a page or form that most users want next.
[[nodiscard]] QPushButton* makePrimaryButton(const QString& text, QWidget* parent = nullptr);
[[nodiscard]] QPushButton* makeButton(const QString& text, std::function<void()> action);
/// Appends Cancel and the default button, which it returns, to the dialog's layout. `confirm` accepts the dialog, or
/// not.
QPushButton* addDialogButtons(QDialog& dialog, const QString& text, std::function<void()> confirm);
/// A rounded panel in the surface colour, without a layout.
[[nodiscard]] QWidget* makeCard(QWidget* parent = nullptr);
/// Lets the widget fill its place, and scroll down where it needs more.
[[nodiscard]] QWidget* makeScrollable(QWidget* content);
/// Tool tips are always read as HTML, so users' text goes through this.
[[nodiscard]] QString plainToolTip(const QString& text);
/// Removes the layout's widgets. They are deleted later, so one of them may be the caller's sender.
void clearLayout(QLayout& layout);

} // namespace droll
