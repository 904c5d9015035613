#pragma once

#include "core/model/error.h"

#include <QStringList>

// How every command that goes through videos ends. A video that fails does not stop the others.
namespace droll {

/// Prints what went wrong as warnings. If no video succeeded, the last is thrown instead.
void reportBatch(const Warnings& warnings, bool anySucceeded);
/// Throws Error for the exit code 1, so call it once all results are stored and printed. The window, which shows each
/// video's warning beside the others' results, gets no error.
void requireNoneFailed(QStringList failedVideos);

} // namespace droll
