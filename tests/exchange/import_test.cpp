#include "core/storage/load.h"
#include "core/tasks/import_ratings.h"
#include "tests/support/testing.h"

namespace droll {

using namespace testing;

class ImportTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> dir_;
    std::optional<StudyFile> file_;

    QString add(const QString& name, const QByteArray& bytes) { return writeFile(dir_->filePath(name), bytes); }
    QString table(const QString& name, const QByteArray& axes, const QByteArray& rows) {
        return add(name, "rater,video,start,end," + axes + '\n' + rows);
    }
    QString darma(const QString& name, const QByteArray& media) {
        return add(name, "Multimedia File," + media +
                             ",1,\nMagnitude,10,,\nSecond,X,Y,B\n%%%%%%,%%%%%%,%%%%%%,%%%%%%\n0.5,1,2,0\n");
    }
    QString warningsOf(const ImportRequest& request) {
        QString text;
        for (const Problem& warning : importRatings(*file_, request).warnings) {
            text += warning.cause + ' ' + warning.remedy;
        }
        return text;
    }
    Point firstFrame() { return loadStudy(*file_).takes.at(0).frames->at(0); }

private slots:
    void init() {
        file_.reset();
        dir_.emplace();
        file_ = StudyFile::create(dir_->filePath("s.droll"), Scheme::valenceArousal());
    }

    void aLaterImportKeepsEarlierDecisions() {
        const QString clips = add("clips.csv", "video,start,end\nu,0,1\n");
        importRatings(*file_,
                      {{table("1.csv", "x,y", "a,u,0,1,-1,1\na,v,0,1,-1,1\n")}, {}, clips, WithoutClips::LeaveOut});
        importRatings(*file_, {{table("2.csv", "x,y", "a,w,0,1,-1,1\n")}, {}, {}, WithoutClips::TakeWhole});
        QCOMPARE(loadStudy(*file_).requireVideo("v").withoutClips, WithoutClips::LeaveOut);
        QCOMPARE(loadStudy(*file_).requireVideo("w").withoutClips, WithoutClips::TakeWhole);
        const Source source = loadSource({{file_->path()}, {}, {}, WithoutClips::TakeWhole}, {},
                                         [](const Study& study) { return study.recipe; });
        QCOMPARE(source.study.requireVideo("v").withoutClips, WithoutClips::TakeWhole);
        importRatings(*file_, {{}, {}, {}, WithoutClips::TakeWhole});
        QCOMPARE(loadStudy(*file_).requireVideo("v").withoutClips, WithoutClips::TakeWhole);
    }

    void clipsPastTheEndArePointedOut() {
        const QString ratings = table("1.csv", "x,y", "a,v,0,9,-1,1\n");
        DROLL_CONTAINS(warningsOf({{ratings}, {}, add("c.csv", "video,start,end\nv,1000,5000\n")}), "nothing: v.");
        QCOMPARE(warningsOf({{}, {}, add("c.csv", "video,start_ms,end_ms\nv,1000,5000\n")}), "");
    }

    void aLoneFileInItsVideosFolderIsRatedByItsStem() {
        importRatings(*file_, {{darma("v1/rater01.csv", "v1.mp4"), darma("v1/rater02.csv", "v1.mp4")}});
        QCOMPARE(importRatings(*file_, {{dir_->filePath("v1/rater01.csv")}}).unchangedTakes, 1U);
        importRatings(*file_, {{darma("v2/rater01.csv", "v2.mp4")}});
        QCOMPARE(loadStudy(*file_).raters, (QStringList{"rater01", "rater02"}));
        QCOMPARE(loadStudy(*file_).videoNames(), (QStringList{"v1", "v2"}));
    }

    void videosThatStateOneMediaFileArePointedOut() {
        DROLL_CONTAINS(warningsOf({{darma("a/v1.csv", "v1.mp4"), darma("b/v1_final.csv", "v1.mp4")}}),
                       "“v1” and “v1_final” state the same media file");
    }

    void aCorrectedRangeBecomesTheScale() {
        const QString ratings = table("1.csv", "x,y", "a,v,0,1,-50,50\n");
        importRatings(*file_, {{ratings}, {.range = ValueRange{-1000, 1000}}});
        importRatings(*file_, {{ratings}, {.range = ValueRange{-100, 100}}});
        QCOMPARE(loadStudy(*file_).scheme.scale.high, 100);
        const QString small = table("2.csv", "x,y", "b,v,0,1,-0.5,1\n");
        DROLL_CONTAINS(warningsOf({{small}}), "the study's range, -100:100");
        importRatings(*file_, {{small}, {.range = ValueRange()}});
        QCOMPARE(loadStudy(*file_).scheme.scale.high, 100);
    }

    void tablesOfOneDimensionAreJoined() {
        const QString valence = table("val.csv", "valence", "a,v,0,1,-0.5\n");
        const QString arousal = table("aro.csv", "arousal", "a,v,0,2,-0.25\n");
        QCOMPARE(warningsOf({{valence}}), "");
        QCOMPARE(warningsOf({{arousal}}), "");
        QCOMPARE(firstFrame(), (Point{-0.5, -0.25}));
        for (const QStringList& paths : {QStringList{valence}, {arousal}, {valence, arousal}, {arousal, valence}}) {
            const ImportSummary summary = importRatings(*file_, {paths});
            QCOMPARE(summary.unchangedTakes, 1U);
            QCOMPARE(summary.sources, paths);
        }
        DROLL_CONTAINS(warningsOf({{table("val.csv", "valence", "a,v,0,1,-1\n")}}), "had other ratings");
        QCOMPARE(firstFrame(), (Point{-1, -0.25}));
    }

    void ratingsAndClipsMustAgreeOnSubjects() {
        const ImportRequest request{{table("1.csv", "subject,x,y", "a,v,0,1,coach01,-1,1\n")},
                                    {},
                                    add("c.csv", "video,start,end,subject\nv,0,1,coach02\n")};
        DROLL_CONTAINS(errorOf([&] { importRatings(*file_, request); }), "two subjects");
        QVERIFY(loadStudy(*file_).videos.empty());
    }

    void anotherSchemesAxesDoNotDependOnColumnOrder() {
        DROLL_CONTAINS(warningsOf({{table("1.csv", "direction,sentiment", "a,v,0,1,-1,0.5\n")}}), "droll new --scheme");
        importRatings(*file_, {{table("1.csv", "sentiment,direction", "a,v,0,1,0.5,-1\n")}});
        QCOMPARE(firstFrame(), (Point{-1, 0.5}));
    }
};

DROLL_TEST(ImportTest);

} // namespace droll

#include "import_test.moc"
