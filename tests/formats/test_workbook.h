#pragma once

#include "tests/support/testing.h"

#include <QMap>

#include <minizip/zip.h>

namespace droll::testing {

/// A workbook with these sheets, the shared strings "time" and "value", and the styles 1 (mm:ss.0), 2 (h:mm) and 3
/// (d-mmm).
inline QByteArray workbook(const QByteArrayList& sheets) {
    const auto relation = [](const QByteArray& id, const QByteArray& type, const QByteArray& target) {
        return "<Relationship Id='" + id + "' Type='http://example.org/" + type + "' Target='" + target + "'/>";
    };
    QMap<QByteArray, QByteArray> parts{
        {"xl/strings.xml", "<sst><si><t>time</t></si><si><r><rPr><b/></rPr><t>val</t></r><r><t>ue</t></"
                           "r><rPh><t>x</t></rPh></si></sst>"},
        {"xl/styles.xml", "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='0.0&quot; s&quot;'/></numFmts>"
                          "<cellStyleXfs><xf numFmtId='47'/></cellStyleXfs><cellXfs><xf numFmtId='164'/><xf "
                          "numFmtId='47'/><xf numFmtId='20'/><xf numFmtId='16'/></cellXfs></styleSheet>"}};
    QByteArray relations = relation("a", "sharedStrings", "strings.xml") + relation("b", "styles", "/xl/styles.xml");
    QByteArray list;
    for (qsizetype index = 0; index < sheets.size(); ++index) {
        const QByteArray name = "sheet" + QByteArray::number(index + 1);
        parts["xl/" + name] = "<worksheet><sheetData>" + sheets[index] + "</sheetData></worksheet>";
        relations += relation(name, "worksheet", name);
        list += "<sheet name='" + name + "' r:id='" + name + "'/>";
    }
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relations + "</Relationships>";
    parts["xl/workbook.xml"] = "<workbook xmlns:r='relations'><sheets>" + list + "</sheets></workbook>";

    const QTemporaryDir folder;
    zipFile zip = zipOpen64(QFile::encodeName(folder.filePath("packed")).constData(), APPEND_STATUS_CREATE);
    for (const auto& [name, bytes] : parts.asKeyValueRange()) {
        zipOpenNewFileInZip(zip, name.constData(), nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                            Z_NO_COMPRESSION);
        zipWriteInFileInZip(zip, bytes.constData(), static_cast<unsigned>(bytes.size()));
        zipCloseFileInZip(zip);
    }
    zipClose(zip, nullptr);
    return readFile(folder.filePath("packed"));
}

} // namespace droll::testing
