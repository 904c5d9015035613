#include "core/model/text.h"

#include <algorithm>

namespace droll {

bool Bytewise::operator()(const QString& a, const QString& b) const {
    // UTF-16 order differs from byte order only in that surrogates must come last.
    const auto rank = [](QChar unit) { return unit.unicode() + (unit.isSurrogate() ? 0x10000 : 0); };
    return std::ranges::lexicographical_compare(a, b, {}, rank, rank);
}

QString canonicalName(const QString& typed) {
    return typed.normalized(QString::NormalizationForm_C).simplified();
}

QString listSome(const QStringList& names, qsizetype most) {
    if (names.size() <= most) {
        return names.join(", ");
    }
    return Tr::tr("%1 and %2 more").arg(names.first(most).join(", "), QString::number(names.size() - most));
}

} // namespace droll
