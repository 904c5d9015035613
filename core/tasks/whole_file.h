#pragma once

#include <QJsonObject>
#include <QString>

// Small files, in one call.
namespace droll {

/// Through an OutputFile, whose errors it throws.
void writeWholeFile(const QString& path, const QByteArray& bytes);

/// The object in a file that Droll wrote itself. Empty if it is absent or damaged. readJsonFile is for what people
/// type.
[[nodiscard]] QJsonObject readOwnJson(const QString& path);

} // namespace droll
