#include "core/analysis/gold_standard.h"
#include "core/formats/clips.h"
#include "core/formats/labels.h"
#include "core/storage/load.h"
#include "core/tasks/elan_document.h"
#include "core/tasks/export_study.h"
#include "core/tasks/import_ratings.h"
#include "tests/exchange/random_study.h"
#include "tests/support/testing.h"

#include <QDirIterator>

using namespace std::chrono_literals;

namespace droll {

using namespace testing;

class ExportTest : public QObject {
    Q_OBJECT

    static QStringList filesIn(const QString& folder) {
        QStringList files;
        for (QDirIterator entry(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); entry.hasNext();) {
            files << QDir(folder).relativeFilePath(entry.next());
        }
        files.sort();
        return files;
    }

    static void compareTakes(const Study& actual, const Study& expected) {
        QCOMPARE(actual.raters, expected.raters);
        QCOMPARE(actual.videoNames(), expected.videoNames());
        QCOMPARE(actual.scheme.dimensionNames(), expected.scheme.dimensionNames());
        for (const Take& take : expected.takes) {
            QCOMPARE(actual.video(take.video)->clips, expected.video(take.video)->clips);
            const Frames& frames = *actual.take(take.video, take.rater)->frames;
            QCOMPARE(frames.size(), take.frames->size());
            for (std::size_t i = 0; i < 2 * frames.size(); ++i) {
                DROLL_NEAR(frames[i / 2][i % 2], (*take.frames)[i / 2][i % 2], 2e-9);
            }
        }
    }

    /// Two raters agree on humor in seconds 2 to 4 of 8.
    static Study smallStudy() {
        Frames frames(14, Point{0, 0});
        std::fill_n(frames.begin() + 4, 4, Point{0.5, 0.5});
        const auto shared = std::make_shared<const Frames>(frames);
        Study study;
        study.videos = {{"c_1", "c", true, 8s, "/media/c 1.mp4", "", {{1s, 8s}}}};
        study.raters = {"r1", "r2"};
        study.takes = {{"r1", "c_1", shared}, {"r2", "c_1", shared}};
        study.marks = {{"c_1", "r1", 700ms}};
        study.notes = {{"n", "c_1", {5s, 7s}, "<b>", Ruling{true, Style::LowerRight}}};
        return study;
    }

private slots:
    void ratingsImportBackToTheSameValues() {
        const std::array rates{2.0, 3.0, 29.97, 0.1};
        const std::array scales{ValueRange{}, ValueRange{0, 1}, ValueRange{-9999, 9999}};
        for (unsigned seed = 0; seed < 12; ++seed) {
            Scheme scheme = seed % 5 == 4 ? Scheme::withDimensions({"value"}) : Scheme::humor();
            scheme.rate = FrameRate(rates[seed % rates.size()]);
            scheme.scale = scales[seed % scales.size()];
            const Study study = randomStudy(seed, scheme);
            for (const QString format : {"darma", "long", "nova"}) {
                const QTemporaryDir folder;
                const QString out = folder.filePath("out");
                const ExportSummary summary = exportStudy(study, {format, out});
                QCOMPARE(filesIn(folder.path()).size(), summary.files.size() + 1);
                QCOMPARE(filesIn(out).size(), summary.files.size() + 1);
                const ImportRequest request{{out}, {.range = scheme.scale}, out + "/clips.csv"};
                compareTakes(loadSource(request, scheme.rate, [](const Study& read) { return read.recipe; }).study,
                             study);
                importIntoNewStudy(folder.filePath("s.droll"), request, scheme.rate);
                compareTakes(loadStudy(StudyFile::open(folder.filePath("s.droll"), Access::Read)), study);
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(format + QString::number(seed)));
            }
        }
    }

    void labelsReadBackToTheSameValues() {
        int unknown = 0;
        for (unsigned seed = 0; seed < 6; ++seed) {
            Scheme scheme = Scheme::humor();
            scheme.rate = FrameRate(seed % 2 == 0 ? 2 : 10);
            Study study = randomStudy(seed, scheme);
            study.recipe.windowLength = 4 / scheme.rate.hertz();
            study.recipe.windowStep = 2 / scheme.rate.hertz();
            study.notes = {{"n", "coach01_01", {0s, 1s * seed}, "", Ruling{true, Style::LowerLeft}}};
            const GoldStandard gold = computeGoldStandard(study, study.recipe);
            const QTemporaryDir folder;
            exportStudy(study, {"muse", folder.path()});
            exportStudy(study, {"passau", folder.path()});
            for (const bool passau : {false, true}) {
                std::size_t rows = 0;
                for (const LabelledClip& clip : passau ? readPassauGold(folder.filePath("labels/gold_standard.csv"))
                                                       : readMuseLabels(folder.path())) {
                    const Panel::Video* video = gold.panel.video(clip.video);
                    QVERIFY2(video != nullptr, qPrintable(clip.video));
                    QCOMPARE(clip.subject, passau ? "" : video->subject);
                    const GoldStandard::Vote& vote = gold.votes[video - gold.panel.videos.data()];
                    for (const LabelWindow& read : clip.windows) {
                        const std::size_t row =
                            std::ranges::find(vote.windows, read.time, &Window::time) - vote.windows.begin();
                        QVERIFY(row < vote.windows.size());
                        const Window& window = vote.afterRulings(row);
                        DROLL_NEAR(read.humor, window.humor == missingLabel ? missing : window.humor, 0);
                        DROLL_NEAR(read.direction, passau ? window.value[0] : missing, 1e-9);
                        DROLL_NEAR(read.sentiment, passau ? window.value[1] : missing, 1e-9);
                        QCOMPARE(read.ruled, vote.ruled.contains(row));
                        unknown += isMissing(read.humor) ? 1 : 0;
                        ++rows;
                    }
                }
                QCOMPARE(rows, summarise(gold).rows);
            }
        }
        QVERIFY(unknown > 0);
    }

    void theLayoutsAreThoseOfTheirTools() {
        const QTemporaryDir folder;
        for (const ExportFormat& format : exportFormats()) {
            exportStudy(smallStudy(), {format.name, folder.path()});
        }
        const auto text = [&](const QString& name) { return QString::fromUtf8(readFile(folder.filePath(name))); };
        DROLL_CONTAINS(text("r1/c_1.csv"),
                       "Multimedia File,c_1.mp4,8,\nMagnitude,1,,\nSecond,direction,sentiment,Button\n"
                       "%%%%%%,%%%%%%,%%%%%%,%%%%%%\n0.5,0,0,0\n1,0,0,1\n");
        DROLL_CONTAINS(text("ratings.csv"), "rater,video,subject,start,end,direction,sentiment\nr1,c_1,c,0,0.5,0,0\n");
        DROLL_CONTAINS(text("c_1/direction.r1.annotation~"), "0;1\n0.5;1\n");
        DROLL_CONTAINS(text("label_segments/c/c_1_1000_7000.csv"),
                       "timestamp_start,timestamp_end,segment_id,ruled,humor\n0,2000,c_1_1000_7000,0,1\n");
        QCOMPARE(text("metadata/partition.csv"), "Id,Partition\nc,train\n");
        DROLL_CONTAINS(text("labels/gold_standard.csv"), "c_1,c_1_1000_7000,5500,7000,1,-1,1,1\n");
        DROLL_CONTAINS(text("c_1.csv"),
                       "#start,end,gold direction,gold sentiment,r1 direction,r1 sentiment,r2 direction,"
                       "r2 sentiment\n0.0,0.5,NaN,NaN,0,0,0,0\n");
        DROLL_CONTAINS(text("c_1.eaf"), ">&lt;b&gt;<");
        DROLL_CONTAINS(text("c_1.eaf"), "RELATIVE_LINK_URL=\"./c_1.csv\"");
        QCOMPARE(readClips(folder.filePath("c_1.eaf")).at(0).range, (TimeRange{1s, 8s}));
    }

    void elanHasTheGoldStandardAndEachRater() {
        const Study study = smallStudy();
        QStringList spans;
        for (const auto& tier :
             elanDocumentOf(study, computeGoldStandard(study, study.recipe), study.videos[0]).tiers) {
            for (const auto& [span, text] : tier.annotations) {
                spans << QString("%1 %2-%3 %4")
                             .arg(tier.name)
                             .arg(toSeconds(span.start))
                             .arg(toSeconds(span.end))
                             .arg(text);
            }
        }
        const QString rated = study.scheme.styleName(Style::UpperRight);
        const QString ruled = study.scheme.styleName(Style::LowerRight);
        QCOMPARE(spans, QStringList({"gold humor 1-5 " + rated, "gold humor 5-7 " + ruled + " (ruled)",
                                     "rater: r1 2-4 " + rated, "rater: r2 2-4 " + rated, "clips 1-8 1", "notes 5-7 <b>",
                                     "rulings 5-7 humor: " + ruled}));
    }

    void onlyUntouchedExportsAreReplaced() {
        const QTemporaryDir folder;
        Study study = smallStudy();
        exportStudy(study, {"muse", folder.path()});
        study.videos[0].clips = {{2s, 6s}};
        exportStudy(study, {"muse", folder.path()});
        QCOMPARE(filesIn(folder.filePath("label_segments")), QStringList{"c/c_1_2000_6000.csv"});

        exportStudy(study, {"elan", folder.path()});
        writeFile(folder.filePath("c_1.eaf"), "edited");
        const QByteArray other = readFile(StudyFile::create(folder.filePath("r2/c_1.csv"), study.scheme).path());
        const QStringList before = filesIn(folder.path());
        DROLL_CONTAINS(errorOf([&] { exportStudy(study, {"elan", folder.path()}); }), "c_1.eaf: The export would");
        DROLL_CONTAINS(errorOf([&] { exportStudy(study, {"darma", folder.path()}); }), "r2/c_1.csv: The export would");
        QCOMPARE(filesIn(folder.path()), before);
        QCOMPARE(readFile(folder.filePath("r2/c_1.csv")), other);
    }

    void aFailedExportLeavesNothing() {
        const QTemporaryDir folder;
        Study study = smallStudy();
        writeFile(folder.filePath("r2"), "in the way of a folder");
        DROLL_CONTAINS(errorOf([&] { exportStudy(study, {"darma", folder.path()}); }), "not a folder");
        std::stop_source stop;
        const Job job{stop.get_token(), [&](const QString&, double done) { (void)(done > 0 && stop.request_stop()); }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, exportStudy(study, {"nova", folder.filePath("new/deep")}, job));
        study.recipe = Recipe::standard(Recipe::Method::Continuous);
        DROLL_CONTAINS(errorOf([&] { exportStudy(study, {"muse", folder.filePath("new")}); }), "gives none");
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"r2"});
    }

    void theCommandExportsAStudy() {
        const QTemporaryDir folder;
        const QString study = folder.filePath("s.droll");
        importIntoNewStudy(study, {{sourcePath("tests/data/darma/missing-as-9999.csv")}}, FrameRate());
        QCOMPARE(runDroll({"export", study, "--format", "long", "-o", folder.path()}).exitCode, 0);
        DROLL_CONTAINS(QString::fromUtf8(readFile(folder.filePath("ratings.csv"))), ",0,0.5,,\n");
        DROLL_CONTAINS(runDroll({"export", study, "--format", "long", "-o", study}).err, "not a folder");
        QCOMPARE(runDroll({"export", study, "--format", "xls", "-o", folder.path()}).exitCode, 2);
    }
};

DROLL_TEST(ExportTest);

} // namespace droll

#include "export_test.moc"
