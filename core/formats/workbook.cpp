#include "core/formats/workbook.h"

#include "core/formats/table_limits.h"
#include "core/model/error.h"
#include "core/model/text.h"
#include "core/model/time.h"

#include <QBuffer>
#include <QFile>
#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <minizip/unzip.h>

#include <functional>
#include <memory>

// The parts and their elements are those of ECMA-376. liborcus 0.17 would read them too, but it drops inline strings
// and error cells without a word, which would turn them into missing ratings.

namespace droll {
namespace {

constexpr int mostSheetRows = 1'048'576;

/// Whether a number format shows a number of days as a time without a date.
bool showsClock(int formatId, const QString& code) {
    if (code.isEmpty()) {
        return (formatId >= 18 && formatId <= 21) || (formatId >= 45 && formatId <= 47);
    }
    static const QRegularExpression decoration(R"("[^"]*"|\\.|\[(?![hms]+\])[^\]]*\])");
    static const QRegularExpression clock("^[^yd]*[hs][^yd]*$");
    return clock.match(code.toLower().remove(decoration)).hasMatch();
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

QByteArray quotedCell(const QString& text) {
    return '"' + text.simplified().toUtf8().replace('"', "\"\"") + '"';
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
        const auto size = static_cast<int>(std::min<ZPOS64_T>(info.uncompressed_size, largestTableBytes + 1));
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
        if (unpacked_ > largestTableBytes) {
            throw Error(Tr::tr("Unpacked, the workbook is larger than %1 MB.").arg(largestTableMegabytes),
                        Tr::tr("Save its tables as CSV."), path_);
        }
    }

    void readStrings(const QString& part) {
        eachElement(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si") {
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
                clockStyles_.append(showsClock(formatId, codes.value(formatId)));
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
        if ((type.isEmpty() || type == u"n") && clockStyles_.value(attributes.value("s").toInt())) {
            const double seconds = text.toDouble() * 24 * 3600;
            // A date in a clock's format is far past any video, and must not pass for a few seconds.
            return seconds >= 0 && seconds < 1e12 ? clockText(fromSeconds(seconds), 6).toLatin1() : "#NUM!";
        }
        return quotedCell(text);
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
            spend(padding);
            padded.append(text.constData() + start, end - start).append(padding, '\t').append('\n');
            start = end;
        }
        return text.isEmpty() ? QByteArray() : padded;
    }

    std::unique_ptr<void, decltype(&unzClose)> zip_;
    QString path_;
    QList<QByteArray> strings_;
    QList<bool> clockStyles_;
    qint64 unpacked_ = 0;
};

} // namespace

std::vector<Table> readWorkbook(const QString& path) {
    return Workbook(path).tables();
}

} // namespace droll
