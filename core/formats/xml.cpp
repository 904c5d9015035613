#include "core/formats/xml.h"

#include "core/formats/table.h"
#include "core/model/error.h"
#include "core/model/text.h"

namespace droll {
namespace {

QString allowedInXml(QString text) {
    for (QChar& letter : text) {
        if ((letter < u' ' && letter != u'\t' && letter != u'\n' && letter != u'\r') || letter.unicode() >= 0xFFFE) {
            letter = QChar::ReplacementCharacter;
        }
    }
    return text;
}

} // namespace

void readXml(const QString& path, const std::function<void(QXmlStreamReader&)>& visit) {
    QXmlStreamReader xml(readFileBytes(path));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            visit(xml);
        }
    }
    if (xml.hasError()) {
        throw Error(Tr::tr("The file is not valid XML (%1).").arg(xml.errorString()),
                    Tr::tr("Save it again from the program that made it."), atLine(path, xml.lineNumber()));
    }
}

XmlWriter::XmlWriter() : writer_(&bytes_) {
    writer_.setAutoFormatting(true);
    writer_.writeStartDocument();
}

void XmlWriter::open(const char* name, Attributes attributes) {
    writer_.writeStartElement(name);
    for (const auto& [key, value] : attributes) {
        writer_.writeAttribute(key, allowedInXml(value));
    }
}

void XmlWriter::leaf(const char* name, Attributes attributes, const QString& text) {
    open(name, attributes);
    if (!text.isEmpty()) {
        writer_.writeCharacters(allowedInXml(text));
    }
    close();
}

QByteArray XmlWriter::finish() {
    writer_.writeEndDocument();
    return bytes_;
}

} // namespace droll
