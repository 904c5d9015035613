#pragma once

#include "core/runs/run_settings.h"

// What an experiment file says; docs/experiments.md describes the format.
namespace droll {

struct Experiment {
    /// Runs of which a fusion takes one: in each fold, the best on its validation data.
    using Choice = std::vector<RunSettings>;

    struct Row {
        QString name;
        QString group;
        /// One part with one run, or the parts of a late fusion. The file's defaults are applied, the models' are not.
        std::vector<Choice> parts = {};
        QString variant = {}; ///< Of the one run. Empty for the model itself.
        QString table = {};   ///< The name of the table that lists it.
        QString place = {};   ///< In the file, for errors.

        [[nodiscard]] bool fuses() const { return parts.size() > 1; }
        /// With its group.
        [[nodiscard]] QString fullName() const { return group.isEmpty() ? name : group + ": " + name; }
    };

    struct Table {
        enum class Layout : std::uint8_t { ByProtocol, Summary, Partitions, Subjects, Traits };

        QString name; ///< Unique, whatever the case of its letters.
        QString title;
        Layout layout = Layout::ByProtocol;
        bool bestOfGroups = false; ///< Whether subjects have a column per group instead of one per row.
        std::vector<Row> rows = {};
    };

    std::vector<Table> tables;
    /// By the name that runs use: feature sets to take instead, in this order, if the data have none of that name.
    std::map<QString, QStringList> aliases;

    /// Throws Error, with its place in `file`, for an unknown field, a bad value or settings that do not go together.
    /// `overrides` win over all that it says, in each run whose model has them.
    [[nodiscard]] static Experiment fromJson(const QJsonObject& json, const QString& file,
                                             const SettingGrid& overrides = {});

    /// Drops the other tables. Throws Error for a name that none has.
    void keepTables(const QStringList& names);
    /// Every name of a feature set that a run uses, once.
    [[nodiscard]] QStringList features() const;
};

[[nodiscard]] QStringList experimentPresets();
/// The preset as a file to start from. Throws Error if there is none.
[[nodiscard]] QByteArray experimentPresetText(const QString& name);

/// A preset, or the experiment in a JSON file. Throws Error.
[[nodiscard]] Experiment experimentFrom(const QString& presetOrFile, const SettingGrid& overrides = {});

} // namespace droll
