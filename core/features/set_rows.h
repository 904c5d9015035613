#pragma once

#include "core/acoustics/speech_audio.h"
#include "core/features/open_set.h"
#include "core/features/study_media.h"
#include "core/model/face_tracks.h"
#include "core/model/transcript.h"

// Each of these computes one video's rows, and stores them once they are whole. They throw Error.
namespace droll {

/// One video in one set.
struct SetRows {
    const FeatureStore* store;
    const OpenSet* set;
    FeatureSource source;
    std::size_t frames = 0;
};

/// The faces of a video, and by frame the subject's or null.
struct SubjectOnScreen {
    QSize pictureSize = {};
    std::vector<const SeenFace*> faces = {};
};

void storeAcousticRows(const SetRows& rows, SpeechAudio& audio, const Job& job);
/// For an audio model, or an image model that sees spectrograms.
void storeSoundWindowRows(const SetRows& rows, SpeechAudio& audio, const Job& job);
void storeExpressionRows(const SetRows& rows, const SubjectOnScreen& subject);
/// For image models that see the picture or the subject's face. The video is decoded once for all of them.
void storeImageRows(std::span<const SetRows> sets, const StudyMedia& media, const SubjectOnScreen& subject,
                    const Job& job);
/// A frame is the mean of the sentences that overlap it.
void storeSentenceRows(const SetRows& rows, const Transcript& transcript, const Job& job);

} // namespace droll
