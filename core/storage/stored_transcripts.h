#pragma once

#include "core/model/text.h"
#include "core/model/transcript.h"
#include "core/storage/study_file.h"

#include <map>
#include <optional>

// The table `transcripts`, with one row for each video that has one. A study in format 1 has none.
namespace droll {

/// For each video with a transcript, a value that differs whenever the transcript does. It is quick at any size.
[[nodiscard]] std::map<QString, QByteArray, Bytewise> transcriptRevisions(const StudyFile& file);
/// Empty if the video has none. Throws Error if it is damaged.
[[nodiscard]] std::optional<Transcript> loadTranscript(const StudyFile& file, const QString& video);

/// Replaces the video's transcript, atomically; the same one again writes nothing. The video is in the study.
/// Throws Error for a pack.
void putTranscript(StudyFile& file, const QString& video, const Transcript& transcript);
void removeTranscript(StudyFile& file, const QString& video);

} // namespace droll
