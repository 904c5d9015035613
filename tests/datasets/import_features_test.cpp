#include "core/datasets/export_features.h"
#include "core/datasets/feature_store.h"
#include "core/datasets/import_features.h"
#include "core/formats/npy.h"
#include "core/storage/edits.h"
#include "tests/datasets/datasets.h"
#include "tests/support/testing.h"

#include <random>

namespace droll {

using namespace std::chrono_literals;
using testing::errorOf;

class ImportFeaturesTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString study_;

    QString write(const QString& name, const QByteArray& bytes) const {
        return testing::writeFile(folder_->filePath("in/" + name), bytes);
    }
    FeatureImportSummary import(double hertz = 0) const {
        return importFeatures(study_,
                              {{folder_->filePath("in")}, "set", hertz > 0 ? std::optional(hertz) : std::nullopt});
    }
    [[nodiscard]] QString stored(const QString& video = "a_1") const {
        const FeatureStore store(study_);
        const FeatureKind kind = store.requireKind("set");
        return kind.columns.join(' ') + ": " + testing::textOf(store.read(kind, {video}).value().matrix);
    }
    static QByteArray npy(const QByteArray& type, const QByteArray& rest, const QByteArray& data) {
        return npyHeader(0, 0).left(10) + ("{'descr': '" + type + "', " + rest + ", }").leftJustified(118) + data;
    }

private slots:
    void init() {
        folder_.emplace();
        study_ = folder_->filePath("s.droll");
        StudyFile file = StudyFile::create(study_, Scheme::humor());
        Transaction transaction(file);
        for (const char* name : {"a_1", "a_2"}) {
            putVideo(file, {.name = name, .duration = 3s, .fingerprint = name});
        }
        transaction.commit();
    }

    void layouts_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<double>("hertz");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char* title, const char* name, const QByteArray& bytes, double hertz,
                            const char* expected) { QTest::newRow(title) << name << bytes << hertz << expected; };
        add("openSMILE", "a_1.csv",
            "name;frameTime;F0_sma;pcm_min\n'unknown';0.000000;1.0e+00;2.0e+00\n'unknown';0.250000;3.0e+00;4.0e+00\n"
            "'unknown';0.500000;5.0e+00;6.0e+00\n",
            0, "F0_sma pcm_min: 2 3; 5 6");
        add("openSMILE in Python", "all.csv",
            "file,start,end,loudness\n/x/a_1.wav,0 days,0 days 00:00:00.500000,1\n/x/a_1.wav,0 days 00:00:00.500000,0 "
            "days "
            "00:00:01,2\n/x/a_2.wav,0 days 00:00:00,0 days 00:00:01,3\n",
            0, "loudness: 1; 2");
        add("ARFF", "a_1.arff",
            "@relation f\n\n@attribute name string\n@attribute frameTime numeric\n@attribute 'mfcc[1]' "
            "numeric\n@attribute "
            "class {a,b}\n\n@data\n\n'x, y',0.0,1.5,?\n'x, y',0.5,?,?\n% end\n",
            0, "mfcc[1]: 1.5; –");
        add("OpenFace", "a_1.csv",
            "frame, face_id, timestamp, confidence, success, AU12_r\n1, 0, 0.000, 0.98, 1, 2.00\n1, 1, 0.000, 0.99, 1, "
            "9.00\n"
            "2, 0, 0.250, 0.00, 0, 0.00\n3, 0, 0.500, 0.00, 0, 0.00\n4, 0, 0.750, 0.00, 0, 0.00\n5, 0, 1.000, 0.98, 1, "
            "4.00\n",
            0, "AU12_r: 2; –; 4");
        add("Py-Feat", "out.csv",
            "frame,FaceRectX,FaceRectWidth,AU12,Identity,Identity_1,input,frame,approx_time\n"
            "0,1,20,0.9,Person_1,0,C:\\v\\a_1.mp4,0,00:00\n0,2,80,0.5,Person_0,0,C:\\v\\a_1.mp4,0,00:00\n"
            "15,,,,,,C:\\v\\a_1.mp4,15,00:00\n30,3,80,0.25,Person_0,0,C:\\v\\a_1.mp4,30,00:01\n"
            "45,0,0,0,,,C:\\v\\a_1.mp4,45,00:01\n60,4,80,1,Person_0,0,C:\\v\\a_1.mp4,60,00:02\n"
            "75,4,80,1,Person_0,0,C:\\v\\a_1.mp4,75,00:02\n",
            30, "FaceRectX FaceRectWidth AU12: 2 80 0.5; – – –; 3 80 0.25; – – –; 4 80 1; 4 80 1");
        add("MuSe", "a/a_1_1000_2500.csv", "timestamp,segment_id,0,1\n0,a_1_1000_2500,1,2\n1000,a_1_1000_2500,3,4\n", 0,
            ": – –; – –; 1 2; – –; 3 4");
        add("overlapping windows", "a_1.csv", "start,end,x\n0,1.5,1\n0.5,2,2\n1,2.5,3\n", 0, "x: 1; 1; 2; 3; 3");
        add("a German table of bin ends", "a_1.mp4.csv", "Merkmale\n\nZeit (ms);x\r\n1000;0,5\r\n2000;1,5\r\n", 0,
            "x: 0.5; 0.5; 1.5; 1.5");
        add("weighted by time", "a_1.csv", ",x\n0,3\n1,6\n2,9\n", 3, "x: 4; 8");
        add("a title and a column of words", "a_1.csv", "Run,7\nx,y,note\n1,2,\n\n3,4,checked\n", 2, "x y: 1 2; 3 4");
        add("numbers alone", "a_1.txt", "NaN,NaN\n1,2\n", 2, ": – –; 1 2");
        add("numbered columns", "a_1.csv", ",0,1\n0,5,6\n", 2, ": 5 6");
        add("npy by column", "a_1.npy",
            npy(">i2", "'fortran_order': True, 'shape': (2, 2)", QByteArray::fromHex("000100020003ffff")), 2,
            ": 1 3; 2 -1");
        add("npy of one axis", "a_1.npy",
            npy("<f2", "'fortran_order': False, 'shape': (2,)", QByteArray::fromHex("003c007e")), 1, ": 1; 1; –; –");
        add("npy with a batch axis", "a_1.npy", npy("|u1", "'fortran_order': False, 'shape': (1, 1, 2)", "\1\2"), 2,
            ": 1 2");
    }
    void layouts() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(double, hertz);
        QFETCH(QString, expected);
        write(name, bytes);
        import(hertz);
        QCOMPARE(stored(), expected);
    }

    void pyFeatsRateComesFromItsWholeSeconds() {
        QByteArray table = "FaceRectWidth,AU12,frame,approx_time\n";
        for (int frame = 0; frame < 72; ++frame) {
            table += QString("50,%1,%2,00:0%3\n").arg(frame / 12).arg(frame).arg(frame / 24).toLatin1();
        }
        const QString path = write("a_1.csv", table);
        DROLL_CONTAINS(importFeatures(study_, {{path}, "set", {}, {"au*"}}).lines.join('\n'), "frame numbers at 24 Hz");
        QCOMPARE(stored(), "AU12: 0; 1; 2; 3; 4; 5");
    }

    void refusals_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* name, const QByteArray& bytes, const char* message) {
            QTest::newRow(message) << name << bytes << message;
        };
        add("a_2.csv", "time,x\n0,1\n0.5,Inf\n", "a_2.csv, line 3: The value in column 2 is infinite");
        add("a_2.csv", "time,x,y\n0,1,2\n0.5,1,2\n", "2 wide here, but 1 wide");
        add("a_2.csv", "time,x\n0,1\n500,2\n", "but “a_2” ends at 00:03");
        add("a_2.csv", "x\n1\n2\n", "--feature-rate");
        add("a_2.csv", "name;frameTime;x\n'u';0;1\n", "one row for the whole recording");
        add("a_2.csv", "name;frameTime;x\n'u';0;1\n'u';1;1\n'u';0;2\n", "line 4: An earlier row has the same time");
        add("a_2.csv", "x,y\n#DIV/0!,2\n3,4\n", "line 2: “#DIV/0!”");
        add("a_2.csv", "x,y\n1,2\n,\n3,4\n", "line 3: An empty row");
        add("more/a_1.csv", "time,x\n0,1\n1,2\n", "the same part of “a_1”");
        add("a_2.npy", npyHeader(9, 1) + "abcd", "not a whole .npy");
        add("a_2.npy", npy("|O", "'shape': (1,)", "12345678"), "not hold plain numbers");
        add("a_2.npy", npy("|u1", "'shape': (2, 2, 2)", "12345678"), "not a table");
    }
    void refusals() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        write("a_1.csv", "time,x\n0,1\n1,2\n");
        write(name, bytes);
        DROLL_CONTAINS(errorOf([&] { import(); }), message);
        QVERIFY(FeatureStore(study_).kinds().empty());
    }

    void theSameAgainChangesNothingAndOtherValuesAreTold() {
        write("a_1.csv", "time,x\n0,1\n1,2\n");
        write("b_9.csv", "time,x\n0,1\n1,2\n");
        DROLL_CONTAINS(import().warnings.at(0).text(), "left out: b_9");
        DROLL_CONTAINS(import().lines.join('\n'), "Videos: 1, of which the study had 1 already");
        write("a_1.csv", "time,x\n0,1\n1,3\n");
        DROLL_CONTAINS(import().warnings.at(0).text(), "had other values for these videos");
        write("a_1.csv", "time,y\n0,1\n1,4\n");
        DROLL_CONTAINS(errorOf([&] { import(); }), "has other columns");
        QCOMPARE(stored(), "x: 1; 1; 3; 3");
    }

    void anExportComesBackBitForBit() {
        std::mt19937 dice(5);
        std::vector<float> values(6 * 40);
        std::ranges::generate(values, [&] {
            return dice() % 9 == 0
                       ? NAN
                       : std::ldexp(static_cast<float>(dice() % 2'000'001) - 1e6F, static_cast<int>(dice() % 90) - 70);
        });
        const FeatureStore store(study_);
        store.put({"first", 40}, {"a_1"}, {values, 40});
        QCOMPARE(exportFeatures(study_, "first", folder_->filePath("in")),
                 QStringList(folder_->filePath("in/a_1.csv")));
        import();
        const auto same = [](float a, float b) { return a == b || (std::isnan(a) && std::isnan(b)); };
        const FeatureMatrix back = store.read(store.requireKind("set"), {"a_1"}).value().matrix;
        QVERIFY(std::ranges::equal(back.values(), values, same));
    }
};

DROLL_TEST(ImportFeaturesTest);

} // namespace droll

#include "import_features_test.moc"
