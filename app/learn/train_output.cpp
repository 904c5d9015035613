#include "app/learn/train_output.h"

#include "app/commands/table_lines.h"

namespace droll {
namespace {

/// How often the search chose each point of the grid.
ResultTable searchChoicesTable(const RunResult& result) {
    std::map<std::pair<QString, SettingValues>, int> counts;
    for (const SearchChoice& choice : result.choices) {
        ++counts[{choice.member, choice.settings}];
    }
    ResultTable table{Tr::tr("Chosen by the search"), {Tr::tr("Settings"), Tr::tr("Times")}};
    for (const auto& [chosen, count] : counts) {
        QStringList words;
        for (const auto& [key, value] : chosen.second) {
            words.append(key + ' ' + settingInfo(key).text(value));
        }
        table.rows.push_back({{chosen.first + ": " + words.join(", ")}, ResultTable::Cell::decimal(count, 0)});
    }
    return table;
}

} // namespace

QJsonObject trainingJson(const TrainingRun& run, const RunResult& result) {
    QJsonObject json = result.toJson();
    json["name"] = run.name;
    json["folder"] = run.folder;
    json["settings"] = run.settings.toJson();
    json["fingerprint"] = QString::fromLatin1(run.fingerprint);
    return json;
}

QStringList trainingLines(const TrainingRun& run, const RunResult& result) {
    QStringList coverage;
    for (const QString& feature : run.settings.features) {
        coverage.append(feature + ' ' + percentText(result.coverage.at(feature)));
    }
    QStringList lines{Tr::tr("Run “%1”. Task: %2. Protocol: %3. Seeds: %4. Parameters: %5.")
                          .arg(run.name, run.settings.task, run.settings.protocol,
                               QString::number(run.settings.value("seeds")), QString::number(result.parameters)),
                      Tr::tr("Frames that have features: %1.").arg(coverage.join(", "))};
    if (result.simulated) {
        lines.append(Tr::tr("The data are simulated."));
    }
    std::vector<ResultTable> tables = resultTables(result);
    tables.push_back(searchChoicesTable(result));
    for (const ResultTable& table : tables) {
        if (!table.rows.empty()) {
            constexpr qsizetype mostColumns = 7;
            lines += tableLines(table, mostColumns);
        }
    }
    return lines;
}

} // namespace droll
