#pragma once

#include "core/model/error.h"

#include <QEvent>
#include <QStringList>

#include <functional>

class QWidget;

// Questions that do not block: each returns at once, and calls back if the user accepts.
namespace droll {

/// `name` is the proposal, alone or with a folder; its extension is added where the user types none.
void askSavePath(QWidget* parent, const QString& title, const QString& name, const QString& filter,
                 std::function<void(const QString&)> then);
void askFile(QWidget* parent, const QString& title, const QString& filter, std::function<void(const QString&)> then);
void askFiles(QWidget* parent, const QString& title, const QString& filter,
              std::function<void(const QStringList&)> then);
void askFolder(QWidget* parent, const QString& title, std::function<void(const QString&)> then);
/// The question is plain text.
void askText(QWidget* parent, const QString& title, const QString& question, const QString& proposal,
             std::function<void(const QString&)> then);

/// Carries a widget's failure to its window, which shows it in place.
struct ProblemEvent : QEvent {
    static constexpr auto ownType = static_cast<Type>(User + 1);
    explicit ProblemEvent(Problem failure) : QEvent(ownType), problem(std::move(failure)) {}
    Problem problem;
};

/// Runs quick work on the GUI thread, and sends any failure to the widget's window.
void runReporting(QWidget* widget, const std::function<void()>& work);

} // namespace droll
