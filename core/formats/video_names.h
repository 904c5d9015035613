#pragma once

#include "core/model/error.h"

#include <QStringList>

#include <optional>

namespace droll {

/// Whether the name ends like a video or sound file.
[[nodiscard]] bool hasMediaExtension(QStringView name);

/// The known video that a name in a file means. Either may have a media extension; an exact match wins.
[[nodiscard]] std::optional<QString> matchVideo(const QString& name, const QStringList& knownVideos);

/// That video, or for an unknown one the canonical name without its media extension.
[[nodiscard]] QString videoNameFor(const QString& name, const QStringList& knownVideos);

/// What is wrong where files give one video two subjects.
[[nodiscard]] Problem twoSubjects(const QString& video, const QString& one, const QString& other, const QString& place);

} // namespace droll
