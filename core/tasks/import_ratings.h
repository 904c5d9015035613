#pragma once

#include "core/storage/study_file.h"
#include "core/tasks/import_summary.h"

namespace droll {

struct ImportRequest {
    QStringList paths;     ///< Rating files and folders, or one package of labels. May be empty if there are clips.
    ReadOptions options{}; ///< The study supplies the scheme and the known videos.
    QString clips = {};    ///< A table of clips, or empty.
    /// The decision about rated videos that have no clip in a study with clips. An import with paths or clips
    /// leaves earlier decisions as they are.
    WithoutClips withoutClips = WithoutClips::Undecided;
};

/// All or nothing; the same files again change nothing. Clips replace those of the videos that they name.
ImportSummary importRatings(StudyFile& file, const ImportRequest& request, const Job& job = {});

/// The same into a new study, whose scheme the files' labels choose unless the options have one.
ImportSummary importIntoNewStudy(const QString& path, const ImportRequest& request, FrameRate rate,
                                 const Job& job = {});

/// What an import into this study, or without one into a new study, would read. It stores nothing.
[[nodiscard]] ImportSummary previewImport(const QString& study, const ImportRequest& request, const Job& job = {});

struct Source {
    Study study;
    ImportSummary summary; ///< Of a study, it only has the clips and warnings.
};

/// A study to compute with, and nothing stored: the request's paths are one study, or rating files. Clips replace all
/// of a study's own. Without a rate it is the scheme's. `chooseRecipe` gets the study's recipe and returns the one to
/// use.
[[nodiscard]] Source loadSource(const ImportRequest& request, std::optional<FrameRate> rate,
                                const std::function<Recipe(const Study&)>& chooseRecipe, const Job& job = {});

} // namespace droll
