#pragma once

#include "core/model/error.h"
#include "core/model/job.h"

#include <QJsonObject>
#include <QStringList>

// droll-learn as a process of its own, so that a model that runs out of memory takes nothing else down. It ends when
// its parent does. To the window it reports in JSON lines, {"event": NAME, "fields": {…}}.
namespace droll {

struct LearnOutcome {
    QJsonObject result; ///< What the command prints with --json.
    Warnings warnings;
};

/// Gets each event other than progress, warnings, the error and the result, on the calling thread.
using OnLearnEvent = std::function<void(const QString& name, const QJsonObject& fields)>;

[[nodiscard]] bool learnIsInstalled();

/// Runs a command of droll-learn to its end, and passes its progress on. Cancelling ends it at once.
/// Throws the command's own Error, or one that says that the worker is missing or was killed.
LearnOutcome runLearn(const QStringList& arguments, const Job& job, const OnLearnEvent& onEvent = {});
/// The same with this program's console. Returns the exit code.
[[nodiscard]] int runLearnOnConsole(const QStringList& arguments);

// The worker's side.
[[nodiscard]] bool reportsEvents();
[[nodiscard]] QByteArray eventLine(const QString& name, const QJsonObject& fields);
[[nodiscard]] QJsonObject problemJson(const Problem& problem);
[[nodiscard]] Problem problemFromJson(const QJsonObject& json);
/// The language of the program that started this one, or empty.
[[nodiscard]] QString parentLanguage();
/// If one of the functions above started this process, it will end as soon as that one does.
void endWithParent();

} // namespace droll
