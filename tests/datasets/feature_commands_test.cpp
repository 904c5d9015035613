#include "core/datasets/load_dataset.h"
#include "core/storage/edits.h"
#include "core/storage/load.h"
#include "core/tasks/import_labels.h"
#include "tests/datasets/datasets.h"
#include "tests/support/simulated_package.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace droll {

using testing::runDroll;

class FeatureCommandsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    QString study_;
    static constexpr testing::Simulation small{.subjects = 3, .clips = 2, .frames = 20};

    [[nodiscard]] QJsonArray status(const char* field) const {
        return QJsonDocument::fromJson(runDroll({"status", study_, "--json"}).out.toUtf8())[field].toArray();
    }

private slots:
    void init() {
        folder_.emplace();
        qputenv("XDG_CACHE_HOME", folder_->filePath("cache").toUtf8());
        study_ = folder_->filePath("s.droll");
        QCOMPARE(runDroll({"new", study_}).exitCode, 0);
    }

    void aPackageAsAStudyTrainsAndScoresAlike() {
        const QString package = testing::writePassauPackage(folder_->filePath("passau"), small);
        DROLL_CONTAINS(runDroll({"import", study_, package}).out, "Feature set: video, 10 wide");
        const Dataset direct = loadDataset({package, {"text"}, "direction"});
        const Dataset imported = loadDataset({study_, {"text"}, "direction"});
        QCOMPARE(testing::faultOf(imported), "");
        QCOMPARE(testing::textOf({imported.labels, 1}), testing::textOf({direct.labels, 1}));
        for (std::size_t clip = 0; clip < direct.clips.size(); ++clip) {
            QCOMPARE(testing::textOf(imported.clips[clip].features[0]),
                     testing::textOf(direct.clips[clip].features[0]));
        }
        const QJsonObject set = status("features").at(1).toObject();
        QCOMPARE(set["name"], "text");
        QCOMPARE(set["origin"], "imported");
        QCOMPARE(set["coverage"], 1);

        QByteArray gold = runDroll({"gold", study_, "-o", "-"}).out.toUtf8();
        const QString model = testing::writeFile(folder_->filePath("m.csv"), gold.replace(",humor,", ",prediction,"));
        DROLL_CONTAINS(runDroll({"evaluate", study_, "--predictions", model, "--json"}).out, "\"pooled_auc\": 1");
    }

    void aPackagesVideosHaveALengthAndFollowACorrectedSubject() {
        const QString package = testing::writePassauPackage(folder_->filePath("passau"), small);
        QCOMPARE(runDroll({"import", study_, package}).exitCode, 0);
        const Dataset before = loadDataset({study_, {"text"}});
        QCOMPARE(status("videos").at(0)["duration"].toDouble(), toSeconds(before.clips[0].time.end));

        StudyFile file = StudyFile::open(study_, Access::Write);
        editVideos(file, {"coach01_01", "coach01_02"}, [](Video& video) { video.subject = "coach03"; });
        const Panel panel = importedLabels(study_, loadStudy(file)).value().panel;
        QCOMPARE(panel.subjects.size(), 2);
        QCOMPARE(panel.subjects[1].name, "coach03");
        QCOMPARE(panel.subjects[1].columns.first, panel.videos[0].clips[0].columns.first);
        QCOMPARE(panel.subjects[1].columns.end(), panel.width);
        const Dataset after = loadDataset({study_, {"text"}});
        QCOMPARE(testing::faultOf(after), "");
        QCOMPARE(after.clips[2].name, before.clips[0].name);
        QCOMPARE(after.windows[after.clips[2].windows.first + 1].frames, before.windows[1].frames);
    }

    void aBrokenSetOfAPackageIsLeftOutUnlessItWasAskedFor() {
        const QString package = testing::writeMuseHumorPackage(folder_->filePath("muse"), small);
        testing::writeFile(package + "/feature_segments/audio/coach01/x.csv", "timestamp,segment_id,0\n0,x,inf\n");
        QCOMPARE(runDroll({"import", study_, package, "--features", "farl"}).exitCode, 1);
        QCOMPARE(status("videos").size(), 0);
        QCOMPARE(runDroll({"import", study_, package, "--no-features"}).exitCode, 0);
        QCOMPARE(runDroll({"import", study_, package, "--features", "audio"}).exitCode, 1);
        QCOMPARE(status("features").size(), 0);
        DROLL_CONTAINS(runDroll({"import", study_, package}).err, "“audio” was left out");
        QCOMPARE(featureSetsOf(study_), QStringList({"text", "video"}));
    }

    void aPerceptionPackageGivesAVideoPerSubject() {
        const QString package = testing::writeMusePerceptionPackage(folder_->filePath("p"), small);
        QCOMPARE(runDroll({"import", study_, package, "--features", "audio"}).exitCode, 0);
        const QByteArray before = testing::readFile(study_);
        DROLL_CONTAINS(runDroll({"import", study_, package, "--features", "audio"}).out, "had 3 already");
        QCOMPARE(testing::readFile(study_), before);
        QVERIFY(before.contains("good_natured"));
        QCOMPARE(status("videos").size(), 3);
    }

    void looseFilesAndSubjects() {
        const QString ratings = testing::writeFile(folder_->filePath("rater01/talk.csv"), "time,x,y\n0,0,0\n0.5,1,1\n");
        const QString table = testing::writeFile(folder_->filePath("talk.csv"), "AU01,AU02,pitch\n1,2,3\n4,5,6\n");
        QCOMPARE(runDroll({"import", study_, ratings}).exitCode, 0);
        QCOMPARE(runDroll({"import", study_, table, "--feature-rate", "2"}).exitCode, 2);
        DROLL_CONTAINS(
            runDroll({"import", study_, table, "--features", "aus", "--feature-rate", "2", "--feature-columns", "AU*"})
                .out,
            "Columns: AU01, AU02\n");
        DROLL_CONTAINS(runDroll({"status", study_}).out.simplified(), "aus imported 2 1 100");
        QCOMPARE(status("videos").at(0)["subject_guessed"], true);
        QCOMPARE(runDroll({"import", study_, "--confirm-subjects"}).exitCode, 0);
        QCOMPARE(status("videos").at(0)["subject_guessed"], false);
    }
};

DROLL_TEST(FeatureCommandsTest);

} // namespace droll

#include "feature_commands_test.moc"
