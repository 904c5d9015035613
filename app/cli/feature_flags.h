#pragma once

#include "app/commands/command_line.h"
#include "core/datasets/feature_store.h"
#include "core/datasets/import_features.h"
#include "core/tasks/import_ratings.h"

#include <QJsonArray>

// What `import` and `status` do about features.
namespace droll {

/// The object must stay where it is until the command has run.
class FeatureImportFlags {
public:
    explicit FeatureImportFlags(Flags& flags);

    /// Whether the command has something to do without paths.
    [[nodiscard]] bool confirmsSubjects() const { return confirm_; }
    /// Imports ratings, clips, a package or features, as the flags say, and prints what was read.
    void run(const QString& study, const ImportRequest& request, const Job& job) const;

private:
    void importPackage(StudyFile& file, const ImportRequest& request, const Job& job) const;

    FeatureImport features_;
    bool labelsOnly_ = false;
    bool confirm_ = false;
};

[[nodiscard]] QJsonArray featureSetsJson(const std::vector<FeatureSetState>& sets);
[[nodiscard]] QStringList featureSetLines(const std::vector<FeatureSetState>& sets);
[[nodiscard]] Warnings featureSetWarnings(const std::vector<FeatureSetState>& sets);

} // namespace droll
