#include "core/formats/numbers.h"
#include "core/formats/table_writer.h"
#include "tests/formats/rating_folder.h"

#include <QBuffer>
#include <QStringEncoder>

#include <charconv>
#include <random>

namespace droll {

using namespace testing;

class TableTest : public QObject {
    Q_OBJECT

    /// The grid as one of the many ways in which it may have been saved.
    static QByteArray savedSomehow(const QList<QStringList>& grid, qsizetype headerRows, std::mt19937& random) {
        const auto chance = [&] { return random() % 3 == 0; };
        const QString separator = QStringList{",", ";", "\t"}[random() % 3];
        const QStringList lineEnds{"\n", "\r\n", "\r"};
        const std::size_t lineEnd = random() % 4;
        const auto endLine = [&] { return lineEnds[lineEnd < 3 ? lineEnd : random() % 3]; };
        const bool decimalComma = chance(), quoteAll = chance(), upperCase = chance(), trailing = chance();
        QString text = chance() ? "sep=" + separator + endLine() : "";
        text += chance() ? "Humor study, spring; first round" + endLine() + endLine() : "";
        text += chance() ? "# exported" + endLine() + "Time" + separator + "10:15" + endLine() : "";
        for (qsizetype row = 0; row < grid.size(); ++row) {
            QStringList cells;
            for (QString cell : grid[row]) {
                cell = row < headerRows && upperCase ? cell.toUpper() : cell;
                cell = decimalComma && looksNumeric(cell.toStdString()) ? cell.replace('.', ',') : cell;
                if (quoteAll || cell.contains(separator) || cell.contains('"')) {
                    cell = '"' + cell.replace('"', "\"\"") + '"';
                }
                cells.append(chance() ? ' ' + cell + ' ' : cell);
            }
            text += cells.join(separator) + (trailing ? separator : "") + endLine();
            text += chance() ? separator.repeated(static_cast<qsizetype>(random() % 3)) + endLine() : "";
        }
        const auto withMark = QStringEncoder::Flag::WriteBom;
        switch (random() % 6) {
        case 0:
            return QStringEncoder(QStringEncoder::Utf8, withMark)(text);
        case 1:
            return QStringEncoder(QStringEncoder::Utf16LE, withMark)(text);
        case 2:
            return QStringEncoder(QStringEncoder::Utf16BE, withMark)(text);
        case 3:
            return text.toLatin1();
        case 4:
            return text.normalized(QString::NormalizationForm_D).toUtf8();
        default:
            return text.toUtf8();
        }
    }

    static QByteArray written(const std::function<void(TableWriter&)>& write) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        TableWriter writer(buffer);
        write(writer);
        writer.finish();
        return buffer.data();
    }

private slots:
    void everySavedFormGivesTheSameResult() {
        struct Sample {
            QString cells;
            qsizetype headerRows;
            QString takes;
        };
        const QList<Sample> samples{
            {"rater|video|time|direction|sentiment\nMüller, \"M\"|v;1|0.5|0.125|-0.25\nMüller, "
             "\"M\"|v;1|1||0.5\nb|v;1|0.5|1|0\nb|v;1|1|NaN|-1",
             1, "Müller, \"M\"/v;1: 0.125,-0.25 -,0.5; b/v;1: 1,0 -,-1"},
            {"Time(sec)|Data\n0.0|0.5\n0.5|-0.25\n1.0|1", 1, "rater01/video01: 0.5 -0.25 1"},
            {"timestamp|1|2|3\n0.50|0.1|0.2|0.3\n1.00|0.4||0.6", 1,
             "1/video01: 0.1 0.4; 2/video01: 0.2; 3/video01: 0.3 0.6"},
            {"Time of Rating|today||\nMultimedia File|Köln.mp4|1.25|\nMagnitude|1000||\nSecond|Sentiment|Direction|B\n"
             "%%%%%%|%%%%%%|%%%%%%|%%%%%%\n0.5|1.234|-500|0\n1|NaN|NaN|NaN\n1.5|0|12.5|1",
             5, "rater01/video01: -0.5,0.001234 - 0.0125,0"}};
        std::mt19937 random(1);
        for (const Sample& sample : samples) {
            QList<QStringList> grid;
            for (const QString& row : sample.cells.split('\n')) {
                grid.append(row.split('|'));
            }
            for (int round = 0; round < 250; ++round) {
                const QByteArray bytes = savedSomehow(grid, sample.headerRows, random);
                const QString outcome = outcomeOf(bytes);
                QVERIFY2(outcome == sample.takes, qPrintable(outcome + " from " + bytes.toPercentEncoding(" ,;\"")));
            }
        }
    }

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
        QVERIFY(QFile::resize(folder.add("large.csv", ""), 513LL << 20));
        DROLL_CONTAINS(folder.error(), "larger than 512 MB");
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
