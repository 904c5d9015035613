#include "tests/tables/saved_forms.h"

#include "core/model/time.h"
#include "tests/formats/test_workbook.h"

#include <QLocale>
#include <QStringEncoder>

#include <algorithm>
#include <iterator>

namespace droll::testing {
namespace {

bool isPlainNumber(const QString& cell) {
    bool isNumber = false;
    return std::isfinite(cell.toDouble(&isNumber)) && isNumber;
}

QString typedCell(QString cell, const QStringList& forms) {
    if (cell.startsWith('?')) {
        return !forms.contains("booleans") ? cell.mid(1) : cell == "?1" ? "WAHR" : "False";
    }
    if (cell.startsWith('@')) {
        cell = forms.contains("clock times") ? clockText(fromSeconds(cell.mid(1).toDouble()), 2) : cell.mid(1);
    } else if (!isPlainNumber(cell)) {
        return cell;
    } else if (forms.contains("thousands") && std::abs(cell.toDouble()) >= 1000 && cell.contains('.')) {
        const QLocale locale(forms.contains("decimal commas") ? QLocale::German : QLocale::English);
        return locale.toString(cell.toDouble(), 'f', 4);
    }
    cell = forms.contains("decimal commas") ? cell.replace('.', ',') : cell;
    const bool typographic = forms.contains("typographic minus") && !forms.contains("Windows-1252");
    return typographic && cell.startsWith('-') ? u'−' + cell.mid(1) : cell;
}

QByteArray sheetCell(const QString& cell, const QStringList& forms) {
    const QByteArray rest = cell.mid(1).toUtf8();
    if (cell.startsWith('?') && forms.contains("booleans")) {
        return "<c t='b'><v>" + rest + "</v></c>";
    }
    if (cell.startsWith('@') && forms.contains("clock times")) {
        return "<c s='1'><v>" + QByteArray::number(rest.toDouble() / 24 / 3600, 'g', 17) + "</v></c>";
    }
    const QString plain = typedCell(cell, {});
    if (isPlainNumber(plain) && !forms.contains("numbers as text")) {
        const QByteArray formula = forms.contains("formulas") ? "<f>A1</f>" : "";
        return "<c>" + formula + "<v>" + QByteArray::number(plain.toDouble(), 'g', 17) + "</v></c>";
    }
    return "<c t='inlineStr'><is><t>" + typedCell(cell, forms).toHtmlEscaped().toUtf8() + "</t></is></c>";
}

QByteArray asWorkbook(const QList<QStringList>& rows, const QStringList& forms) {
    QByteArray sheet;
    for (const QStringList& row : rows) {
        sheet += "<row>";
        for (const QString& cell : row) {
            sheet += sheetCell(cell, forms);
        }
        sheet += "</row>";
    }
    const QByteArray notes =
        "<row>" + sheetCell("Notes", {}) + "</row><row>" + sheetCell("Round", {}) + sheetCell("2", {}) + "</row>";
    return workbook(forms.contains("sheets of notes") ? QByteArrayList{notes, sheet, notes} : QByteArrayList{sheet});
}

QByteArray asText(const QList<QStringList>& rows, const QStringList& forms) {
    const QString separator = forms.contains("tabs") ? "\t" : forms.contains("semicolons") ? ";" : ",";
    const QString lineEnd = forms.contains("CRLF") ? "\r\n" : forms.contains("CR") ? "\r" : "\n";
    const QString space = forms.contains("no-break spaces") ? "\u00A0" : forms.contains("spaces") ? " " : "";
    QString text = forms.contains("sep=") ? "sep=" + separator + lineEnd : "";
    for (qsizetype index = 0; const QStringList& row : rows) {
        QStringList cells;
        for (const QString& given : row) {
            QString cell = typedCell(given, forms);
            if (forms.contains("quotes") || cell.contains(separator) || cell.contains('"') || cell.contains('\n')) {
                cell = '"' + cell.replace('"', "\"\"") + '"';
            }
            cells.append(space + cell + space);
        }
        text += cells.join(separator) + (forms.contains("separator at the end") ? separator : "");
        text += forms.contains("mixed line ends") && ++index % 2 == 0 ? "\r\n" : lineEnd;
    }
    if (forms.contains("Windows-1252")) {
        return text.normalized(QString::NormalizationForm_C).toLatin1();
    }
    const auto encoding = forms.contains("UTF-16LE")   ? QStringEncoder::Utf16LE
                          : forms.contains("UTF-16BE") ? QStringEncoder::Utf16BE
                                                       : QStringEncoder::Utf8;
    const bool marked = encoding != QStringEncoder::Utf8 || forms.contains("byte-order mark");
    return QStringEncoder(encoding, marked ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default)(text);
}

} // namespace

QStringList savedFormNames() {
    return QString("semicolons,tabs,sep=,decimal commas,thousands,typographic minus,clock times,booleans,quotes,spaces,"
                   "no-break spaces,separator at the end,CRLF,CR,mixed line ends,byte-order mark,UTF-16LE,UTF-16BE,"
                   "Windows-1252,decomposed accents,upper case,title,empty rows,xlsx,numbers as text,formulas,"
                   "sheets of notes")
        .split(',');
}

QByteArray savedIn(const Grid& grid, const QStringList& forms) {
    QList<QStringList> rows;
    if (forms.contains("title")) {
        rows = {{"Humor study, spring; first round"}, {""}, {"# exported"}, {"Time", "10:15"}};
    }
    for (qsizetype index = 0; QString line : grid.cells.split('\n')) {
        line = index++ < grid.headerRows && forms.contains("upper case") ? line.toUpper() : line;
        line = forms.contains("decomposed accents") ? line.normalized(QString::NormalizationForm_D) : line;
        rows.append(line.replace(u'¶', '\n').split('|'));
        if (forms.contains("empty rows") && index % 2 == 1) {
            rows.append(QStringList(2, QString()));
        }
    }
    return forms.contains("xlsx") ? asWorkbook(rows, forms) : asText(rows, forms);
}

QStringList someForms(std::mt19937& random) {
    QStringList forms;
    std::ranges::copy_if(savedFormNames(), std::back_inserter(forms),
                         [&](const QString&) { return random() % 4 == 0; });
    return forms;
}

} // namespace droll::testing
