#pragma once

#include "core/formats/timed_text.h"
#include "core/model/transcript.h"

// From a file's entries to the words that are spoken. Descriptions such as "[laughter]" are left out: nobody says them,
// and they would tell a text model its label.
namespace droll {

/// Without markup. WebVTT's inner time stamps time their words, and rolling captions give each line once.
[[nodiscard]] std::vector<SpokenWord> wordsOfCues(const std::vector<TimedText>& cues);

/// Without the marks that aligners put on pauses. Throws Error, placed in the file, for text that has no time.
[[nodiscard]] std::vector<SpokenWord> wordsOfTier(const TextTier& tier, const QString& path);

/// Whether an entry of a tier holds more than a pause or a description.
[[nodiscard]] bool isSpeech(const TimedText& entry);

} // namespace droll
