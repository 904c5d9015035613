#pragma once

#include <QByteArray>
#include <QString>

namespace droll {

/// The one place where a file's bytes become text: UTF-8 without a byte-order mark. libmagic names the encoding and
/// ICU converts. Throws Error, placed at `path`, for what is no text. Safe on any thread.
[[nodiscard]] QByteArray decodeText(QByteArray bytes, const QString& path);

} // namespace droll
