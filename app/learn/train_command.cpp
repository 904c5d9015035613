#include "app/learn/train_command.h"

#include "app/commands/console.h"
#include "app/commands/invocation.h"
#include "app/learn/job_command.h"
#include "app/learn/train_output.h"
#include "core/runs/saved_model.h"
#include "core/runs/stored_run.h"
#include "core/tasks/output_file.h"

#include <QDir>

namespace droll {
namespace {

/// On the command line, settings that cannot be are wrong usage.
template <class Action>
void asTrainUsage(Action action) {
    try {
        action();
    } catch (const Error& error) {
        throw UsageError(error.problem().text());
    }
}

void declareSettingFlags(Flags& flags, RunSettings& settings) {
    QString help = "One of:";
    for (const ModelInfo& model : modelCatalogue()) {
        help += QString("\n  %1: %2").arg(model.name, model.description);
    }
    flags.value("--model NAME", help, [&](const QString& word) { settings.model = word.toLower(); });
    flags.require();
    flags.value("--features A[,B...]", "Feature sets; audio, text and video in that order for a model of three",
                [&](const QString& word) {
                    settings.features = word.split(',');
                    std::ranges::transform(settings.features, settings.features.begin(), canonicalName);
                });
    flags.require();
    const auto choose = [&](const QString& flag, const QStringList& names, QString& target, const QString& what) {
        flags.choice(flag, names, what, [names, &target](int index) { target = names[index]; });
    };
    choose("--task", learningTasks(), settings.task, "What is predicted (default: humor, or a package's traits)");
    choose("--protocol", {"loso", "partition"}, settings.protocol,
           "Leave one subject out, or train, devel and test (default: loso; partition for perception)");
    choose("--base", {"gru", "muse-gru", "svm"}, settings.base, "What late fusion trains on each feature set");
    for (const SettingInfo& setting : settingTable()) {
        const QString value = setting.choices.isEmpty() ? "N" : setting.choices.join('|');
        flags.value(QString("--%1 %2%3").arg(setting.key, value, setting.searchable ? "[,...]" : ""), setting.help,
                    [setting, &settings](const QString& word) {
                        asTrainUsage([&] { settings.values[setting.key] = setting.parse(word); });
                    });
    }
}

class TrainInvocation {
public:
    explicit TrainInvocation(Flags& flags) {
        flags.text("SOURCE", request_.source, "A study, or the folder of a MuSe or Passau-SFCH package");
        declareSettingFlags(flags, request_.settings);
        flags.text("--name NAME", request_.name, "The run's name, under which a study stores its predictions");
        flags.text("-o,--output DIR", request_.runsFolder,
                   "Write predictions.csv and keep the run here (default: the run is kept in SOURCE's NAME.runs)");
        flags.text("--save FILE", savePath_, "Also train on all subjects, and save that model");
        flags.text("--snapshot NAME", request_.snapshot, "Take the labels from this snapshot of the study");
        flags.flag("--confirm-subjects", request_.groupingConfirmed, "Take the guessed subjects as right");
        flags.flag("--fresh", request_.fresh, "Train every fold again instead of resuming");
        flags.flag("--no-cache", noCache_, "Neither use nor keep a package's parsed features");
        declareTrainingFlags(flags, options_);
        slurm_.emplace(flags);
        flags.flag("--json", json_, "Print JSON");
        options_.onEpoch = [](const EpochReport& report) { printEvent(epochEvent, report.toJson()); };
        options_.onJobDone = [](std::size_t job) { printEvent(jobDoneEvent, {{"job", static_cast<qint64>(job)}}); };
    }

    void run(const Job& job) {
        request_.useCache = !noCache_;
        refuseEarly();
        std::optional<SlurmSweep> sweep = slurm_->sweep(options_);
        const Dataset dataset = loadDataset(request_.data(), job);
        printWarnings(dataset.warnings);
        TrainingRun run = planRun(request_, dataset);
        printEvent(runPlannedEvent, {{"folder", run.folder}});
        if (const std::size_t done = run.foldJobs() - run.pendingJobs().size(); done > 0) {
            printNotes({Tr::tr("Resuming the run “%1”. Finished before: %2 of %3.")
                            .arg(run.name, QString::number(done), QString::number(run.foldJobs()))});
        }
        const std::vector<std::size_t> pending = run.pendingJobs(!savePath_.isEmpty());
        if (sweep) {
            sweep->add(run, dataset, pending);
            sweep->wait(job);
        } else {
            runJobs(run, dataset, pending, options_, job);
        }
        const GatheredRun gathered = gatherRun(run, dataset);
        deliver(run, dataset, gathered);
        printWarnings(gathered.result.warnings);
        if (json_) {
            printJson(trainingJson(run, gathered.result));
        } else {
            printLines(trainingLines(run, gathered.result));
        }
    }

private:
    /// What would fail after hours fails now.
    void refuseEarly() {
        const Dataset::Layout layout = layoutOf(request_.source);
        if (request_.settings.task.isEmpty() && layout == Dataset::Layout::MusePerception) {
            request_.settings.task = "perception";
        }
        asTrainUsage([&] { std::ignore = request_.settings.resolved(); });
        if (!savePath_.isEmpty()) {
            requireOutsidePackage(savePath_, request_.source);
            const OutputFile writable(savePath_);
        }
    }

    void deliver(TrainingRun& run, const Dataset& dataset, const GatheredRun& gathered) const {
        printNotes({Tr::tr("The run is kept in %1.").arg(QDir::toNativeSeparators(run.folder))});
        QStringList written;
        if (!request_.runsFolder.isEmpty()) {
            written = writeRunFiles(request_.runsFolder, run, dataset, gathered);
        }
        if (!savePath_.isEmpty()) {
            writeSavedModel(savePath_, savedModelOf(run, dataset));
            written.append(savePath_);
        }
        for (const QString& path : written) {
            printNotes({Tr::tr("Wrote %1.").arg(QDir::toNativeSeparators(path))});
        }
        if (dataset.layout != Dataset::Layout::Study) {
            return;
        }
        if (QFileInfo(run.data.source).isWritable()) {
            printNotes({storeInStudy(run, dataset, gathered, !canonicalName(request_.name).isEmpty())});
        } else {
            printWarnings(
                {{Tr::tr("The study is read-only, so the predictions were not stored in it."),
                  Tr::tr("Make it writable and repeat the command, which trains nothing again."), run.data.source}});
        }
    }

    RunRequest request_;
    TrainingOptions options_;
    std::optional<SlurmFlags> slurm_;
    QString savePath_;
    bool noCache_ = false;
    bool json_ = false;
};

} // namespace

void declareTrainingFlags(Flags& flags, TrainingOptions& options) {
    flags.number("--threads N", 1, 1024, "How many folds train side by side (default: one per core)",
                 [&](double threads) { options.threads = static_cast<int>(threads); });
    flags.text("--device cpu|cuda", options.device, "Where networks are trained (default: cpu)");
}

Command trainCommand() {
    return {"train", "Train a model, and score it on held-out subjects", declareInvocation<TrainInvocation>};
}

} // namespace droll
