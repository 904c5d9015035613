#include "app/learn/job_command.h"

#include "app/commands/console.h"
#include "app/learn/train_command.h"
#include "core/model/version.h"

#include <QCoreApplication>
#include <QProcess>
#include <QRegularExpression>

namespace droll {
namespace {

struct JobArguments {
    QString folder;
    std::size_t number = 0;
    TrainingOptions options;
};

void runOneJob(const JobArguments& given, const Job& job) {
    const TrainingRun run = readRun(given.folder);
    if (run.isDone(given.number)) {
        return;
    }
    const std::optional<Dataset> frozen = run.version == version() ? frozenDataOf(run) : std::nullopt;
    runJobs(run, frozen ? *frozen : loadDatasetOf(run, job), {given.number}, given.options, job);
}

Command::Run declareJob(Flags& flags) {
    auto given = std::make_shared<JobArguments>();
    flags.text("RUN", given->folder, "A run's folder");
    flags.number("NUMBER", 0, 1e9, "Which of the jobs in its run.json, from 0",
                 [given](double number) { given->number = static_cast<std::size_t>(number); });
    declareTrainingFlags(flags, given->options);
    given->options.onEpoch = [](const EpochReport& report) {
        printNotes({Tr::tr("Fold %1, seed %2, epoch %3: loss %4, validation %5")
                        .arg(report.fold, QString::number(report.seed), QString::number(report.epoch),
                             coefficientText(report.loss), coefficientText(report.validation))});
    };
    return [given](const Job& job) { runOneJob(*given, job); };
}

} // namespace

Command jobCommand() {
    return {"job", "Train one fold and seed of a run, as a Slurm job does", declareJob};
}

SlurmFlags::SlurmFlags(Flags& flags) {
    flags.flag("--slurm", wanted_, "Submit the folds and seeds to Slurm, and wait for them");
    flags.texts("--sbatch OPTIONS", sbatch_, "For sbatch, as in --sbatch='--partition=gpu --time=2:00:00 --mem=8G'");
    flags.number("--most-jobs N", 1, 1e6, "How many Slurm jobs may run at once (default: any number)",
                 [this](double most) { mostAtOnce_ = static_cast<int>(most); });
}

std::optional<SlurmSweep> SlurmFlags::sweep(const TrainingOptions& training) const {
    if (!wanted_) {
        if (!sbatch_.isEmpty() || mostAtOnce_ > 0) {
            throw UsageError("--sbatch and --most-jobs need --slurm");
        }
        requireDevice(training.device);
        return std::nullopt;
    }
    static const QRegularExpression reserved(
        "^(-[aDeJMoW]|--(array|chdir|clusters?|error|job-name|output|test-only|wait|wrap)(=|$))");
    const QStringList words = QProcess::splitCommand(sbatch_.join(' '));
    if (const QStringList refused = words.filter(reserved); !refused.isEmpty()) {
        throw UsageError(QString("--sbatch: Droll cannot follow its jobs with %1. To limit an array, use --most-jobs.")
                             .arg(refused.first()));
    }
    return SlurmSweep({QCoreApplication::applicationFilePath(), words, mostAtOnce_, training.threads, training.device,
                       [](const QString& line) { printNotes({line}); }});
}

} // namespace droll
