#pragma once

#include <QCborMap>

#include <optional>
#include <span>
#include <vector>

// The one kind of file for weights, predictions and saved models: a line that names the kind and its format, then CBOR
// (RFC 8949), then the MD5 of both, which shows damage.
namespace droll {

/// Atomically. Throws Error.
void writeSealedFile(const QString& path, const QByteArray& kind, const QCborMap& content);
/// Empty if the file is absent, of another kind or damaged.
[[nodiscard]] std::optional<QCborMap> readSealedFile(const QString& path, const QByteArray& kind);

/// As little-endian float32.
[[nodiscard]] QByteArray packFloats(std::span<const float> values);
[[nodiscard]] std::vector<float> unpackFloats(const QByteArray& bytes);

} // namespace droll
