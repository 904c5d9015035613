#include "core/runs/learn_process.h"

#include "core/model/text.h"

#include <QFile>
#include <QJsonDocument>
#include <QLocale>
#include <QProcess>
#include <QStandardPaths>

#include <cstdlib>
#include <optional>
#include <thread>

namespace droll {
namespace {

constexpr const char* parentVariable = "DROLL_PARENT";
constexpr const char* languageVariable = "DROLL_PARENT_LANGUAGE";

QString learnProgram() {
    return QStandardPaths::findExecutable("droll-learn", {QCoreApplication::applicationDirPath()});
}

void startLearn(QProcess& process, const QStringList& arguments, const QString& parent) {
    if (!learnIsInstalled()) {
        throw Error(Tr::tr("Training, features and transcribing need droll-learn, which is not installed."),
                    Tr::tr("Install the package droll-learn, or build Droll with it."));
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(parentVariable, parent);
    environment.insert(languageVariable, parent == "window" ? QLocale().name() : QString());
    process.setProcessEnvironment(environment);
    process.start(learnProgram(), arguments);
    if (!process.waitForStarted()) {
        throw Error(Tr::tr("Training and feature extraction need the program droll-learn, which could not be run."),
                    Tr::tr("It belongs in the same folder as droll. Build or install Droll again."),
                    QCoreApplication::applicationDirPath());
    }
}

Error workerDied() {
    return {Tr::tr("The worker droll-learn was killed or crashed. That happens when memory runs out."),
            Tr::tr("The study is unharmed and finished parts are kept. Start the same work again to resume it.")};
}

} // namespace

bool learnIsInstalled() {
    return !learnProgram().isEmpty();
}

LearnOutcome runLearn(const QStringList& arguments, const Job& job, const OnLearnEvent& onEvent) {
    // Its destructor kills the worker, so cancelling needs no more than the exception.
    struct Worker : QProcess {
        ~Worker() override {
            kill();
            waitForFinished();
        }
    } worker;
    startLearn(worker, arguments, "window");
    LearnOutcome outcome;
    std::optional<Problem> failure;
    for (bool running = true; running;) {
        constexpr int cancelCheckMs = 50;
        job.checkCancelled();
        running = worker.waitForReadyRead(cancelCheckMs) || worker.state() != QProcess::NotRunning;
        while (worker.canReadLine()) {
            const QJsonObject event = QJsonDocument::fromJson(worker.readLine()).object();
            const QString name = event["event"].toString();
            const QJsonObject fields = event["fields"].toObject();
            if (name == "progress") {
                job.progress(fields["step"].toString(), fields["done"].toDouble());
            } else if (name == "warning") {
                outcome.warnings.push_back(problemFromJson(fields));
            } else if (name == "error") {
                failure = problemFromJson(fields);
            } else if (name == "result") {
                outcome.result = fields;
            } else if (onEvent && !name.isEmpty()) {
                onEvent(name, fields);
            }
        }
    }
    if (failure) {
        throw Error(*failure);
    }
    if (worker.exitStatus() == QProcess::CrashExit) {
        throw workerDied();
    }
    if (worker.exitCode() != 0) {
        throw Error(Tr::tr("The worker droll-learn failed: %1")
                        .arg(QString::fromUtf8(worker.readAllStandardError()).trimmed().section('\n', 0, 0)),
                    Tr::tr("Check the settings, and that Droll is installed whole."));
    }
    return outcome;
}

int runLearnOnConsole(const QStringList& arguments) {
    QProcess worker;
    worker.setProcessChannelMode(QProcess::ForwardedChannels);
    startLearn(worker, arguments, "console");
    worker.waitForFinished(-1);
    if (worker.exitStatus() == QProcess::CrashExit) {
        throw workerDied();
    }
    return worker.exitCode();
}

bool reportsEvents() {
    static const bool reports = qgetenv(parentVariable) == "window";
    return reports;
}

QByteArray eventLine(const QString& name, const QJsonObject& fields) {
    return QJsonDocument({{"event", name}, {"fields", fields}}).toJson(QJsonDocument::Compact) + '\n';
}

QJsonObject problemJson(const Problem& problem) {
    return {{"cause", problem.cause}, {"remedy", problem.remedy}, {"place", problem.place}};
}

Problem problemFromJson(const QJsonObject& json) {
    return {json["cause"].toString(), json["remedy"].toString(), json["place"].toString()};
}

QString parentLanguage() {
    return qEnvironmentVariable(languageVariable);
}

void endWithParent() {
    if (qEnvironmentVariableIsEmpty(parentVariable)) {
        return;
    }
    // Programs that this one starts, such as a cluster's jobs, are not tied to its parent.
    std::ignore = reportsEvents();
    qunsetenv(parentVariable);
    // The parent holds the other end of the standard input and never writes, so the read returns when it is gone.
    std::thread([] {
        QFile input;
        if (input.open(0, QIODevice::ReadOnly | QIODevice::Unbuffered)) {
            input.read(1);
            std::_Exit(EXIT_FAILURE);
        }
    }).detach();
}

} // namespace droll
