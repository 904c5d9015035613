#pragma once

#include <QString>

// Numbers for people to read, with the decimal mark of the language that they read. No file's numbers come from here.
namespace droll {

/// `number` is written with a point.
[[nodiscard]] QString withDecimalMark(QString number);
/// Takes what QString::number takes.
[[nodiscard]] QString decimalText(double value, char format = 'g', int precision = 6);

} // namespace droll
