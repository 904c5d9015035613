#pragma once

#include "core/model/study.h"

namespace droll {

/// A built-in scheme, or the one in a JSON file. Throws Error.
[[nodiscard]] Scheme schemeFrom(const QString& nameOrFile);

/// A method's standard recipe with the study's exclusions, a recipe that the study keeps by name, or the one in a JSON
/// file, such as the one beside an export. Throws Error.
[[nodiscard]] Recipe recipeFrom(const QString& nameOrFile, const Study& study);

} // namespace droll
