#pragma once

#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <functional>
#include <initializer_list>

namespace droll {

/// Calls `visit` at the start of each element. Throws Error, with the line, for a file that is not well-formed.
void readXml(const QString& path, const std::function<void(QXmlStreamReader&)>& visit);

/// An XML document in memory. Any text is safe in it: a character that XML forbids becomes U+FFFD.
class XmlWriter {
public:
    using Attributes = std::initializer_list<std::pair<const char*, QString>>;

    XmlWriter();

    void open(const char* name, Attributes attributes = {});
    void close() { writer_.writeEndElement(); }
    /// An element with nothing in it but its text.
    void leaf(const char* name, Attributes attributes, const QString& text = {});
    /// Closes what is open.
    [[nodiscard]] QByteArray finish();

private:
    QByteArray bytes_;
    QXmlStreamWriter writer_;
};

} // namespace droll
