#include "core/formats/workbook.h"

#include "core/formats/table_limits.h"
#include "core/model/error.h"
#include "core/model/text.h"
#include "core/model/time.h"

#include <QBuffer>
#include <QDateTime>
#include <QFile>
#include <QHash>
#include <QLocale>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <minizip/unzip.h>

#include <cmath>
#include <functional>
#include <memory>

// The parts and their elements are those of ECMA-376. liborcus 0.17 would read them too, but it drops inline strings
// and error cells without a word, which would turn them into missing ratings.

namespace droll {
namespace {

constexpr qint64 largestWorkbookBytes = largestWorkbookMegabytes << 20;
constexpr int mostSheetRows = 1'048'576;
/// What a shared string takes in memory even if it is empty.
constexpr int bytesPerString = 64;

/// What a number format makes of a number of days.
enum class Shown : std::uint8_t { Number, Clock, ClockWithoutSeconds, Date };

Shown shownBy(int formatId, const QString& code) {
    if (code.isEmpty()) {
        const auto within = [&](int first, int last) { return formatId >= first && formatId <= last; };
        return formatId == 20                     ? Shown::ClockWithoutSeconds
               : within(18, 21) || within(45, 47) ? Shown::Clock
               : within(14, 22)                   ? Shown::Date
                                                  : Shown::Number;
    }
    static const QRegularExpression decoration(R"("[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|standard)");
    const QString letters = code.toLower().remove(decoration);
    return letters.contains('y') || letters.contains('d') ? Shown::Date
           : letters.contains('s')                        ? Shown::Clock
           : letters.contains('h')                        ? Shown::ClockWithoutSeconds
                                                          : Shown::Number;
}

struct CellText {
    QString text;
    QString formula;
};

/// What is in a string item or a cell, without phonetic hints.
CellText textWithin(QXmlStreamReader& xml) {
    CellText found;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (!xml.readNextStartElement()) {
            --depth;
        } else if (xml.name() == u"t" || xml.name() == u"v") {
            found.text += xml.readElementText();
        } else if (xml.name() == u"f") {
            found.formula = '=' + xml.readElementText();
        } else if (xml.name() == u"r" || xml.name() == u"is") {
            ++depth;
        } else {
            xml.skipCurrentElement();
        }
    }
    return found;
}

/// A line break becomes the vertical tab that Rows turns back, so that each row of the sheet stays one line.
QByteArray quotedCell(QString text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (text.contains(u"_x")) {
        QString plain;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
            plain += text.mid(done, match.capturedStart() - done) + QChar(match.captured(1).toUShort(nullptr, 16));
            done = match.capturedEnd();
        }
        text = plain + text.mid(done);
    }
    return '"' + text.toUtf8().replace("\r\n", "\v").replace('\n', '\v').replace('\r', '\v').replace('"', "\"\"") + '"';
}

/// As the sheet's CSV would have it, but with all its digits.
QByteArray numberCell(const QString& text, Shown shown, QDate dayZero) {
    bool isNumber = false;
    if (shown == Shown::Number) {
        // Excel stores the name 1.1 as 1.1000000000000001.
        const double value = text.size() > 15 && text.contains('.') ? text.toDouble(&isNumber) : 0;
        return isNumber ? QByteArray::number(value, 'g', QLocale::FloatingPointShortest) : quotedCell(text);
    }
    // A date must not pass for a rating or a few seconds: a German Excel turns a typed 1.5 into the first of May.
    const double seconds = text.toDouble(&isNumber) * 24 * 3600;
    if (!isNumber || !(seconds >= 0 && seconds < 1e11)) {
        return "#NUM!";
    }
    const Time time = fromSeconds(seconds);
    if (shown == Shown::Date) {
        const QDateTime date = dayZero.startOfDay(Qt::UTC).addSecs(std::llround(seconds));
        return date.toString(date.time() == QTime(0, 0) ? u"yyyy-MM-dd" : u"yyyy-MM-dd HH:mm:ss").toLatin1();
    }
    // Excel takes a typed 1:30 for hours and minutes, and shows it as typed.
    const bool asTyped = shown == Shown::ClockWithoutSeconds && time % std::chrono::minutes(1) == Time::zero();
    return clockText(asTyped ? time / 60 : time, 6).toLatin1();
}

/// 0 for "A7", 27 for "AB7".
qsizetype columnOf(QStringView reference) {
    qsizetype column = 0;
    for (const QChar letter : reference.left(4)) {
        if (letter >= u'A' && letter <= u'Z') {
            column = column * 26 + (letter.unicode() - u'A' + 1);
        }
    }
    return column - 1;
}

class Workbook {
public:
    explicit Workbook(const QString& path)
        : zip_(unzOpen64(QFile::encodeName(path).constData()), &unzClose), path_(path) {}

    std::vector<Table> tables() {
        QHash<QString, QString> parts;
        eachElement("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
            const QString target = xml.attributes().value("Target").toString();
            const QString part = target.startsWith('/') ? target.mid(1) : "xl/" + target;
            const QString type = xml.attributes().value("Type").toString();
            if (type.endsWith("/sharedStrings")) {
                readStrings(part);
            } else if (type.endsWith("/styles")) {
                readStyles(part);
            } else if (type.endsWith("/worksheet")) {
                parts[xml.attributes().value("Id").toString()] = part;
            }
        });
        std::vector<Table> tables;
        eachElement("xl/workbook.xml", [&](QXmlStreamReader& xml) {
            if (const QString since1904 = xml.attributes().value("date1904").toString();
                since1904 == "1" || since1904 == "true") {
                dayZero_ = QDate(1904, 1, 1);
            }
            for (const QXmlStreamAttribute& attribute : xml.attributes()) {
                if (xml.name() != u"sheet" || attribute.name() != u"id") {
                    continue;
                }
                const QString part = parts.take(attribute.value().toString());
                if (const QByteArray text = part.isEmpty() ? QByteArray() : readSheet(part); !text.isEmpty()) {
                    const QString name = xml.attributes().value("name").toString();
                    tables.push_back({path_, Tr::tr("%1, sheet “%2”").arg(path_, name), text, '\t'});
                }
            }
        });
        if (tables.size() == 1) {
            tables[0].place = path_;
        }
        return tables;
    }

private:
    [[nodiscard]] Error damaged() const {
        return {Tr::tr("This is not an xlsx workbook, or it is damaged."),
                Tr::tr("Open it and save it as xlsx or CSV."), path_};
    }

    QByteArray unpack(const QString& part) {
        constexpr int anyLetterCase = 2;
        unz_file_info64 info{};
        if (unzLocateFile(zip_.get(), part.toUtf8().constData(), anyLetterCase) != UNZ_OK ||
            unzGetCurrentFileInfo64(zip_.get(), &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK) {
            throw damaged();
        }
        const auto size = static_cast<int>(std::min<ZPOS64_T>(info.uncompressed_size, largestWorkbookBytes + 1));
        spend(size);
        QByteArray bytes(size, Qt::Uninitialized);
        // Closing checks the checksum.
        if (unzOpenCurrentFile(zip_.get()) != UNZ_OK || unzReadCurrentFile(zip_.get(), bytes.data(), size) != size ||
            unzCloseCurrentFile(zip_.get()) != UNZ_OK) {
            throw damaged();
        }
        return bytes;
    }

    void eachElement(const QString& part, const std::function<void(QXmlStreamReader&)>& visit) {
        QBuffer bytes;
        bytes.setData(unpack(part));
        bytes.open(QIODevice::ReadOnly);
        QXmlStreamReader xml(&bytes);
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                visit(xml);
            }
        }
        if (xml.hasError()) {
            throw damaged();
        }
    }

    void spend(qint64 bytes) {
        unpacked_ += bytes;
        if (unpacked_ > largestWorkbookBytes) {
            throw Error(Tr::tr("Unpacked, the workbook is larger than %1 MB.").arg(largestWorkbookMegabytes),
                        Tr::tr("Save its tables as CSV."), path_);
        }
    }

    void readStrings(const QString& part) {
        eachElement(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si") {
                spend(bytesPerString);
                strings_.append(quotedCell(textWithin(xml).text));
            }
        });
    }

    void readStyles(const QString& part) {
        QHash<int, QString> codes;
        bool inCellStyles = false;
        eachElement(part, [&](QXmlStreamReader& xml) {
            const int formatId = xml.attributes().value("numFmtId").toInt();
            if (xml.name() == u"numFmt") {
                codes[formatId] = xml.attributes().value("formatCode").toString();
            } else if (xml.name() == u"cellXfs") {
                inCellStyles = true;
            } else if (xml.name() == u"xf" && inCellStyles) {
                styles_.append(shownBy(formatId, codes.value(formatId)));
            }
        });
    }

    QByteArray readCell(QXmlStreamReader& xml) const {
        const QXmlStreamAttributes attributes = xml.attributes();
        const QStringView type = attributes.value("t");
        const auto [text, formula] = textWithin(xml);
        if (text.isEmpty()) {
            // A formula that was never computed must not pass for a missing rating.
            return formula.isEmpty() || type == u"str" ? QByteArray() : quotedCell(formula);
        }
        if (type == u"s") {
            const qsizetype index = text.toLongLong();
            if (index < 0 || index >= strings_.size()) {
                throw damaged();
            }
            return strings_[index];
        }
        if (type == u"b") {
            return text == u"1" ? "TRUE" : "FALSE";
        }
        return type.isEmpty() || type == u"n" ? numberCell(text, styles_.value(attributes.value("s").toInt()), dayZero_)
                                              : quotedCell(text);
    }

    QByteArray readSheet(const QString& part) {
        QByteArray text;
        std::vector<std::pair<qsizetype, qsizetype>> rowEnds; // Where each row ends in `text`, and its last column.
        qsizetype column = -1;
        qsizetype tabs = 0;
        qsizetype widest = 0;
        qsizetype row = 0;
        eachElement(part, [&](QXmlStreamReader& xml) {
            const QString reference = xml.attributes().value("r").toString();
            if (xml.name() == u"row") {
                const qsizetype number = reference.isEmpty() ? row + 1 : reference.toInt();
                if (number <= row || number > mostSheetRows) {
                    throw damaged();
                }
                rowEnds.resize(number, {text.size(), 0});
                row = number;
                column = -1;
                tabs = 0;
            } else if (xml.name() == u"c") {
                const qsizetype next = reference.isEmpty() ? column + 1 : columnOf(reference);
                if (row == 0 || next <= column || next >= static_cast<qsizetype>(mostColumns)) {
                    throw damaged();
                }
                column = next;
                if (const QByteArray cell = readCell(xml); !cell.isEmpty()) {
                    spend(column - tabs + cell.size());
                    text.append(column - tabs, '\t').append(cell);
                    tabs = column;
                    widest = std::max(widest, column);
                    rowEnds.back() = {text.size(), column};
                }
            }
        });
        // A sheet leaves out empty cells, which in a text file would mean a row that is cut short.
        QByteArray padded;
        qsizetype start = 0;
        for (const auto& [end, last] : rowEnds) {
            const qsizetype padding = end > start ? widest - last : 0;
            spend(padding + 1);
            padded.append(text.constData() + start, end - start).append(padding, '\t').append('\n');
            start = end;
        }
        return text.isEmpty() ? QByteArray() : padded;
    }

    std::unique_ptr<void, decltype(&unzClose)> zip_;
    QString path_;
    QList<QByteArray> strings_;
    QList<Shown> styles_;
    QDate dayZero_{1899, 12, 30};
    qint64 unpacked_ = 0;
};

} // namespace

std::vector<Table> readWorkbook(const QString& path) {
    return Workbook(path).tables();
}

} // namespace droll
