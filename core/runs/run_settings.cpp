#include "core/runs/run_settings.h"

#include "core/model/error.h"
#include "core/model/json_fields.h"
#include "core/model/text.h"

#include <QJsonArray>

#include <cmath>

namespace droll {
namespace {

constexpr double mostCandidates = 256;

QString taskOrHumor(const RunSettings& settings) {
    return settings.task.isEmpty() ? "humor" : settings.task;
}

/// The model whose settings apply: for late fusion its base.
QString trainedModel(const RunSettings& settings) {
    if (settings.model != "late-fusion") {
        return settings.model;
    }
    if (!settings.base.isEmpty()) {
        return settings.base;
    }
    const QString task = taskOrHumor(settings);
    if (task == "perception") {
        return "muse-gru";
    }
    return task == "humor" ? "gru" : "svm";
}

void requireOneOf(const QString& key, const QString& word, const QStringList& words) {
    if (!words.contains(word)) {
        throw Error(Tr::tr("“%1” is no value for the setting %2.").arg(word, key),
                    Tr::tr("Choose one of %1.").arg(words.join(", ")));
    }
}

void requireModalities(const ModelInfo& model, QStringList features) {
    if (features.size() < model.fewestModalities || features.size() > model.mostModalities) {
        const QString wanted =
            model.fewestModalities == 3
                ? Tr::tr("Name three: audio, text and video, in that order.")
                : Tr::tr("Name from %1 to %2.").arg(model.fewestModalities).arg(model.mostModalities);
        throw Error(Tr::tr("The model %1 cannot use this number of feature sets: %2.")
                        .arg(model.name, QString::number(features.size())),
                    model.mostModalities == 1 ? Tr::tr("Name one, or choose late-fusion for several.") : wanted);
    }
    if (features.contains("") || features.removeDuplicates() > 0) {
        throw Error(Tr::tr("A feature set is named twice, or its name is empty."), Tr::tr("Name each set once."));
    }
}

void requireWorkableGrid(const RunSettings& settings) {
    double points = 1;
    for (const auto& [key, tried] : settings.values) {
        points *= static_cast<double>(tried.size());
    }
    if (points > mostCandidates) {
        throw Error(Tr::tr("The grid has %1 points, and %2 is the most.").arg(points).arg(mostCandidates),
                    Tr::tr("Give fewer values."));
    }
    // HMF-MD attends over the features themselves, so there the heads have nothing to do with this width.
    if (settings.values.contains("heads") && settings.model != "hmf-md") {
        for (const SettingValues& point : settings.candidates()) {
            if (std::fmod(point.at("hidden"), point.at("heads")) != 0) {
                throw Error(Tr::tr("A width of %1 cannot be divided among %2 attention heads.")
                                .arg(point.at("hidden"))
                                .arg(point.at("heads")),
                            Tr::tr("Make the width a multiple of the heads."));
            }
        }
    }
}

QString typedValues(const SettingInfo& setting, const std::vector<double>& values) {
    QStringList words;
    for (const double value : values) {
        words.append(setting.text(value));
    }
    return words.join(',');
}

QString typedJson(const QJsonValue& value) {
    if (value.isArray()) {
        QStringList words;
        for (const auto& element : value.toArray()) {
            words.append(typedJson(element));
        }
        return words.join(',');
    }
    if (value.isBool()) {
        return value.toBool() ? "yes" : "no";
    }
    return value.toVariant().toString();
}

QJsonValue settingJson(const SettingInfo& setting, double value) {
    return setting.kind == SettingInfo::Kind::Choice ? QJsonValue(setting.text(value)) : QJsonValue(value);
}

} // namespace

SettingGrid RunSettings::defaults() const {
    const QString trained = trainedModel(*this);
    SettingGrid grid = modelInfo(trained).defaults;
    if (task == "perception") {
        grid.erase("weighted");
        if (trained == "muse-gru") {
            grid["hidden"] = {256};
            grid["dropout"] = {0.4};
            grid["patience"] = {10};
        }
    }
    return grid;
}

RunSettings RunSettings::resolved() const {
    RunSettings full = *this;
    full.task = taskOrHumor(*this);
    requireOneOf("task", full.task, learningTasks());
    if (protocol.isEmpty()) {
        full.protocol = full.task == "perception" ? "partition" : "loso";
    }
    requireOneOf("protocol", full.protocol, {"loso", "partition"});
    requireModalities(modelInfo(model), features);
    const QString trained = trainedModel(*this);
    if (model == "late-fusion") {
        requireOneOf("base", trained, {"gru", "muse-gru", "svm"});
        full.base = trained;
    } else if (!base.isEmpty()) {
        throw Error(Tr::tr("Only late fusion has a base model."), Tr::tr("Leave the base out."));
    }
    if (const QStringList tasks = modelInfo(trained).tasks; !tasks.contains(full.task)) {
        throw Error(Tr::tr("The model %1 does not predict %2.").arg(trained, full.task),
                    Tr::tr("Choose another model, or one of its tasks: %1.").arg(tasks.join(", ")));
    }
    full.values = defaults();
    for (const auto& [key, given] : values) {
        const SettingInfo setting = settingInfo(key);
        if (!full.values.contains(key)) {
            throw Error(Tr::tr("The model %1 has no setting %2 for this task.").arg(trained, key),
                        Tr::tr("Leave the setting out."));
        }
        full.values[key] = setting.parse(typedValues(setting, given));
    }
    requireWorkableGrid(full);
    return full;
}

std::vector<SettingValues> RunSettings::candidates() const {
    std::vector<SettingValues> points(1);
    for (const auto& [key, tried] : values) {
        std::vector<SettingValues> longer;
        for (SettingValues& point : points) {
            for (const double value : tried) {
                point[key] = value;
                longer.push_back(point);
            }
        }
        points = std::move(longer);
    }
    return points;
}

QJsonObject RunSettings::toJson() const {
    QJsonObject json{{"model", model}, {"features", QJsonArray::fromStringList(features)}};
    for (const auto& [key, word] : {std::pair{"task", task}, {"protocol", protocol}, {"base", base}}) {
        if (!word.isEmpty()) {
            json[key] = word;
        }
    }
    for (const auto& [key, tried] : values) {
        const SettingInfo setting = settingInfo(key);
        QJsonArray list;
        for (const double value : tried) {
            list.append(settingJson(setting, value));
        }
        json[key] = list.size() == 1 ? list.at(0) : QJsonValue(list);
    }
    return json;
}

RunSettings RunSettings::fromJson(const QJsonObject& json) {
    RunSettings settings;
    QJsonObject words;
    for (auto field = json.begin(); field != json.end(); ++field) {
        if (QStringList{"model", "task", "protocol", "base"}.contains(field.key())) {
            words[field.key()] = field.value();
        } else if (field.key() == "features") {
            settings.features = field->isArray() ? field->toVariant().toStringList() : typedJson(*field).split(',');
        } else {
            settings.values[field.key()] = settingInfo(field.key()).parse(typedJson(*field));
        }
    }
    JsonFields fields(words);
    fields.read("model", settings.model);
    fields.read("task", settings.task);
    fields.read("protocol", settings.protocol);
    fields.read("base", settings.base);
    return settings;
}

QStringList RunSettings::arguments() const {
    QStringList words{"--model", model, "--features", features.join(',')};
    for (const auto& [flag, word] : {std::pair{"--task", task}, {"--protocol", protocol}, {"--base", base}}) {
        if (!word.isEmpty()) {
            words << flag << word;
        }
    }
    for (const auto& [key, tried] : values) {
        words << "--" + key << typedValues(settingInfo(key), tried);
    }
    return words;
}

QJsonObject settingsJson(const SettingValues& values) {
    QJsonObject json;
    for (const SettingInfo& setting : settingTable()) {
        if (const auto found = values.find(setting.key); found != values.end()) {
            json[setting.key] = settingJson(setting, found->second);
        }
    }
    return json;
}

SettingValues settingsFromJson(const QJsonObject& json) {
    SettingValues values;
    for (const SettingInfo& setting : settingTable()) {
        if (json.contains(setting.key)) {
            values[setting.key] = setting.parse(typedJson(json[setting.key])).front();
        }
    }
    return values;
}

} // namespace droll
