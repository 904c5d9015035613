#pragma once

#include "core/runs/saved_model.h"

namespace droll {

struct PredictOptions {
    /// By feature set, where its pretrained model is on this computer, if not where it was in training.
    std::map<QString, QString> encoders = {};
    QString speechModel = {}; ///< Transcribes where the model needs text and there is none; empty for a guess.
    QString device = "cpu";
};

/// `values` are laid out as the dataset's labels.
using OnPredictedVideo = std::function<void(const Dataset& dataset, const Series& values)>;

/// Extracts what the model was trained on and applies it, video by video. Features and transcripts stay in the study,
/// unless it has sets of those names with other settings. A video that lacks some of the features is predicted from
/// the rest, and one that lacks all is left out; the result tells of both. Throws Error if no video is predicted.
[[nodiscard]] Warnings predictVideos(const SavedModel& model, const QString& studyPath, const QStringList& videos,
                                     const PredictOptions& options, const OnPredictedVideo& onVideo,
                                     const Job& job = {});

struct MediaToPredict {
    QString path;
    QString transcript = {}; ///< A file of subtitles or tiers.
    QString clips = {};      ///< A file as `droll import --clips` takes it. Without it, the media is one clip.
};

/// The same for one file, with no study. It leaves nothing behind.
[[nodiscard]] Warnings predictMedia(const SavedModel& model, const MediaToPredict& media, const PredictOptions& options,
                                    const OnPredictedVideo& onVideo, const Job& job = {});

} // namespace droll
