#pragma once

#include <QStringList>

#include <map>
#include <vector>

// What can be trained, and the one table of settings behind flags, grids, experiment files and the window's form.
namespace droll {

struct SettingInfo {
    enum class Kind : std::uint8_t { Whole, Real, Choice };

    QString key;   ///< As in JSON, and with "--" in front as a flag.
    QString label; ///< Translated, for a form.
    QString help;  ///< Translated, a sentence.
    Kind kind = Kind::Whole;
    double lowest = 0;
    double highest = 0;
    bool searchable = true;   ///< Whether it may have several values, which a grid search then tries.
    QStringList choices = {}; ///< A choice's value is its index here.

    /// A value as it is typed.
    [[nodiscard]] QString text(double value) const;
    /// Values with commas between them. Throws Error for one that the setting cannot have.
    [[nodiscard]] std::vector<double> parse(const QString& typed) const;
};

/// In the order of a form.
[[nodiscard]] std::vector<SettingInfo> settingTable();
/// Throws Error if there is none.
[[nodiscard]] SettingInfo settingInfo(const QString& key);

/// By key. Several values of one setting are searched.
using SettingGrid = std::map<QString, std::vector<double>>;
/// One point of a grid.
using SettingValues = std::map<QString, double>;

struct ModelInfo {
    QString name;        ///< As --model has it.
    QString description; ///< Translated, one line.
    int fewestModalities = 1;
    int mostModalities = 1; ///< Where it is 3, they are audio, text and video in that order.
    QStringList tasks;
    bool readsClips = false; ///< Whether a batch is whole clips instead of windows.
    /// Of all the settings that it has. Empty for late fusion, which has those of its base.
    SettingGrid defaults;
};

[[nodiscard]] std::vector<ModelInfo> modelCatalogue();
/// Throws Error if there is none.
[[nodiscard]] ModelInfo modelInfo(const QString& name);

/// "humor", "sentiment", "direction" and "perception".
[[nodiscard]] QStringList learningTasks();

} // namespace droll
