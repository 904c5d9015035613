#pragma once

#include "core/model/time.h"

#include <QByteArray>
#include <QIODevice>
#include <QString>
#include <QStringList>

#include <string>
#include <vector>

namespace droll {

/// Whether a spreadsheet would run the text as a formula, or would once leading apostrophes are gone. Such a text is
/// written with one more apostrophe in front, which the table reader takes off again.
[[nodiscard]] bool needsFormulaGuard(QStringView text);

/// The one way out for tables: CSV in UTF-8 with commas, decimal points and LF, in every locale.
/// Any call throws Error if the device takes no more.
class TableWriter {
public:
    /// The device is open and outlives the writer. With a QSaveFile, commit it after finish().
    explicit TableWriter(QIODevice& device) : device_(device) {}

    /// Quoted as needed, and never a formula.
    TableWriter& text(const QString& text);
    /// Up to 9 decimals without trailing zeros, never "-0". Missing or infinite is `ifMissing`.
    TableWriter& number(double value, std::string_view ifMissing = {});
    /// The shortest text that reads back as the same float; empty if it is missing.
    TableWriter& exactly(float value);
    /// Always with a decimal point.
    TableWriter& seconds(Time time);
    TableWriter& integer(qint64 value);
    void endRow();
    /// A whole row of texts.
    void header(const QStringList& names);
    /// Writes what is still buffered. Without it the table is incomplete.
    void finish();

private:
    void cell(std::string_view bytes);

    QIODevice& device_;
    std::string buffer_;
    std::size_t column_ = 0;
    std::vector<std::pair<QString, QByteArray>> lastTexts_;
};

} // namespace droll
