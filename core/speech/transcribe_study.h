#pragma once

#include "core/model/error.h"
#include "core/speech/speech_model.h"
#include "core/storage/study_file.h"

#include <optional>

namespace droll {

struct TranscribeRequest {
    QString model; ///< The name under which transcripts are stored.
    /// Called once, when the first video needs the model. What it throws ends the batch.
    std::function<SpeechModel()> openModel;
    QStringList videos = {}; ///< Empty for all.
    /// Empty to transcribe. To align: a text for one video, or a folder with VIDEO.txt for each.
    QString text = {};
    /// Transcribes again what another model transcribed.
    bool redoOtherModels = false;
    /// Takes the place of any transcript, also an imported or corrected one.
    bool replace = false;
};

struct TranscribedVideo {
    enum class Outcome : std::uint8_t { Transcribed, Aligned, Kept, Failed };

    QString video;
    Outcome outcome = Outcome::Failed;
    std::size_t words = 0;
    std::size_t unheard = 0; ///< Of an aligned text's words.
};

struct TranscribeReport {
    std::vector<TranscribedVideo> videos;
    Warnings warnings; ///< Among them one for each failure, with the video's name as its place.
};

/// The model that transcribed or aligned one of the videos, which stands for the study's language.
[[nodiscard]] std::optional<QString> speechModelUsedIn(const StudyFile& file);

/// Stores each transcript as soon as it is made, and keeps those that are there, so a run that was stopped resumes.
/// A video that fails does not stop the others. Throws Error for a request that is wrong as a whole.
[[nodiscard]] TranscribeReport transcribeStudy(StudyFile& file, const TranscribeRequest& request, const Job& job = {});

} // namespace droll
