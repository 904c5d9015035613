#pragma once

#include "core/model/study.h"

#include <QJsonObject>

namespace droll {

/// The object in a JSON file that a person may have typed. Throws Error, which offers the names that are `builtIn` if
/// there is no such file, and `remedy` if it holds no object.
[[nodiscard]] QJsonObject readJsonFile(const QString& path, const QStringList& builtIn, const QString& remedy);

/// A built-in scheme, or the one in a JSON file. Throws Error.
[[nodiscard]] Scheme schemeFrom(const QString& nameOrFile);

/// A method's standard recipe with the study's exclusions, a recipe that the study keeps by name, or the one in a JSON
/// file, such as the one beside an export. Throws Error.
[[nodiscard]] Recipe recipeFrom(const QString& nameOrFile, const Study& study);

} // namespace droll
