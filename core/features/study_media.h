#pragma once

#include "core/datasets/feature_store.h"
#include "core/media/own_media.h"
#include "core/media/probe.h"
#include "core/storage/study_file.h"

namespace droll {

/// A study as extraction sees it. For the thread that opened it.
struct FeatureStudy {
    /// Only reads the study. Throws Error.
    explicit FeatureStudy(const QString& path);

    StudyFile file;
    Study study; ///< Its outline.
    FeatureStore store;

    /// Those that the names mean, or with none all. Throws Error for an unknown name, and for a study with no videos.
    [[nodiscard]] std::vector<const Video*> videos(const QStringList& names) const;
};

/// A video whose file is there, and is the one that the study knows.
struct StudyMedia {
    /// Throws Error.
    StudyMedia(const Study& study, const Video& video, const Job& job);

    const Video* video;
    FeatureSource source;
    MediaInfo info;
    std::size_t frames;

    [[nodiscard]] const QString& path() const { return video->mediaPath; }
    /// Each throws Error.
    void requireSound() const;
    void requirePicture() const;
};

/// The frames that begin before this time.
[[nodiscard]] std::size_t framesBefore(Time end, FrameRate rate);

} // namespace droll
