#pragma once

#include "core/features/extract_features.h"
#include "core/features/set_choice.h"
#include "core/tasks/add_media.h"
#include "tests/faces/drawn_faces.h"
#include "tests/support/testing.h"

namespace droll::testing {

/// A study in a temporary folder, with videos that are drawn.
struct MediaStudy : QTemporaryDir {
    QString file = filePath("study.droll");
    FeatureStore store{file};

    MediaStudy() {
        qputenv("HF_HOME", filePath("hub").toUtf8());
        qputenv("XDG_CACHE_HOME", filePath("cache").toUtf8());
        qputenv("HF_HUB_OFFLINE", "1");
        (void)StudyFile::create(file, Scheme::humor());
    }

    [[nodiscard]] StudyFile open() const { return StudyFile::open(file, Access::Write); }

    QString add(const QString& name, const DrawnVideo& video = {}) const {
        const QString media = writeDrawnVideo(filePath(name), video);
        StudyFile study = open();
        addMedia(study, {media});
        return media;
    }

    [[nodiscard]] ExtractedFeatures extract(const std::vector<SetChoice>& choices, const Job& job = {}) const {
        const FeatureStudy study(file);
        std::vector<FeatureRecipe> recipes;
        recipes.reserve(choices.size());
        for (const SetChoice& choice : choices) {
            recipes.push_back(recipeOf(choice, store));
        }
        return extractFeatures(study, recipes, study.videos({}), job);
    }

    /// Empty if the video has none.
    [[nodiscard]] FeatureMatrix rows(const QString& set, const QString& video) const {
        return store.load(set, FeatureStudy(file).study).videos[video];
    }

    /// By frame, "x" where it has values and "." where it is missing.
    [[nodiscard]] QString filled(const QString& set, const QString& video) const {
        const FeatureMatrix matrix = rows(set, video);
        QString marks;
        for (std::size_t frame = 0; frame < matrix.rows(); ++frame) {
            marks += matrix.has(frame) ? 'x' : '.';
        }
        return marks;
    }
};

[[nodiscard]] inline DrawnVideo soundOnly(double seconds) {
    return {.seconds = seconds, .settings = {.framesPerSecond = 4, .sampleRate = 16000}};
}

[[nodiscard]] inline QString textOf(const Warnings& warnings) {
    QStringList lines;
    for (const Problem& warning : warnings) {
        lines.append(warning.text());
    }
    return lines.join('\n');
}

} // namespace droll::testing
