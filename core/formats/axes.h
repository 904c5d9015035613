#pragma once

#include "core/formats/importer.h"

#include <span>

namespace droll {

/// The built-in scheme that has all these dimensions, of which there is one at least.
[[nodiscard]] std::optional<Scheme> builtInSchemeWith(const QStringList& labels);

/// `own`, with one axis taken from `other`.
[[nodiscard]] Trace withAxisOf(const Trace& own, const Trace& other, std::size_t axis);

/// Makes one take of those that hold one axis each of the same rater and video. Throws Error for over two axes.
void joinAxes(std::vector<ImportedTake>& takes);

/// The scheme that the takes' labels choose, unless the options have one. Throws Error where labels conflict.
[[nodiscard]] Scheme schemeFor(std::span<const ImportedTake> takes, const ReadOptions& options);

/// Puts each take's values in the scheme's order, and notes the axes and any doubt about them in the report.
void alignAxes(std::span<ImportedTake> takes, const Scheme& scheme, ReadReport& report);

} // namespace droll
