#pragma once

#include <QString>

class QMenu;

namespace droll {

class Document;

/// Adds what excludes the rater, with a reason, or includes them again; and the same for their take of `video` unless
/// that is empty.
void addExclusionActions(QMenu& menu, Document& document, const QString& rater, const QString& video = {});

} // namespace droll
