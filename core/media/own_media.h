#pragma once

#include "core/model/error.h"
#include "core/model/study.h"

#include <functional>
#include <optional>

// For all that reads the media of a study's videos.
namespace droll {

/// Throws Error unless the video's file is there, and is the one that the study knows. Ratings or features of
/// another, such as a re-cut one of the same name, would be out of step with all others.
void requireOwnMedia(const Video& video);

/// What went wrong, with the video as its place; none if nothing did. Cancelled passes through.
[[nodiscard]] std::optional<Problem> attemptOn(const Video& video, const std::function<void()>& work);
/// The same, noting it in `warnings`.
void attemptOn(const Video& video, Warnings& warnings, const std::function<void()>& work);

} // namespace droll
