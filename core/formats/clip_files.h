#pragma once

#include "core/formats/clips.h"

// The files that hold the clips of one video. readClips chooses among them.
namespace droll {

/// The tier that ELAN exports keep their clips in, and the property that names their video.
inline constexpr const char* elanClipsTier = "clips";
inline constexpr const char* elanVideoProperty = "droll:video";

/// A clip for each annotation of the tier. With an empty name, that is the tier "clips" or else the only one with
/// times.
[[nodiscard]] std::vector<ClipRow> readElanClips(const QString& path, const QString& tier);

/// A clip for each cue of an SRT or WebVTT file. The video is the file's stem without a language such as ".en".
[[nodiscard]] std::vector<ClipRow> readSubtitleClips(const QString& path);

} // namespace droll
