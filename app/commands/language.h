#pragma once

#include <QString>

namespace droll {

/// Translates the running application into "en" or "de", or with an empty code into the system's language.
/// Files and JSON are the same in every language.
void useLanguage(const QString& code = {});

} // namespace droll
