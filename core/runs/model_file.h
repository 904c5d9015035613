#pragma once

#include <QCborMap>
#include <QString>

#include <cstdint>

// The sealed files that saved models are kept in.
namespace droll {

enum class ModelFileKind : std::uint8_t {
    Features, ///< From `droll train --save`.
    Text,     ///< From `droll text train`.
};

/// Atomically. Throws Error.
void writeModelFile(const QString& path, ModelFileKind kind, const QCborMap& content);
/// Throws Error if it is absent or damaged, or of the other kind, for which it names the command that takes it.
[[nodiscard]] QCborMap readModelFile(const QString& path, ModelFileKind kind);

} // namespace droll
