#pragma once

#include "core/speech/aligner.h"

// Both take a sound of any length, and report their progress.
namespace droll {

/// The words as the model hears and spells them. Throws Error if it hears none.
[[nodiscard]] std::vector<SpokenWord> transcribeSpeech(SpeechAudio& audio, const SpeechModel& model,
                                                       const Job& job = {});

/// Finds when each word of a text is spoken. Throws Error if the text does not fit the sound.
[[nodiscard]] Alignment alignText(SpeechAudio& audio, const QStringList& words, const SpeechModel& model,
                                  const Job& job = {});

/// The words of a plain text, or of a transcript file without its times. Descriptions such as "[laughter]" are left
/// out. Throws Error, also if there are no words.
[[nodiscard]] QStringList readWordsToAlign(const QString& path);

} // namespace droll
