#include "core/analysis/agreement.h"
#include "core/datasets/feature_store.h"
#include "core/datasets/load_dataset.h"
#include "core/demo/demo.h"
#include "core/demo/scene.h"
#include "core/demo/simulated_raters.h"
#include "core/media/media_file.h"
#include "core/media/picture_scaler.h"
#include "core/media/probe.h"
#include "core/storage/load.h"
#include "tests/support/testing.h"

#include <QDir>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <set>

using namespace std::chrono_literals;

namespace droll {

class DemoTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString path_;
    Study study_;

    static QStringList entriesOf(const QString& folder) {
        return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
    }

    static double meanDifference(const QImage& a, const QImage& b) {
        double sum = 0;
        for (int y = 0; y < a.height(); y += 4) {
            for (int x = 0; x < a.width(); x += 4) {
                sum += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y)));
            }
        }
        return sum * 16 / a.width() / a.height();
    }

private slots:
    void initTestCase() {
        testing::writeFile(folder_.filePath("demo-videos/coach01_matchday01.mp4"), "someone's own");
        path_ = writeDemo(folder_.path());
        study_ = loadStudy(StudyFile::open(path_, Access::Read));
    }

    void leavesOtherFilesAloneAndNoDraft() {
        QCOMPARE(path_, folder_.filePath("demo.droll"));
        QCOMPARE(entriesOf(folder_.path()),
                 (QStringList{"demo-videos", "demo-videos-2", "demo.droll", "demo.features"}));
        QCOMPARE(testing::readFile(folder_.filePath("demo-videos/coach01_matchday01.mp4")), "someone's own");
    }

    void isASimulatedStudyWithOneTakeAbsentAndTwoUnfinished() {
        QVERIFY(study_.simulated && study_.scheme.isHumor());
        QCOMPARE(study_.videos.size(), 6U);
        QCOMPARE(study_.videos.back().subject, "coach03");
        QCOMPARE(study_.raters.size(), 9);
        QCOMPARE(study_.takes.size(), 53U);
        QCOMPARE(std::ranges::count_if(study_.takes, [this](const Take& take) { return study_.coverage(take) < 1; }),
                 2);
    }

    void itsVideosAreWhatTheStudySays() {
        for (const demo::Conference& conference : demo::conferences()) {
            const Video& video = *study_.video(conference.name);
            const MediaInfo info = probeMedia(video.mediaPath);
            QCOMPARE(info.duration, video.duration);
            QVERIFY(info.hasSound && info.duration > 50s);
            QCOMPARE(fingerprintOf(video.mediaPath), video.fingerprint);
            QCOMPARE(video.clips.size(), 3U);
            demo::Scene scene(conference);
            scene.draw(31s);
            const QImage decoded = PictureScaler().toImage(PictureDecoder(video.mediaPath).at(31s));
            QVERIFY(meanDifference(decoded, scene.frame()) < 2.5);
        }
    }

    void agreementIsModest() {
        const Agreement agreement = computeAgreement(computeGoldStandard(study_, Recipe()));
        DROLL_NEAR(agreement.alphas.front().value.value, 0.4, 0.15);
    }

    void theGoldStandardFindsEveryJokeWithItsStyleAndLittleElse() {
        const GoldStandard gold = computeGoldStandard(study_, Recipe());
        const std::vector<demo::Conference> conferences = demo::conferences();
        std::set<Style> styles;
        int strays = 0;
        for (std::size_t v = 0; v < conferences.size(); ++v) {
            std::vector<Window> unexplained = gold.votes[v].windows;
            for (const demo::Line& line : conferences[v].lines) {
                if (const std::optional<Style> style = line.humor) {
                    const auto isNear = [&line](const Window& window) {
                        return window.time.end > line.time.start && window.time.start < line.time.end + 1500ms;
                    };
                    const auto isIt = [&](const Window& window) { return isNear(window) && window.style() == style; };
                    QVERIFY2(std::ranges::any_of(gold.votes[v].windows, isIt), qPrintable(line.text));
                    std::erase_if(unexplained, isNear);
                    styles.insert(*style);
                }
            }
            strays += static_cast<int>(std::ranges::count(unexplained, 1, &Window::humor));
        }
        QCOMPARE(styles.size(), 4U);
        QVERIFY(strays <= 3);
    }

    void hasSimulatedFeaturesAndAnOlderDemoGetsTheSame() {
        const FeatureStore store(path_);
        const DatasetRequest request{path_, {"audio", "text", "video"}};
        const QByteArray fingerprint = loadDataset(request).fingerprint;
        for (const FeatureSetState& set : store.list(study_)) {
            QVERIFY(set.kind.simulated && set.coverage == 1);
        }
        QVERIFY(QDir(store.folder()).removeRecursively());
        QCOMPARE(keepDemo(folder_.path()), path_);
        QCOMPARE(loadDataset(request).fingerprint, fingerprint);
    }

    void theRatingsAreTheSameEveryTime() {
        QVERIFY(std::ranges::equal(demo::simulatePasses(demo::conferences()), demo::simulatePasses(demo::conferences()),
                                   {}, &Pass::changes, &Pass::changes));
    }

    void anExistingStudyIsNeverReplaced() {
        const QByteArray before = testing::readFile(path_);
        DROLL_CONTAINS(testing::errorOf([this] { writeDemo(folder_.path()); }), "exists already");
        QCOMPARE(testing::readFile(path_), before);
        QCOMPARE(entriesOf(folder_.path()).size(), 4);
    }

    void aStudyThatAppearsMeanwhileIsNotReplacedEither() {
        const QTemporaryDir folder;
        std::once_flag once;
        const Job job{.onProgress = [&](const QString&, double) {
            std::call_once(once, [&] { testing::writeFile(demoPathIn(folder.path()), "theirs"); });
        }};
        DROLL_CONTAINS(testing::errorOf([&] { writeDemo(folder.path(), job); }), "exists already");
        QCOMPARE(testing::readFile(demoPathIn(folder.path())), "theirs");
        QCOMPARE(entriesOf(folder.path()), QStringList{"demo.droll"});
    }

    void cancellingLeavesNothingBehind() {
        const QTemporaryDir parent;
        std::stop_source source;
        const Job job{source.get_token(), [&source](const QString&, double done) {
                          if (done > 0.02) {
                              source.request_stop();
                          }
                      }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeDemo(parent.filePath("new/deeper"), job));
        QCOMPARE(entriesOf(parent.path()), QStringList());
    }

    void aFolderThatCannotBeMadeIsRefused() {
        DROLL_CONTAINS(testing::errorOf([this] { writeDemo(path_ + "/inside"); }), "not a folder");
    }
};

DROLL_TEST(DemoTest);

} // namespace droll

#include "demo_test.moc"
