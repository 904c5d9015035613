#pragma once

#include "ui/document/model_set.h"
#include "ui/timeline/track.h"

namespace droll {

/// A curve for each model that says something about the video, with its misses and false alarms marked and a threshold
/// that can be dragged.
[[nodiscard]] Tracks modelTracks(ModelSet& models, const QString& video);

} // namespace droll
