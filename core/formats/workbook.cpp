#include "core/formats/workbook.h"

#include "core/formats/table_limits.h"
#include "core/model/error.h"
#include "core/model/text.h"
#include "core/model/time.h"

#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <orcus/zip_archive.hpp>
#include <orcus/zip_archive_stream.hpp>

#include <functional>

// The parts and their elements are those of ECMA-376, part 1, section 18.

namespace droll {
namespace {

constexpr int mostSheetRows = 1'048'576;

/// Whether a number format shows a number of days as a time without a date.
bool showsClock(int formatId, QString code) {
    if (code.isEmpty()) {
        return (formatId >= 18 && formatId <= 21) || (formatId >= 45 && formatId <= 47);
    }
    static const QRegularExpression decoration(R"("[^"]*"|\\.|\[(?![hms]+\])[^\]]*\])");
    static const QRegularExpression clock("^[^yd]*[hs][^yd]*$");
    return clock.match(code.toLower().remove(decoration)).hasMatch();
}

/// The text of a string item or a cell, without formulas and phonetic hints.
QString textWithin(QXmlStreamReader& xml) {
    QString text;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"t" || xml.name() == u"v") {
            text += xml.readElementText();
        } else if (xml.name() == u"r" || xml.name() == u"is") {
            // One level of runs is all that the format has.
            for (int depth = 1; depth > 0 && !xml.atEnd();) {
                if (!xml.readNextStartElement()) {
                    --depth;
                } else if (xml.name() == u"t") {
                    text += xml.readElementText();
                } else if (xml.name() == u"r") {
                    ++depth;
                } else {
                    xml.skipCurrentElement();
                }
            }
        } else {
            xml.skipCurrentElement();
        }
    }
    return text;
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
    Workbook(orcus::zip_archive& zip, QString path) : zip_(zip), path_(std::move(path)) {}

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

    [[nodiscard]] static Error damaged(const QString& path) {
        return {Tr::tr("This is not an xlsx workbook, or it is damaged."),
                Tr::tr("Open it and save it as xlsx or CSV."), path};
    }

private:
    void eachElement(const QString& part, const std::function<void(QXmlStreamReader&)>& visit) {
        std::vector<unsigned char> bytes;
        if (!zip_.read_file_entry(part.toStdString(), bytes)) {
            throw damaged(path_);
        }
        // orcus ends the entry with a zero.
        const auto* characters = reinterpret_cast<const char*>(bytes.data());
        spend(static_cast<qint64>(bytes.size()));
        QXmlStreamReader xml(QByteArray::fromRawData(characters, qstrnlen(characters, bytes.size())));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                visit(xml);
            }
        }
        if (xml.hasError()) {
            throw damaged(path_);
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
                strings_.append(quotedCell(textWithin(xml)));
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
        const QString text = textWithin(xml);
        if (text.isEmpty()) {
            return {};
        }
        if (type == u"s") {
            const qsizetype index = text.toLongLong();
            if (index < 0 || index >= strings_.size()) {
                throw damaged(path_);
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
                    throw damaged(path_);
                }
                rowEnds.resize(number, {text.size(), 0});
                row = number;
                column = -1;
                tabs = 0;
            } else if (xml.name() == u"c") {
                const qsizetype next = reference.isEmpty() ? column + 1 : columnOf(reference);
                if (row == 0 || next <= column || next >= static_cast<qsizetype>(mostColumns)) {
                    throw damaged(path_);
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

    orcus::zip_archive& zip_;
    QString path_;
    QList<QByteArray> strings_;
    QList<bool> clockStyles_;
    qint64 unpacked_ = 0;
};

} // namespace

std::vector<Table> readWorkbook(const QByteArray& bytes, const QString& path) {
    try {
        orcus::zip_archive_stream_blob stream(reinterpret_cast<const uint8_t*>(bytes.constData()), bytes.size());
        orcus::zip_archive zip(&stream);
        zip.load();
        return Workbook(zip, path).tables();
    } catch (const orcus::zip_error&) {
        throw Workbook::damaged(path);
    }
}

} // namespace droll
