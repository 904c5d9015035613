#include "core/formats/clips.h"
#include "core/formats/numbers.h"
#include "tests/formats/rating_folder.h"
#include "tests/formats/test_workbook.h"

namespace droll {

using namespace testing;

class WorkbookTest : public QObject {
    Q_OBJECT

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
        DROLL_CONTAINS(outcomeWith("<c s='3'><v>45047</v></c>"), "line 9: “2023-05-01”");
    }

    void cellsReadAsTheyWereTyped() {
        const RatingFolder folder;
        const Table table =
            readTables(
                folder.add("a.xlsx", workbook({"<row><c s='2'><v>0.0625</v></c><c><v>1.1000000000000001</v></c>"
                                               "<c t='inlineStr'><is><t>two_x000D_\n  "
                                               "lines_x005F_x0041_</t></is></c></row><row><c><v>1</v></c></row>"})))
                .at(0);
        Rows rows(table);
        QVERIFY(rows.next());
        QCOMPARE(Numbers(rows).time(0, TimeUnit::Auto), Time(std::chrono::seconds(90)));
        QCOMPARE(rows.text(1), "1.1");
        QCOMPARE(rows.verbatim(2), "two\n  lines_x0041_");
        QVERIFY(rows.next());
        QCOMPARE(rows.line(), 2);
    }

    void twoSheetsForOneTakeAreNamed() {
        const QByteArray bytes = workbook({header_ + first_, header_ + QByteArray(first_).replace("125", "5")});
        DROLL_CONTAINS(outcomeOf(bytes), "sheet “sheet1”");
        DROLL_CONTAINS(outcomeOf(bytes), "sheet “sheet2”");
    }

    void ratingsOnAnotherSheetDoNotPassForClips() {
        const auto row = [](const QByteArray& cells) {
            return "<row><c t='str'><v>" + QByteArray(cells).replace('|', "</v></c><c t='str'><v>") + "</v></c></row>";
        };
        const QByteArray clips = row("video|start|end") + row("v|0|9");
        const RatingFolder folder;
        QCOMPARE(readClips(folder.add("a.xlsx", workbook({clips, row("Notes"), clips}))).size(), 2U);
        const QString mixed =
            folder.add("b.xlsx", workbook({row("rater|video|start|end|x") + row("r|v|20|21|1"), clips}));
        DROLL_CONTAINS(errorOf([&] { (void)readClips(mixed); }), "sheet “sheet2”: An earlier sheet");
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
