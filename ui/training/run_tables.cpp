#include "ui/training/run_tables.h"

#include "core/model/scheme_words.h"
#include "ui/widgets/theme.h"

#include <set>

namespace droll {
namespace {

using RunCell = TableData::Cell;
using ComparedRuns = std::vector<const RunSet::Run*>;

QString stateText(const RunSet& runs, const RunSet::Run& run) {
    if (runs.isTraining(run)) {
        return Tr::tr("training: %1 of %2").arg(run.foldsDone).arg(run.foldJobs());
    }
    return run.result ? Tr::tr("finished") : Tr::tr("unfinished: %1 of %2").arg(run.foldsDone).arg(run.foldJobs());
}

void addSettingRows(TableData& table, const ComparedRuns& runs) {
    const auto add = [&](const QString& name, const std::function<QString(const RunSet::Run&)>& textOf) {
        std::vector<RunCell> row{{.text = name, .muted = true}};
        std::set<QString> texts;
        for (const RunSet::Run* run : runs) {
            const QString text = textOf(*run);
            texts.insert(text);
            row.push_back({.text = text.isEmpty() ? "–" : text, .toolTip = text});
        }
        if (texts.size() > 1 || (runs.size() == 1 && !texts.contains({}))) {
            table.rows.push_back(std::move(row));
        }
    };
    add(Tr::tr("Base model"), [](const RunSet::Run& run) { return run.settings.base; });
    add(Tr::tr("Features"), [](const RunSet::Run& run) { return run.settings.features.join(", "); });
    add(Tr::tr("Task"), [](const RunSet::Run& run) { return shownName(run.settings.task); });
    add(Tr::tr("Protocol"), [](const RunSet::Run& run) { return protocolText(run.settings.protocol); });
    for (const SettingInfo& setting : settingTable()) {
        add(setting.label, [&](const RunSet::Run& run) {
            const auto values = run.settings.values.find(setting.key);
            return values == run.settings.values.end() ? QString() : valuesText(setting, values->second);
        });
    }
    add(Tr::tr("Fingerprint"), [](const RunSet::Run& run) { return QString(run.fingerprint.left(8)); });
}

void addScoreRow(TableData& table, const ComparedRuns& runs, const QString& name,
                 const std::function<NamedScore(const RunScores&)>& scoreOf) {
    std::vector<RunCell> row{{name}};
    double best = missing;
    int scored = 0;
    for (const RunSet::Run* run : runs) {
        const NamedScore score = run->result ? scoreOf(run->result->scores()) : NamedScore();
        row.push_back(RunCell::coefficient(score.value));
        row.back().toolTip = score.reason;
        best = std::fmax(best, score.value);
        scored += isMissing(score.value) ? 0 : 1;
    }
    for (RunCell& cell : row) {
        if (scored > 1 && cell.number == best) {
            cell.background = withAlpha(Theme::current().good, 0.18);
        }
    }
    table.rows.push_back(std::move(row));
}

void addScoreRows(TableData& table, const ComparedRuns& runs) {
    addScoreRow(table, runs, Tr::tr("Mean %1").arg("AUC"), [](const RunScores& all) {
        return NamedScore{{}, all.mean};
    });
    addScoreRow(table, runs, Tr::tr("Pooled %1").arg("AUC"), [](const RunScores& all) {
        return NamedScore{{}, all.pooled};
    });
    std::set<QString, Bytewise> subjects;
    for (const RunSet::Run* run : runs) {
        if (run->result) {
            std::ranges::transform(run->result->scores().subjects, std::inserter(subjects, subjects.end()),
                                   &NamedScore::name);
        }
    }
    for (const QString& subject : subjects) {
        addScoreRow(table, runs, subject, [&](const RunScores& all) {
            const auto found = std::ranges::find(all.subjects, subject, &NamedScore::name);
            return found == all.subjects.end() ? NamedScore() : *found;
        });
    }
}

} // namespace

QString protocolText(const QString& protocol) {
    return protocol == "loso" ? Tr::tr("Leave one subject out") : Tr::tr("Train, devel and test");
}

QString valuesText(const SettingInfo& setting, const std::vector<double>& values) {
    QStringList words;
    for (const double value : values) {
        words.append(setting.text(value));
    }
    return words.join(", ");
}

TableData runsTable(const RunSet& runs) {
    TableData table{{Tr::tr("Run"), Tr::tr("Task"), Tr::tr("State"), Tr::tr("Mean %1").arg("AUC"),
                     Tr::tr("Pooled %1").arg("AUC"), Tr::tr("Begun")},
                    {}};
    for (const RunSet::Run& run : runs.runs()) {
        const RunScores scores = run.result ? run.result->scores() : RunScores();
        table.rows.push_back({{.text = run.name, .toolTip = run.name},
                              {shownName(run.settings.task)},
                              {.text = stateText(runs, run), .toolTip = Tr::tr("Each fold counts once for each seed.")},
                              RunCell::coefficient(scores.mean),
                              RunCell::coefficient(scores.pooled),
                              {.text = run.created.toLocalTime().toString("yyyy-MM-dd  HH:mm"), .muted = true}});
    }
    return table;
}

TableData runComparison(const ComparedRuns& runs) {
    TableData table{{QString()}, {}};
    table.rows.push_back({{.text = Tr::tr("Model"), .muted = true}});
    for (const RunSet::Run* run : runs) {
        table.columns.append(run->name);
        table.rows.front().push_back({run->settings.model});
    }
    if (runs.size() > 1) {
        addSettingRows(table, runs);
    }
    if (std::ranges::any_of(runs, [](const RunSet::Run* run) { return run->result.has_value(); })) {
        addScoreRows(table, runs);
    }
    if (runs.size() == 1) {
        addSettingRows(table, runs);
    }
    return table;
}

} // namespace droll
