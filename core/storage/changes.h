#pragma once

#include "core/storage/study_file.h"

#include <functional>

// Undo for any edit, on SQLite's session extension: an edit is whatever rows it changed.
namespace droll {

/// Runs the edit, which commits once, and returns what it changed; empty if nothing.
[[nodiscard]] QByteArray recordChanges(StudyFile& file, const std::function<void()>& edit);

enum class Replay : std::uint8_t { Undo, Redo };

/// All or nothing. Throws if the rows have changed since, or if later ratings depend on them.
void replayChanges(StudyFile& file, const QByteArray& changes, Replay direction);

} // namespace droll
