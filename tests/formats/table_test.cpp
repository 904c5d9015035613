#include "core/formats/numbers.h"
#include "core/formats/table_writer.h"
#include "tests/formats/rating_folder.h"

#include <QBuffer>

#include <charconv>
#include <random>

namespace droll {

using namespace testing;

class TableTest : public QObject {
    Q_OBJECT

    static QByteArray written(const std::function<void(TableWriter&)>& write) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        TableWriter writer(buffer);
        write(writer);
        writer.finish();
        return buffer.data();
    }

private slots:
    void oneLetterFarDownShowsTheEncoding() {
        const QByteArray start = "rater,video,time,x\n" + QByteArray("a,v,0,0\n").repeated(30'000);
        const QList<std::pair<QByteArray, QString>> names{
            {"M\xFCller", "Müller"}, {"Müller", "Müller"}, {"S\xF8ren", "Søren"}, {"O\x92Neil", "O’Neil"},
            {"x\x85", "x…"},         {"José", "José"},     {"李", "李"}};
        for (const auto& [bytes, name] : names) {
            DROLL_CONTAINS(outcomeOf(start + bytes + ",v,0,0\n"), name + "/v");
        }
        DROLL_CONTAINS(outcomeOf("Köln\n" + start + "M\xFCller,v,0,0\n"), "mixes encodings");
    }

    void linesAreCountedThroughQuotedBreaks() {
        DROLL_CONTAINS(outcomeOf("time,v,note\r\n0,1,\"two\r\nlines\"\r\n\r\n# aside\r\n1,x,\r\n"), "line 6: “x”");
    }

    void aStrayQuoteSwallowsNoRows() {
        QCOMPARE(outcomeOf("time,v,note\n0,1,\"oh\n0.5,0,\n1,1,\"well\" then\n"), "rater01/video01: 1 0 1");
    }

    void aMarkThatMayGroupThousandsNeedsAnotherNumberToSettleIt() {
        const ReadOptions options{.range = ValueRange{-2000, 2000}, .stamps = Stamps::Start};
        const QString decimal = "rater01/video01: 0.000617 0.000617 0 0";
        QCOMPARE(outcomeOf("time,v\n0,1.234\n1,0\n", options), decimal);
        QCOMPARE(outcomeOf("time;v\n0;1,234\n1;0\n", options), decimal);
        QCOMPARE(outcomeOf("time;v\n0;1.234\n1;0.0\n", options), decimal);
        DROLL_CONTAINS(outcomeOf("time;v\n0;1.234\n1;0\n", options), "line 2: “1.234” may have");
        DROLL_CONTAINS(outcomeOf("time;v\n0;1.234\n1;0,5\n", options), "line 2: “1.234” may have");
        DROLL_CONTAINS(outcomeOf("time,v\n0,0.5\n1,\"1,234\"\n", options), "line 3: “1,234” may have");
        DROLL_CONTAINS(outcomeOf("time\tv\n0\t1,234\n1\t0\n", options), "line 2: “1,234” may have");
    }

    void thousandsAreTakenWhereTheyCanBeNothingElse() {
        const ReadOptions options{.range = ValueRange{-2000, 2000}, .stamps = Stamps::Start};
        for (const QByteArray number : {"1.500,00", "1,500.0", "1 500", "1\u00A0500,0", "1\u202F500", "1'500.00"}) {
            QCOMPARE(outcomeOf("time;v\n0;" + number + "\n0,5;-" + number + '\n', options),
                     "rater01/video01: 0.75 -0.75");
        }
        for (const QByteArray number : {"1.234.567", "1 50", "15 00,5", "1.500,000.5", "0 500"}) {
            DROLL_CONTAINS(outcomeOf("time;v\n0;1\n1;" + number + '\n', options), "is not a number");
        }
    }

    void numbersAreCorrectlyRounded() {
        std::mt19937_64 random(2);
        Table table{{}, {}, "0.5\n"};
        for (int row = 0; row < 20'000; ++row) {
            QByteArray digits = QByteArray::number(static_cast<qulonglong>(random() >> (random() % 60)));
            digits.insert(1 + static_cast<qsizetype>(random() % digits.size()), '.');
            table.text += (row % 2 == 0 ? "-" : "") + digits + (row % 7 == 0 ? "e-12\n" : "\n");
        }
        Rows rows(table);
        Numbers numbers(rows);
        while (rows.next()) {
            double exact = 0;
            std::from_chars(rows.cell(0).data(), rows.cell(0).data() + rows.cell(0).size(), exact);
            QVERIFY2(numbers.value(0) == exact, qPrintable(rows.text(0)));
        }
    }

    void whatIsNoTableIsRefused() {
        DROLL_CONTAINS(outcomeOf("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"), "save it as xlsx or CSV");
        DROLL_CONTAINS(outcomeOf(QByteArray("\x89PNG\r\n\x1A\n\0\0", 10)), "not text");
        DROLL_CONTAINS(outcomeOf(QByteArray(",").repeated(20'000)), "more than 16384 cells");
        DROLL_CONTAINS(outcomeOf(QByteArray(2'000'000, 'a')), "longer than 1 MB");
        const RatingFolder folder;
        QVERIFY(QFile::resize(folder.add("large.csv", ""), 1025LL << 20));
        DROLL_CONTAINS(folder.error(), "larger than 1024 MB");
    }

    void theWriterTrimsNumbers() {
        QCOMPARE(written([](TableWriter& out) {
                     out.number(missing).number(-0.0).number(-1e-10).number(100).number(-0.25).number(2.0 / 3).number(
                         0.9999999999);
                     out.number(1e-9).number(1e20).integer(std::numeric_limits<qint64>::min()).endRow();
                 }),
                 ",0,0,100,-0.25,0.666666667,1,0.000000001,100000000000000000000,-9223372036854775808\n");
    }

    void theWriterRoundsLikePrintf() {
        std::mt19937_64 random(3);
        for (int round = 0; round < 20'000; ++round) {
            const double value = round % 2 == 0 ? std::ldexp(static_cast<double>(random() >> 11), -28 - round % 40)
                                                : (static_cast<double>(random() % 4'000'000'000) + 0.5) / 1e9;
            std::array<char, 40> exact{};
            std::to_chars(exact.data(), exact.data() + exact.size(), value, std::chars_format::fixed, 9);
            QVERIFY2(written([&](TableWriter& out) { out.number(value); }).toDouble() ==
                         QByteArray(exact.data()).toDouble(),
                     exact.data());
        }
    }

    void namesAreNoFormulasAndComeBackAsTheyWere() {
        const QStringList names{"=1+1", "+a", "-b", "@c", "'=d", "'e", "a,b", "say \"hi\"", "\"", "a;b", "Köln", "#1"};
        const Table table{{}, {}, written([&](TableWriter& out) { out.header(names); })};
        QVERIFY(table.text.startsWith(R"("'=1+1","'+a","'-b","'@c","''=d",'e,)"));
        Rows rows(table);
        QVERIFY(rows.nextOf(names.size()));
        for (qsizetype column = 0; column < names.size(); ++column) {
            QCOMPARE(rows.text(column), names[column]);
        }
    }

    void eachRowHasItsOwnTexts() {
        QCOMPARE(written([](TableWriter& out) {
                     out.header({"", "a"});
                     out.header({"b", "a"});
                     out.header({"", "=a"});
                 }),
                 ",a\nb,a\n,\"'=a\"\n");
    }

    void aDeviceThatTakesNothingIsAnError() {
        QBuffer closed;
        TableWriter writer(closed);
        writer.integer(1).endRow();
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("not open"));
        DROLL_CONTAINS(errorOf([&] { writer.finish(); }), "cannot be written");
    }
};

DROLL_TEST(TableTest);

} // namespace droll

#include "table_test.moc"
