#pragma once

#include "core/runs/catalogue.h"

#include <QJsonObject>

namespace droll {

/// All that decides a run's numbers, besides the data. What is empty or absent has its default.
struct RunSettings {
    QString model;
    QStringList features;
    QString task = {};       ///< By default humor, or perception where the package has that.
    QString protocol = {};   ///< "loso" or "partition". By default loso, but partition for perception.
    QString base = {};       ///< What late fusion trains on each modality: by default gru, svm or muse-gru, by task.
    SettingGrid values = {}; ///< By the keys of settingTable().

    /// With every default filled in. Throws Error for settings that do not go together.
    [[nodiscard]] RunSettings resolved() const;
    /// The settings that this model has for this task, with their defaults.
    [[nodiscard]] SettingGrid defaults() const;
    /// Of resolved settings: the first value of one that the model has.
    [[nodiscard]] double value(const QString& key) const { return values.at(key).front(); }
    /// Of resolved settings: every point of the grid.
    [[nodiscard]] std::vector<SettingValues> candidates() const;

    /// Flat, as {"model": "gru", "features": ["farl"], "epochs": 3, "hidden": [64, 128], "kernel": "rbf"}.
    [[nodiscard]] QJsonObject toJson() const;
    /// Throws Error for an unknown field or a value out of range. Whether they go together is for resolved().
    [[nodiscard]] static RunSettings fromJson(const QJsonObject& json);
    /// The flags of `droll train` that say the same.
    [[nodiscard]] QStringList arguments() const;

    bool operator==(const RunSettings&) const = default;
};

/// A point of a grid in the words of RunSettings::toJson.
[[nodiscard]] QJsonObject settingsJson(const SettingValues& values);
[[nodiscard]] SettingValues settingsFromJson(const QJsonObject& json);

} // namespace droll
