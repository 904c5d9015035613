#include "app/commands/console.h"

#include "app/commands/system.h"
#include "core/model/series.h"
#include "core/model/text.h"
#include "core/runs/learn_process.h"

#include <QElapsedTimer>
#include <QJsonDocument>

#include <cstdio>
#include <mutex>

namespace droll {
namespace {

void writeLines(std::FILE* stream, const QStringList& lines) {
    for (QString line : lines) {
        // Names come from other people's files, and must not steer the terminal.
        for (QChar& character : line) {
            character = character.category() == QChar::Other_Control && character != '\n' ? QChar(' ') : character;
        }
        std::fputs((line + '\n').toUtf8().constData(), stream);
    }
}

/// One line that rewrites itself, and leaves the cursor at its start so that other output covers it.
class ProgressLine {
public:
    void show(const QString& step, double done) {
        constexpr int intervalMs = 200;
        const std::scoped_lock lock(mutex_);
        if (!sinceLast_.isValid()) {
            sinceLast_.start();
        } else if (sinceLast_.hasExpired(intervalMs)) {
            sinceLast_.start();
            std::fprintf(stderr, "\r\033[K%s %3.0f %%\r", qUtf8Printable(step), done * 100);
        }
    }

private:
    std::mutex mutex_;
    QElapsedTimer sinceLast_;
};

void clearProgress() {
    if (errorsGoToTerminal()) {
        std::fputs("\033[K", stderr);
    }
}

} // namespace

void printEvent(const QString& name, const QJsonObject& fields) {
    if (reportsEvents()) {
        std::fputs(eventLine(name, fields).constData(), stdout);
        std::fflush(stdout);
    }
}

void printLines(const QStringList& lines) {
    if (reportsEvents()) {
        return printEvent("lines", {{"text", lines.join('\n')}});
    }
    clearProgress();
    writeLines(stdout, lines);
    std::fflush(stdout);
}

void printJson(const QJsonObject& json) {
    if (reportsEvents()) {
        return printEvent("result", json);
    }
    clearProgress();
    std::fputs(QJsonDocument(json).toJson().constData(), stdout);
}

void printNotes(const QStringList& lines) {
    clearProgress();
    writeLines(stderr, lines);
}

void printWarnings(const Warnings& warnings) {
    for (const Problem& warning : warnings) {
        printEvent("warning", problemJson(warning));
        printNotes({Tr::tr("warning: %1").arg(warning.text())});
    }
}

void printError(const Problem& problem) {
    printEvent("error", problemJson(problem));
    printNotes({Tr::tr("error: %1").arg(problem.text())});
}

QStringList alignedTable(const std::vector<QStringList>& rows, qsizetype textColumns) {
    std::vector<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column) {
            const qsizetype padding = widths[column] - row[column].size();
            line += "  " + (column >= textColumns ? QString(padding, ' ') + row[column]
                                                  : row[column] + QString(column + 1 < row.size() ? padding : 0, ' '));
        }
        lines.append(line);
    }
    return lines;
}

QJsonValue jsonNumber(double value) {
    return isMissing(value) ? QJsonValue() : QJsonValue(value);
}

Job consoleJob() {
    if (reportsEvents()) {
        return {{}, [](const QString& step, double done) { printEvent("progress", {{"step", step}, {"done", done}}); }};
    }
    if (!errorsGoToTerminal()) {
        return {};
    }
    return {{},
            [line = std::make_shared<ProgressLine>()](const QString& step, double done) { line->show(step, done); }};
}

void finishOutput() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw Error(Tr::tr("The output could not be written."), Tr::tr("Check that the disk has room."));
    }
}

} // namespace droll
