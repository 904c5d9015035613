#pragma once

#include "core/model/pass.h"

#include <QByteArray>

#include <span>
#include <vector>

// The bytes of the table `blocks`: little-endian samples with no padding.
namespace droll {

/// A recorded sample: int64 microseconds, int16 x, int16 y.
inline constexpr qsizetype bytesPerChange = 12;
/// An imported sample: int64 microseconds, float64 x, float64 y.
inline constexpr qsizetype bytesPerStep = 24;

[[nodiscard]] QByteArray encodeSamples(std::span<const StickChange> changes);
[[nodiscard]] QByteArray encodeSamples(std::span<const Trace::Step> steps);
[[nodiscard]] std::vector<StickChange> decodeChanges(const QByteArray& bytes);
[[nodiscard]] std::vector<Trace::Step> decodeSteps(const QByteArray& bytes);

/// FNV-1a over 32-bit words. SQLite does not notice a flipped bit inside a blob, and it would be a wrong rating.
[[nodiscard]] qint64 blockChecksum(const QByteArray& bytes);

} // namespace droll
