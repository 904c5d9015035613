#pragma once

#include "app/commands/command_line.h"
#include "core/analysis/gold_standard.h"
#include "core/tasks/import_ratings.h"

// Flags that several commands share. The objects must stay where they are until the command has run.
namespace droll {

/// --scheme and --rate.
struct SchemeFlags {
    QString nameOrFile;
    std::optional<FrameRate> rate;

    explicit SchemeFlags(Flags& flags);
    [[nodiscard]] std::optional<Scheme> scheme() const;
};

/// --clips, --pattern, --range and the other flags of `import`.
void declareReadingFlags(Flags& flags, ImportRequest& request);

/// --recipe, --alpha and --exclude.
struct RecipeFlags {
    QString nameOrFile;
    std::optional<AlphaLevel> alphaLevel;
    QStringList excluded;

    explicit RecipeFlags(Flags& flags);
    [[nodiscard]] Recipe recipeFor(const Study& study) const;
};

/// SOURCE, the recipe or a snapshot, and the flags of `new` and `import`.
class SourceFlags {
public:
    explicit SourceFlags(Flags& flags);

    struct Computed {
        Source source;
        GoldStandard gold;
    };
    /// Reads the source and computes its gold standard, or loads the snapshot. What it read and any warnings go to the
    /// standard error.
    [[nodiscard]] Computed compute(const Job& job) const;
    /// Empty if SOURCE is rating files.
    [[nodiscard]] QString study() const { return StudyFile::looksLikeOne(request_.paths[0]) ? request_.paths[0] : ""; }

private:
    [[nodiscard]] Computed fromSnapshot(const Job& job) const;

    SchemeFlags scheme_;
    RecipeFlags recipe_;
    ImportRequest request_;
    QString snapshot_;
};

} // namespace droll
