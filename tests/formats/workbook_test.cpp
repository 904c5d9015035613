#include "tests/formats/rating_folder.h"

#include <minizip/zip.h>

namespace droll {

using namespace testing;

class WorkbookTest : public QObject {
    Q_OBJECT

    /// A workbook with these sheets, the shared strings "time" and "value", and mm:ss.0 as style 1.
    static QByteArray workbook(const QByteArrayList& sheets) {
        const auto relation = [](const QByteArray& id, const QByteArray& type, const QByteArray& target) {
            return "<Relationship Id='" + id + "' Type='http://example.org/" + type + "' Target='" + target + "'/>";
        };
        QMap<QByteArray, QByteArray> parts{
            {"xl/strings.xml", "<sst><si><t>time</t></si><si><r><rPr><b/></rPr><t>val</t></r><r><t>ue</t></"
                               "r><rPh><t>x</t></rPh></si></sst>"},
            {"xl/styles.xml", "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='0.0&quot; s&quot;'/></numFmts>"
                              "<cellStyleXfs><xf numFmtId='47'/></cellStyleXfs><cellXfs><xf numFmtId='164'/><xf "
                              "numFmtId='47'/></cellXfs></styleSheet>"}};
        QByteArray relations =
            relation("a", "sharedStrings", "strings.xml") + relation("b", "styles", "/xl/styles.xml");
        QByteArray list;
        for (qsizetype index = 0; index < sheets.size(); ++index) {
            const QByteArray name = "sheet" + QByteArray::number(index + 1);
            parts["xl/" + name] = "<worksheet><sheetData>" + sheets[index] + "</sheetData></worksheet>";
            relations += relation(name, "worksheet", name);
            list += "<sheet name='" + name + "' r:id='" + name + "'/>";
        }
        parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relations + "</Relationships>";
        parts["xl/workbook.xml"] = "<workbook xmlns:r='relations'><sheets>" + list + "</sheets></workbook>";

        const RatingFolder folder;
        zipFile zip = zipOpen64(QFile::encodeName(folder.path("packed")).constData(), APPEND_STATUS_CREATE);
        for (const auto& [name, bytes] : parts.asKeyValueRange()) {
            zipOpenNewFileInZip(zip, name.constData(), nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                Z_NO_COMPRESSION);
            zipWriteInFileInZip(zip, bytes.constData(), static_cast<unsigned>(bytes.size()));
            zipCloseFileInZip(zip);
        }
        zipClose(zip, nullptr);
        return readFile(folder.path("packed"));
    }

    const QByteArray header_ = "<row r='2'><c r='B2' t='s'><v>0</v></c><c r='C2' t='s'><v>1</v></c></row>";
    const QByteArray first_ = "<row r='3'><c r='B3'><v>0</v></c><c><v>0.125</v></c></row>";

private slots:
    void cellsOfEveryKindAreRead() {
        const QByteArray notes = "<row><c t='inlineStr'><is><t>Notes</t></is></c></row>";
        const QByteArray rows =
            "<row r='5'><c r='B5' s='1'><v>5.787037037037037E-6</v></c></row>"
            "<row r='6'><c r='B6' s='0'><v>1</v></c><c r='C6'><f>C3*2</f><v>0.25</v></c></row>"
            "<row r='7'><c r='B7'><v>1.5</v></c><c r='C7' t='inlineStr'><is><t>-0,5</t></is></c></row>";
        QCOMPARE(outcomeOf(workbook({notes, header_ + first_ + rows, ""})), "rater01/video01: 0.125 - 0.25 -0.5");
    }

    void aCellWithoutANumberIsAnErrorAtItsRow() {
        const auto outcomeWith = [&](const QByteArray& cell) {
            return outcomeOf(workbook({header_ + first_ + "<row r='9'><c r='B9'><v>1</v></c>" + cell + "</row>"}));
        };
        DROLL_CONTAINS(outcomeWith("<c t='e'><v>#DIV/0!</v></c>"), "line 9: “#DIV/0!”");
        DROLL_CONTAINS(outcomeWith("<c t='b'><v>1</v></c>"), "line 9: “TRUE”");
        DROLL_CONTAINS(outcomeWith("<c><f>C3</f></c>"), "line 9: “=C3”");
    }

    void twoSheetsForOneTakeAreNamed() {
        const QByteArray bytes = workbook({header_ + first_, header_ + QByteArray(first_).replace("125", "5")});
        DROLL_CONTAINS(outcomeOf(bytes), "sheet “sheet1”");
        DROLL_CONTAINS(outcomeOf(bytes), "sheet “sheet2”");
    }

    void damageIsNoticed() {
        const QByteArray good = workbook({header_ + first_});
        for (const QByteArray& bytes :
             {good.left(good.size() / 2), QByteArray(good).replace("0.125", "0.126"), workbook({header_ + "<row>"}),
              workbook({"<row r='99999999'/>"}), workbook({"<row><c t='s'><v>2</v></c></row>"}),
              workbook({"<row><c r='ZZZZ1'/></row>"})}) {
            DROLL_CONTAINS(outcomeOf(bytes), "it is damaged");
        }
    }

    void aLargePartIsRefusedBeforeItIsUnpacked() {
        QByteArray bytes = workbook({header_ + first_});
        constexpr qsizetype highByteOfSize = 27; // In the zip directory's entry.
        bytes[bytes.indexOf("PK\x01\x02") + highByteOfSize] = 0x7F;
        DROLL_CONTAINS(outcomeOf(bytes), "larger than 512 MB");
    }
};

DROLL_TEST(WorkbookTest);

} // namespace droll

#include "workbook_test.moc"
