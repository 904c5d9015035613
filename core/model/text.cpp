#include "core/model/text.h"

#include "core/model/decimals.h"

#include <algorithm>
#include <cmath>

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

QString coefficientText(double value) {
    // Adding 0 turns a negative zero into a plain one.
    return std::isnan(value) ? QString("–") : decimalText(std::round(value * 1000) / 1000 + 0.0, 'f', 3);
}

QString percentText(double share) {
    const double percent = share > 0 && share < 1 ? std::clamp(share * 100, 1.0, 99.0) : share * 100;
    return QString::number(percent, 'f', 0) + " %";
}

} // namespace droll
