#pragma once

#include "core/model/error.h"
#include "core/model/job.h"

#include <QJsonObject>
#include <QStringList>

// Results go to the standard output; progress, notes and errors go to the standard error. In a worker that the window
// started, all of them go to the standard output, as the events of core/runs/learn_process.h.
namespace droll {

void printLines(const QStringList& lines);
void printJson(const QJsonObject& json);
void printNotes(const QStringList& lines);
void printWarnings(const Warnings& warnings);
void printError(const Problem& problem);
/// Tells the window something while a command runs, from any thread. On a console it prints nothing.
void printEvent(const QString& name, const QJsonObject& fields);

/// Rows of cells as aligned lines. The first `textColumns` are set left, the others right.
[[nodiscard]] QStringList alignedTable(const std::vector<QStringList>& rows, qsizetype textColumns = 1);

/// A number as JSON; missing is null.
[[nodiscard]] QJsonValue jsonNumber(double value);

/// A job that shows its progress if the standard error is a terminal.
[[nodiscard]] Job consoleJob();
/// Throws Error if not all results were written.
void finishOutput();

} // namespace droll
