#include "app/commands/console.h"
#include "app/commands/invocation.h"
#include "app/learn/commands.h"
#include "app/learn/job_command.h"
#include "app/learn/train_command.h"
#include "core/experiments/paper_table.h"
#include "core/formats/file_names.h"
#include "core/tasks/whole_file.h"

#include <QDir>

#include <array>

namespace droll {
namespace {

QByteArray paperTableText(const PaperTable& table) {
    std::vector<QStringList> rows{{""}, {table.rowTitle}};
    QString section;
    for (const PaperTable::Column& column : table.columns) {
        rows[0].append(std::exchange(section, column.section) == column.section ? QString() : column.section);
        rows[1].append(column.title);
    }
    if (!table.hasSections()) {
        rows.erase(rows.begin());
    }
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        const PaperTable::Row& row = table.rows[index];
        if (table.startsGroup(index)) {
            rows.push_back({row.group});
        }
        rows.push_back({row.group.isEmpty() ? row.name : "  " + row.name});
        for (const PaperTable::Cell& cell : row.cells) {
            rows.back().append(cell.text);
        }
    }
    return (QStringList{table.title} + alignedTable(rows) + QStringList{table.legend} + table.footnotes() << "")
        .join('\n')
        .toUtf8();
}

std::pair<QString, QString> assignment(const QString& word) {
    if (!word.contains('=')) {
        throw UsageError(Tr::tr("“%1” has no equals sign between a name and its value.").arg(word));
    }
    return {canonicalName(word.section('=', 0, 0)), canonicalName(word.section('=', 1))};
}

class ExperimentInvocation {
public:
    explicit ExperimentInvocation(Flags& flags) {
        flags.text("EXPERIMENT", name_, "A JSON file, or a preset: " + experimentPresets().join(", "));
        flags.text("[SOURCE]", request_.runs.source, "A study, or the folder of a MuSe or Passau-SFCH package");
        flags.text("-o,--output DIR", folder_, "Keep the runs here, and write the tables and predictions");
        flags.choice("--format", {"text", "csv", "latex"}, "How the tables are printed; DIR gets all three",
                     [this](int index) { format_ = index; });
        flags.texts("--table NAME", tables_, "Only this table and its runs; may be repeated");
        flags.texts("--feature NAME=SET", features_, "Take the feature set SET where the experiment says NAME");
        flags.texts("--set KEY=VALUE", settings_, "Change a setting in all runs that have it, as in seeds=1");
        flags.text("--snapshot NAME", request_.runs.snapshot, "Take the labels from this snapshot of the study");
        flags.flag("--confirm-subjects", request_.runs.groupingConfirmed, "Take the guessed subjects as right");
        flags.flag("--dry-run", dryRun_, "Check everything and list the runs, but train nothing");
        flags.flag("--print", print_, "Print the preset, as a start for a file of your own");
        declareTrainingFlags(flags, options_);
        slurm_.emplace(flags);
    }

    void run(const Job& job) {
        if (print_) {
            return printLines({QString::fromUtf8(experimentPresetText(name_)).trimmed()});
        }
        if (request_.runs.source.isEmpty() || folder_.isEmpty()) {
            throw UsageError(Tr::tr("Name the data as SOURCE, and a folder for the results with -o."));
        }
        const Experiment experiment = chosenExperiment();
        std::optional<SlurmSweep> sweep = slurm_->sweep(options_);
        request_.runs.runsFolder = QDir(folder_).filePath("runs");
        const ExperimentPlan plan = planExperiment(experiment, request_, job);
        printWarnings(plan.warnings);
        for (std::size_t index = 0; index < plan.runs.size(); ++index) {
            const TrainingRun& run = plan.runs[index];
            const std::vector<std::size_t> pending = run.pendingJobs();
            (dryRun_ ? printLines : printNotes)(
                {Tr::tr("Run %1 of %2: %3, %4. Jobs to do: %5 of %6.")
                     .arg(QString::number(index + 1), QString::number(plan.runs.size()), run.name, run.settings.task,
                          QString::number(pending.size()), QString::number(run.foldJobs()))});
            if (dryRun_ || pending.empty()) {
                continue;
            }
            if (sweep) {
                sweep->add(run, plan.datasetOf(index, job), pending);
            } else {
                runJobs(run, plan.datasetOf(index, job), pending, options_, job);
            }
        }
        if (!dryRun_) {
            if (sweep) {
                sweep->wait(job);
            }
            const QString predictions = QDir(folder_).filePath("predictions");
            deliver(paperTables(experiment, gatherExperiment(experiment, plan, predictions, job)));
        }
    }

private:
    Experiment chosenExperiment() {
        SettingGrid overrides;
        for (const QString& word : settings_) {
            const auto [key, typed] = assignment(word);
            overrides[key] = settingInfo(key).parse(typed);
        }
        for (const QString& word : features_) {
            const auto [name, set] = assignment(word);
            request_.features[name] = set;
        }
        Experiment experiment = experimentFrom(name_, overrides);
        if (!tables_.isEmpty()) {
            experiment.keepTables(tables_);
        }
        return experiment;
    }

    void deliver(std::vector<PaperTable> tables) const {
        const std::array suffixes{".txt", ".csv", ".tex"};
        const QFileInfo source(request_.runs.data().source);
        QStringList printed;
        for (PaperTable& table : tables) {
            table.legend += ' ' + Tr::tr("Computed by Droll from %1.").arg(source.fileName());
            if (!settings_.isEmpty()) {
                table.notes.append(Tr::tr("Changed settings: %1.").arg(settings_.join("; ")));
            }
            const std::array forms{paperTableText(table), table.csv(), table.latex().toUtf8()};
            for (std::size_t format = 0; format < forms.size(); ++format) {
                writeWholeFile(QDir(folder_).filePath("tables/" + safeFileName(table.name) + suffixes[format]),
                               forms[format]);
            }
            printed.append(QString::fromUtf8(forms[format_]));
        }
        printLines({printed.join('\n').chopped(1)});
        printNotes({Tr::tr("The tables and predictions are in %1.").arg(QDir::toNativeSeparators(folder_))});
    }

    QString name_;
    QString folder_;
    QStringList tables_;
    QStringList features_;
    QStringList settings_;
    ExperimentRequest request_;
    TrainingOptions options_;
    std::optional<SlurmFlags> slurm_; ///< Made last, so that its flags are listed last.
    int format_ = 0;
    bool dryRun_ = false;
    bool print_ = false;
};

} // namespace

Command experimentCommand() {
    return {"experiment", "Train a list of runs, and lay out their tables", declareInvocation<ExperimentInvocation>};
}

} // namespace droll
