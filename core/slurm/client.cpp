#include "core/slurm/client.h"

#include "core/model/text.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>

namespace droll {
namespace {

QString slurmProgram(const QString& name) {
    const QString path = QStandardPaths::findExecutable(name);
    if (path.isEmpty()) {
        throw Error(Tr::tr("Slurm's program %1 was not found.").arg(name),
                    Tr::tr("Run this on the cluster's login node, with Slurm on the PATH, or leave --slurm out."));
    }
    return path;
}

/// Returns the output. `cause` has a place for what the program says if it fails.
QString askSlurm(const QString& name, const QStringList& arguments, const QString& cause, const QString& remedy) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& key : environment.keys()) {
        // These would hide tasks, or keep sbatch from returning.
        if (key.startsWith("SQUEUE_") || key == "SBATCH_WAIT") {
            environment.remove(key);
        }
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(slurmProgram(name), arguments);
    constexpr int patienceMs = 300'000;
    const bool finished = process.waitForFinished(patienceMs);
    if (!finished || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        const QString said = QString::fromUtf8(process.readAllStandardError()).simplified();
        throw Error(cause.arg(said.isEmpty() ? process.errorString() : said), remedy);
    }
    return QString::fromUtf8(process.readAllStandardOutput());
}

QString querySlurm(const QString& name, const QStringList& arguments) {
    return askSlurm(name, arguments, Tr::tr("Slurm does not answer (%1)."),
                    Tr::tr("Repeat the command when the cluster is back. Queued jobs stay queued."));
}

} // namespace

bool SlurmTask::hasEnded() const {
    return QStringList{"BOOT_FAIL", "CANCELLED",     "COMPLETED", "DEADLINE", "FAILED",
                       "NODE_FAIL", "OUT_OF_MEMORY", "PREEMPTED", "TIMEOUT"}
        .contains(state);
}

void requireSlurm() {
    for (const char* name : {"sbatch", "squeue", "scontrol"}) {
        std::ignore = slurmProgram(name);
    }
}

std::size_t slurmArraySize() {
    static const QRegularExpression limit(R"((?:MaxArraySize\s*=\s*|max_array_tasks=)(\d+))");
    std::size_t size = 0;
    for (const QRegularExpressionMatch& match : limit.globalMatch(querySlurm("scontrol", {"show", "config"}))) {
        const std::size_t stated = match.captured(1).toULongLong();
        size = size == 0 ? stated : std::min(size, stated);
    }
    if (size == 0) {
        throw Error(Tr::tr("This cluster allows no job arrays."), Tr::tr("Ask for a MaxArraySize above 0."));
    }
    return size;
}

std::vector<SlurmTask> slurmTasks() {
    const QString table =
        querySlurm("squeue", {"--me", "--all", "--array", "--states=all", "--noheader", "--format=%F|%K|%T|%j|%r"});
    std::vector<SlurmTask> tasks;
    for (const QString& line : table.split('\n')) {
        const QStringList cells = line.split('|');
        bool isTask = false;
        if (const std::size_t index = cells.value(1).toULongLong(&isTask); isTask) {
            tasks.push_back({cells[0], index, cells.value(3), cells.value(2), cells.value(4)});
        }
    }
    return tasks;
}

QString submitToSlurm(const QStringList& arguments) {
    static const QRegularExpression jobId(R"(^(\d+)(;.*)?$)", QRegularExpression::MultilineOption);
    const QString cause = Tr::tr("Slurm refused the jobs (%1).");
    const QString remedy = Tr::tr("Check the options of --sbatch and your limits, then repeat the command.");
    const QString answer = askSlurm("sbatch", QStringList{"--parsable"} + arguments, cause, remedy);
    const QRegularExpressionMatch id = jobId.match(answer);
    if (!id.hasMatch()) {
        throw Error(cause.arg(answer.simplified()), remedy);
    }
    return id.captured(1);
}

QString slurmIndexList(const std::vector<std::size_t>& indices) {
    QStringList parts;
    for (std::size_t first = 0, last = 0; first < indices.size(); first = ++last) {
        while (last + 1 < indices.size() && indices[last + 1] == indices[last] + 1) {
            ++last;
        }
        parts.append(QString::number(indices[first]) +
                     (last > first ? '-' + QString::number(indices[last]) : QString()));
    }
    return parts.join(',');
}

} // namespace droll
