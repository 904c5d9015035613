#include "core/experiments/experiment.h"

#include "core/experiments/placed_errors.h"
#include "core/model/json_fields.h"
#include "core/model/text.h"
#include "core/runs/variants.h"

#include <QJsonArray>

#include <algorithm>

namespace droll {
namespace {

using Row = Experiment::Row;
using Table = Experiment::Table;

/// Moves these fields out of `json`.
QJsonObject takeFields(QJsonObject& json, const QStringList& keys) {
    QJsonObject taken;
    for (const QString& key : keys) {
        if (json.contains(key)) {
            taken[key] = json.take(key);
        }
    }
    return taken;
}

QStringList nameList(const QJsonValue& value, const QString& key) {
    QStringList names;
    for (const auto& element : value.isArray() ? value.toArray() : QJsonArray{value}) {
        names.append(element.toString());
    }
    if (names.isEmpty() || names.contains("")) {
        throw Error(Tr::tr("“%1” must be a name or a list of names.").arg(key),
                    Tr::tr("Write names in double quotes, and a list in square brackets."));
    }
    return names;
}

/// The settings that the runs of one table share.
struct SharedSettings {
    QJsonObject defaults;
    SettingGrid overrides;

    [[nodiscard]] SharedSettings with(const QJsonObject& own) const {
        placedAt("defaults", [&] { return RunSettings::fromJson(own); });
        return {joinedWith(own), overrides};
    }

    /// A default that the model has no use for is left out, so that one list serves different models.
    [[nodiscard]] RunSettings run(const QJsonObject& own) const {
        RunSettings settings = RunSettings::fromJson(joinedWith(own));
        if (settings.model.isEmpty()) {
            throw Error(Tr::tr("The run names no model."), Tr::tr("Give “model” here or in the defaults."));
        }
        if (settings.model != "late-fusion" && !own.contains("base")) {
            settings.base.clear();
        }
        const SettingGrid has = settings.defaults();
        std::erase_if(settings.values,
                      [&](const auto& entry) { return !has.contains(entry.first) && !own.contains(entry.first); });
        for (const auto& [key, values] : overrides) {
            if (has.contains(key)) {
                settings.values[key] = values;
            }
        }
        std::ignore = settings.resolved();
        return settings;
    }

private:
    [[nodiscard]] QJsonObject joinedWith(const QJsonObject& own) const {
        QJsonObject joined = defaults;
        for (auto field = own.begin(); field != own.end(); ++field) {
            joined[field.key()] = field.value();
        }
        return joined;
    }
};

Experiment::Choice runsNamed(const QString& name, const std::vector<Row>& above) {
    Experiment::Choice runs;
    for (const Row& row : above) {
        if (!row.fuses() && (row.group == name || row.name == name)) {
            runs.push_back(row.parts[0][0]);
        }
    }
    if (runs.empty()) {
        throw Error(Tr::tr("No run and no group of runs above it in this table is named “%1”.").arg(name),
                    Tr::tr("List the runs first, then their fusion."));
    }
    return runs;
}

void requireFusable(const RunSettings& run, const RunSettings& first) {
    if (run.model == "late-fusion" || !hmfVoters(run).empty()) {
        throw Error(Tr::tr("The model %1 is a fusion of models already.").arg(run.model),
                    Tr::tr("Fuse runs of single models."));
    }
    if (run.task != first.task || run.protocol != first.protocol || run.value("seeds") != first.value("seeds") ||
        run.value("first-seed") != first.value("first-seed")) {
        throw Error(Tr::tr("The runs of a fusion differ in their task, protocol or seeds."),
                    Tr::tr("Give these in the table's defaults."));
    }
}

void readFusion(Row& row, const QJsonValue& fuse, const SharedSettings& shared, const std::vector<Row>& above) {
    QStringList names;
    for (const auto& part : fuse.toArray()) {
        row.parts.push_back(part.isObject() ? Experiment::Choice{shared.run(part.toObject())}
                                            : runsNamed(nameList(part, "fuse").join(','), above));
        names.append(part.toString(row.parts.back()[0].features.join('+')));
        for (const RunSettings& run : row.parts.back()) {
            requireFusable(run.resolved(), row.parts[0][0].resolved());
        }
    }
    const int most = modelInfo("late-fusion").mostModalities;
    if (!row.fuses() || std::ssize(row.parts) > most) {
        throw Error(Tr::tr("“fuse” must be a list of 2 to %1 parts.").arg(most),
                    Tr::tr("A part is the name of a run or a group, or the settings of a run."));
    }
    row.name = row.name.isEmpty() ? names.join(" + ") : row.name;
}

void readSingleRun(Row& row, const RunSettings& settings) {
    row.parts = {{settings}};
    QStringList variants;
    for (const ModelVariant& variant : variantsOf(settings.resolved())) {
        variants.append(variant.name);
    }
    if (!row.variant.isEmpty() && !variants.contains(row.variant)) {
        throw Error(Tr::tr("The run has no variant “%1”.").arg(row.variant),
                    Tr::tr("Choose one of %1.").arg(variants.join("; ")));
    }
    if (row.name.isEmpty()) {
        row.name = row.variant.isEmpty() ? settings.model + ' ' + settings.features.join('+') : row.variant;
    }
}

Row readRow(QJsonObject json, const SharedSettings& shared, const std::vector<Row>& above) {
    Row row;
    const QJsonValue fuse = json.take("fuse");
    const bool fuses = !fuse.isUndefined();
    JsonFields fields(fuses ? json : takeFields(json, {"name", "group", "variant"}));
    fields.read("name", row.name);
    fields.read("group", row.group);
    if (fuses) {
        fields.finish();
        readFusion(row, fuse, shared, above);
    } else {
        fields.read("variant", row.variant);
        readSingleRun(row, shared.run(json));
    }
    if (std::ranges::find(above, row.fullName(), &Row::fullName) != above.end()) {
        throw Error(Tr::tr("Two runs of the table are named “%1”.").arg(row.fullName()),
                    Tr::tr("Give each a “name” of its own."));
    }
    return row;
}

std::vector<Row> rowsOfTables(const QStringList& names, const std::vector<Table>& above) {
    std::vector<Row> rows;
    for (const QString& name : names) {
        const auto table = std::ranges::find(above, name, &Table::name);
        if (table == above.end()) {
            throw Error(Tr::tr("No table above this one is named “%1”.").arg(name),
                        Tr::tr("List the tables with runs first."));
        }
        rows.insert(rows.end(), table->rows.begin(), table->rows.end());
    }
    return rows;
}

void keepGroups(Table& table, const QStringList& groups) {
    for (const QString& group : groups) {
        if (std::ranges::find(table.rows, group, &Row::group) == table.rows.end()) {
            throw Error(Tr::tr("No run of the table is in the group “%1”.").arg(group), Tr::tr("Check the spelling."));
        }
    }
    std::erase_if(table.rows, [&](const Row& row) { return !groups.contains(row.group); });
}

void requireSuitableLayout(const Table& table) {
    using enum Table::Layout;
    for (const Row& row : table.rows) {
        const RunSettings run = row.parts[0][0].resolved();
        if ((table.layout == Partitions && run.protocol != "partition") ||
            (table.layout == Traits && (run.task != "perception" || run.protocol != "partition")) ||
            (table.layout == Subjects && run.task == "perception")) {
            throw Error(Tr::tr("The table's layout does not suit the run “%1”.").arg(row.fullName()),
                        Tr::tr("“partitions” needs the partition protocol, “traits” that and the task perception, and "
                               "“subjects” another task."));
        }
    }
}

Table readTable(QJsonObject json, const SharedSettings& outer, const std::vector<Table>& above, const QString& place) {
    const QJsonObject lists = takeFields(json, {"of", "groups"});
    JsonFields fields(json);
    Table table{above.empty() ? "results" : "results-" + QString::number(above.size() + 1), {}};
    fields.read("name", table.name);
    table.title = table.name;
    fields.read("title", table.title);
    fields.readChoice("layout", table.layout, {"auto", "summary", "partitions", "subjects", "traits"});
    fields.read("best-of-groups", table.bestOfGroups);
    const SharedSettings shared = outer.with(fields.object("defaults"));
    const std::vector<QJsonObject> runs = fields.objects("runs");
    fields.finish();
    if (table.name.isEmpty() || std::ranges::any_of(above, [&](const Table& other) {
            return other.name.compare(table.name, Qt::CaseInsensitive) == 0;
        })) {
        throw Error(Tr::tr("The table's name is empty, or another table has it."),
                    Tr::tr("Give each a “name” of its own."));
    }
    if (lists.contains("of")) {
        table.rows = rowsOfTables(nameList(lists["of"], "of"), above);
    }
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const QString run = Tr::tr("run %1").arg(index + 1);
        Row row = placedAt(run, [&] { return readRow(runs[index], shared, table.rows); });
        row.table = table.name;
        row.place = place + ", " + run;
        table.rows.push_back(std::move(row));
    }
    if (lists.contains("groups")) {
        keepGroups(table, nameList(lists["groups"], "groups"));
    }
    if (table.rows.empty()) {
        throw Error(Tr::tr("There are no runs."), Tr::tr("List them under “runs”."));
    }
    requireSuitableLayout(table);
    return table;
}

} // namespace

Experiment Experiment::fromJson(const QJsonObject& json, const QString& file, const SettingGrid& overrides) {
    return placedAt(file, [&] {
        Experiment experiment;
        QJsonObject rest = json;
        const QJsonObject aliases = JsonFields(takeFields(rest, {"aliases"})).object("aliases");
        for (const QString& name : aliases.keys()) {
            experiment.aliases[name] = placedAt("aliases", [&] { return nameList(aliases[name], name); });
        }
        if (!rest.contains("tables")) {
            experiment.tables.push_back(readTable(rest, {{}, overrides}, {}, file));
            return experiment;
        }
        JsonFields fields(rest);
        const SharedSettings shared = SharedSettings{{}, overrides}.with(fields.object("defaults"));
        const std::vector<QJsonObject> tables = fields.objects("tables");
        fields.finish();
        for (const QJsonObject& table : tables) {
            const QString place = Tr::tr("table %1").arg(experiment.tables.size() + 1);
            experiment.tables.push_back(
                placedAt(place, [&] { return readTable(table, shared, experiment.tables, file + ", " + place); }));
        }
        if (tables.empty()) {
            throw Error(Tr::tr("There are no runs."), Tr::tr("List them under “runs”."));
        }
        return experiment;
    });
}

} // namespace droll
