#pragma once

#include "ui/timeline/track.h"
#include "ui/transcript/transcript_set.h"

namespace droll {

/// The selected video's sentences, or their words where there is room. None if it has no transcript.
[[nodiscard]] Tracks transcriptTracks(const TranscriptSet& transcripts);

/// Plain text at the foot of the picture.
void paintCaption(QPainter& painter, const QRect& picture, const QString& text);

} // namespace droll
