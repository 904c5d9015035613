#pragma once

#include <QString>

// Nothing here refers to FFmpeg, so a program that calls only this does not load it.
namespace droll {

/// Throws Error unless the path names an ordinary file that can be read and is not empty.
void checkMediaFile(const QString& path);

/// Knows a media file again after it was moved or renamed: its size and a hash of a few blocks, so it takes the same
/// short time for any size. Throws Error.
[[nodiscard]] QString fingerprintOf(const QString& path);

} // namespace droll
