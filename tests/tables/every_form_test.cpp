#include "core/formats/clips.h"
#include "core/formats/feature_files.h"
#include "core/formats/feature_rows.h"
#include "core/formats/labels.h"
#include "core/formats/packages.h"
#include "core/formats/prediction_table.h"
#include "core/formats/ratings.h"
#include "core/linguistics/emotions.h"
#include "core/text/text_table.h"
#include "tests/support/testing.h"
#include "tests/tables/saved_forms.h"

#include <QTextStream>

namespace droll {

using namespace testing;

/// Each kind of table goes through each way of saving it, alone and in seeded mixtures.
class EveryFormTest : public QObject {
    Q_OBJECT

    using Reader = void (*)(const QString& path, QTextStream& out);

    struct Kind {
        const char* name;
        Reader read;
        Grid grid;
        QString expected;
    };

    static QString spanText(TimeRange time) {
        return QString("%1-%2").arg(toSeconds(time.start)).arg(toSeconds(time.end));
    }

    static void ratings(const QString& path, QTextStream& out) {
        for (const ReadTake& take : readRatings({path}, {.binAt = FrameRate(2)}).takes) {
            out << take.rater << '/' << take.video.toLower();
            for (const Point& frame : take.frames) {
                out << ' ' << frame[0] << (isMissing(frame[1]) ? "" : ',' + QString::number(frame[1]));
            }
            out << "; ";
        }
    }
    static void clips(const QString& path, QTextStream& out) {
        for (const ClipRow& clip : readClips(path)) {
            out << clip.subject << '/' << clip.video << ' ' << spanText(clip.range) << "; ";
        }
    }
    static void predictions(const QString& path, QTextStream& out) {
        const Predictions read = readPredictions(path, {"köln"});
        for (const Prediction& row : read.videos.at("köln")) {
            out << spanText(row.time) << ' ' << row.value << "; ";
        }
    }
    static void features(const QString& path, QTextStream& out) {
        for (const FeaturePiece& piece : readFeatureFile(path, {.hertz = 2})) {
            out << piece.name << '/' << piece.kind.columns.join(',').toLower() << ' ' << spanText(piece.times.back());
            std::ranges::for_each(piece.rows.values(), [&](float value) { out << ' ' << value; });
            out << "; ";
        }
    }
    static void clipFeatures(const QString& path, QTextStream& out) {
        FeatureGaps gaps;
        std::ranges::for_each(readClipFeatures(path, gaps).rows.values(), [&](float value) { out << value << "; "; });
    }
    static void describeLabels(const std::vector<LabelledClip>& read, QTextStream& out) {
        for (const LabelledClip& clip : read) {
            for (const LabelWindow& window : clip.windows) {
                out << clip.video << ' ' << spanText(window.time) << ' ' << window.humor << ' ' << window.sentiment
                    << "; ";
            }
        }
    }
    static void muse(const QString& path, QTextStream& out) { describeLabels(readMuseLabels(path), out); }
    static void passau(const QString& path, QTextStream& out) { describeLabels(readPassauGold(path), out); }
    static void partition(const QString& path, QTextStream& out) {
        for (const Dataset::Subject& subject : readPartition(path)) {
            out << subject.name << ' ' << partitionNameOf(subject.partition) << "; ";
        }
    }
    static void traits(const QString& path, QTextStream& out) {
        for (const SubjectTraits& row : readTraits(path)) {
            out << row.subject << ' ' << row.values.front() << ' ' << row.values.back() << "; ";
        }
    }
    static void texts(const QString& path, QTextStream& out) {
        const TextTable table = readTextTable(path, {}, WithLabels::Yes);
        for (std::size_t row = 0; const QString& text : table.texts) {
            out << text << ' ' << table.labels.humor[row] << ' ' << table.labels.ratings[row] << "; ";
            ++row;
        }
    }
    static void lexicon(const QString& path, QTextStream& out) {
        const EmotionLexicon read = EmotionLexicon::read(path);
        out << read.words.size() << ' ' << read.words.value("café") << ' ' << read.words.value("anger") << "; ";
    }

    static std::vector<Kind> kinds() {
        QStringList emotions;
        std::ranges::copy(EmotionLexicon::names, std::back_inserter(emotions));
        return {
            {"long",
             ratings,
             {"rater|video|time|direction|sentiment\nMüller, \"M\"|v;1|@0.5|0.125|-0.25\nMüller, \"M\"|v;1|@1||0.5\n"
              "b|v;1|@0.5|1|0\nb|v;1|@1|NaN|-1"},
             "Müller, \"M\"/v;1 0.125,-0.25 nan,0.5; b/v;1 1,0 nan,-1; "},
            {"trace", ratings, {"Time(sec)|Data\n@0.0|0.5\n@0.5|-0.25\n@1.0|1"}, "rater01/video01 0.5 -0.25 1; "},
            {"wide",
             ratings,
             {"timestamp|1|2|3\n@0.50|0.1|0.2|0.3\n@1.00|0.4||0.6"},
             "1/video01 0.1 0.4; 2/video01 0.2; 3/video01 0.3 0.6; "},
            {"DARMA",
             ratings,
             {"Time of Rating|today||\nMultimedia File|Köln.mp4|1.25|\nMagnitude|2000||\nSecond|Sentiment|Direction|B\n"
              "%%%%%%|%%%%%%|%%%%%%|%%%%%%\n@0.5|1.234|-1000.5|0\n@1|NaN|NaN|NaN\n@1.5|0|12.5|1",
              5},
             "rater01/video01 -0.50025,0.000617 nan 0.00625,0; "},
            {"DARMA combined",
             ratings,
             {"AnnotationFile|MultimediaFile|Magnitude|XLabel|YLabel|Second|X|Y|Button\n"
              "jörg.csv|v.mp4|100|Direction|Sentiment|@0.5|-50|25|0\njörg.csv|v.mp4|100|Direction|Sentiment|@1|12.5|0|"
              "0"},
             "jörg/v -0.5,0.25 0.125,0; "},
            {"CARMA",
             ratings,
             {"Time of Rating|today\nMultimedia File|v.mp4\nLower Label|low\nUpper Label|high\nMinimum Value|-100\n"
              "Maximum Value|100\nNumber of Steps|9\nSecond|Rating\n%%%%%%|%%%%%%\n@0.5|-12.5\n@1|50",
              9},
             "rater01/video01 -0.125 0.5; "},
            {"CARMA 2014",
             ratings,
             {"Filename|Minimum Value|Maximum Value|Second|Rating\nköln.avi|-10|10|@1|2.5\nköln.avi|-10|10|@2|-5"},
             "video01/köln 0.25 0.25 -0.5 -0.5; "},
            {"PAGAN",
             ratings,
             {"OriginalName|Participant|SessionID|VideoTime|Value\nv - 2.5|jörg|s|0|-1.5\nv - 2.5|jörg|s|500|3\nv - "
              "2.5|jörg|s|1000|0"},
             "jörg/v -0.5 1; "},
            {"clips",
             clips,
             {"video|start|end|subject\nköln|@0.5|@75|Jürgen\n1.1x|@3600|@3720.25|b"},
             "Jürgen/köln 0.5-75; b/1.1x 3600-3720.25; "},
            {"predictions",
             predictions,
             {"video|start|end|prediction\nköln|@0|@1.5|-0.25\nköln.mp4|@1.5|@3|1234.5"},
             "0-1.5 -0.25; 1.5-3 1234.5; "},
            {"MuSe predictions",
             predictions,
             {"meta_col_0|meta_col_1|meta_col_2|prediction|label\n0|2000|köln_1000_5000|0.25|?1"},
             "1-3 0.25; "},
            {"features",
             features,
             {"video|time|pitch|energy\nköln|@0|1059.25|-0.5\nköln|@0.5|2000.5|"},
             "köln/pitch,energy 0.5-1 1059.25 -0.5 2000.5 nan; "},
            {"OpenFace",
             features,
             {"frame|face_id|timestamp|confidence|success|AU01_r\n1|0|@0|0.98|?1|1.25\n2|0|@0.04|0|?0|0"},
             "/au01_r 0.04-0.08 1.25 nan; "},
            {"openSMILE",
             features,
             {"name|frameTime|F0\nköln|@0|-1.5e-3\nköln|@0.25|210.5"},
             "köln/f0 0.25-0.5 -0.0015 210.5; "},
            {"package features",
             clipFeatures,
             {"timestamp|segment_id|0|1\n0|v_0_900|0.5|-1\n500|v_0_900||1234.5"},
             "0.5; -1; nan; 1234.5; "},
            {"package features, moved",
             clipFeatures,
             {"|segment_id|f0|timestamp|note\n0|v_0_900|0.5|0|\n1|v_0_900|2|500|seen"},
             "0.5; 2; "},
            {"MuSe labels",
             muse,
             {"timestamp_start|timestamp_end|segment_id|value\n0|2000|köln_1000_4000|?1\n1000|3000|köln_1000_4000|?0"},
             "köln 1-3 1 nan; köln 2-4 0 nan; "},
            {"MuSe labels, moved",
             muse,
             {"humor|segment_id|timestamp_start|timestamp_end|checked\n?0|v_0_2000|0|2000|1"},
             "v 0-2 0 nan; "},
            {"Passau labels",
             passau,
             {"file|segment|start|end|humor|sentiment|direction\nköln|köln_1000_4000|1500|3000|?1|-0.25|0.5"},
             "köln 1-3 1 -0.25; "},
            {"partition", partition, {"Id|Partition\njörg|train\n17|devel\nc|test"}, "jörg train; 17 devel; c test; "},
            {"traits",
             traits,
             {"subj_id|" + scoredTraits().join('|') + "\njörg|0.25" + QString("|0.5").repeated(15) + "\n17" +
              QString("|NaN").repeated(16)},
             "jörg 0.25 0.5; 17 nan nan; "},
            {"texts",
             texts,
             {"id|text|is_humor|humor_rating\n1|Schön,¶\"sehr\";  schön|?1|2.5\n2|#blessed|?0|"},
             "Schön,\n\"sehr\";  schön 1 2.5; #blessed 0 nan; "},
            {"lexicon",
             lexicon,
             {"café|fear|?1\ncafé|anger|?1\nanger|anger|?1\nanger|joy|?0\ndull|joy|?0", 0},
             "2 3 2; "},
            {"wide lexicon",
             lexicon,
             {emotions.join('|') + "|English Word\n?1|?1" + QString("|?0").repeated(8) + "|café"},
             "1 3 0; "}};
    }

private slots:
    void givesTheSameResult_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; const Kind& kind : kinds()) {
            QTest::newRow(kind.name) << index++;
        }
    }

    void givesTheSameResult() {
        QFETCH(std::size_t, index);
        const Kind kind = kinds()[index];
        QList<QStringList> mixtures{{}};
        for (const QString& form : savedFormNames()) {
            mixtures << QStringList{form} << QStringList{form, "xlsx"}
                     << QStringList{form, "semicolons", "decimal commas"};
        }
        std::mt19937 random(index);
        std::generate_n(std::back_inserter(mixtures), 120, [&] { return someForms(random); });

        const QTemporaryDir folder;
        for (const QStringList& forms : mixtures) {
            const QString name = forms.contains("xlsx") ? "rater01/video01.xlsx" : "rater01/video01.csv";
            const QString path = writeFile(folder.filePath(name), savedIn(kind.grid, forms));
            QString result;
            QTextStream out(&result);
            const QString error = errorOf([&] { kind.read(path, out); });
            // Writing over a file would wait for the disk.
            QFile::remove(path);
            QVERIFY2(error + result == kind.expected, qPrintable(error + result + " with " + forms.join(", ")));
        }
    }
};

DROLL_TEST(EveryFormTest);

} // namespace droll

#include "every_form_test.moc"
