#include "core/experiments/experiment.h"

#include "core/formats/table.h"
#include "core/model/error.h"
#include "core/model/text.h"
#include "core/tasks/settings_files.h"

#include <QDir>
#include <QJsonDocument>

#include <algorithm>

namespace droll {

void Experiment::keepTables(const QStringList& names) {
    QStringList known;
    for (const Table& table : tables) {
        known.append(table.name);
    }
    for (const QString& name : names) {
        if (!known.contains(name)) {
            throw Error(Tr::tr("The experiment has no table “%1”.").arg(name),
                        Tr::tr("Choose one of %1.").arg(known.join(", ")));
        }
    }
    std::erase_if(tables, [&](const Table& table) { return !names.contains(table.name); });
}

QStringList Experiment::features() const {
    QStringList names;
    for (const Table& table : tables) {
        for (const Row& row : table.rows) {
            for (const Choice& part : row.parts) {
                for (const RunSettings& run : part) {
                    names += run.features;
                }
            }
        }
    }
    names.removeDuplicates();
    return names;
}

QStringList experimentPresets() {
    return QDir(":/experiments").entryList(QDir::Files, QDir::Name).replaceInStrings(".json", "");
}

QByteArray experimentPresetText(const QString& name) {
    if (!experimentPresets().contains(name)) {
        throw Error(Tr::tr("There is no preset “%1”.").arg(name),
                    Tr::tr("Choose one of %1.").arg(experimentPresets().join(", ")));
    }
    return readFileBytes(":/experiments/" + name + ".json");
}

Experiment experimentFrom(const QString& presetOrFile, const SettingGrid& overrides) {
    const QStringList presets = experimentPresets();
    const QJsonObject json =
        presets.contains(presetOrFile)
            ? QJsonDocument::fromJson(experimentPresetText(presetOrFile)).object()
            : readJsonFile(presetOrFile, presets,
                           Tr::tr("Correct it, or start from a preset: droll experiment passau-sfch --print."));
    return Experiment::fromJson(json, presetOrFile, overrides);
}

} // namespace droll
