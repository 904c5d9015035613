#include "core/model/decimals.h"

#include "core/model/text.h"

namespace droll {

QString withDecimalMark(QString number) {
    //: The decimal mark.
    return number.replace('.', Tr::tr("."));
}

QString decimalText(double value, char format, int precision) {
    return withDecimalMark(QString::number(value, format, precision));
}

} // namespace droll
