#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>

namespace droll {

/// The one translation context. Every text that a user reads goes through Tr::tr.
/// Fill in users' text with one call of the many-argument QString::arg, so that a "%2" in a name stays text.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(droll::Tr)
};

/// The order of names everywhere: by their UTF-8 bytes, whatever the locale.
struct Bytewise {
    [[nodiscard]] bool operator()(const QString& a, const QString& b) const;
};

/// A name as it is stored: composed (NFC, where macOS writes NFD), with single plain spaces inside and none around.
[[nodiscard]] QString canonicalName(const QString& typed);

/// "a, b, c and 4 more", for messages.
[[nodiscard]] QString listSome(const QStringList& names, qsizetype most = 5);

/// Three decimals, or "–" if it is missing.
[[nodiscard]] QString coefficientText(double value);
/// "37 %" of a share in 0..1. It says 0 % or 100 % only where that is exactly so.
[[nodiscard]] QString percentText(double share);

} // namespace droll
