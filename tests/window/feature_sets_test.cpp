#include "core/datasets/face_files.h"
#include "core/tasks/add_media.h"
#include "tests/evaluation/rated_study.h"
#include "tests/support/simulated_package.h"
#include "tests/support/test_video.h"
#include "tests/window/learning_desktop.h"
#include "ui/features/face_boxes.h"
#include "ui/features/feature_map.h"
#include "ui/player/video_view.h"

#include <QListWidget>
#include <QToolTip>

using namespace std::chrono_literals;

namespace droll {

using namespace testing;

/// The Features tab, features in Review and the one button, with the real droll-learn on generated media.
class FeatureSetsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<LearningDesktop> desktop_;

    /// A voiced hum that pauses from 5 s to 8 s, and rises in pitch where the raters see humor.
    QString writeSpeech(const QString& video, const QString& letters) {
        constexpr int rate = 16000;
        QString path = desktop_->at(video + ".wav");
        MediaWriter writer(path, {.sampleRate = rate});
        for (int frame = 0; frame < letters.size(); ++frame) {
            std::vector<float> sound(rate / 2);
            const int period = letters[frame] == '.' ? 125 : 64;
            for (int sample = 0; sample < rate / 2 && (frame < 10 || frame >= 16); ++sample) {
                const double syllable = std::sin(2 * std::numbers::pi * sample / (rate / 2.0));
                sound[sample] = static_cast<float>(syllable * syllable * (0.5 - 1.0 * (sample % period) / period));
            }
            writer.addSound(sound);
        }
        writer.finish();
        return path;
    }

    void addMediaAndOpen(const QStringList& media) {
        StudyFile file = StudyFile::open(desktop_->at("s.droll"), Access::Write);
        addMedia(file, media);
        desktop_->open(file.path());
    }

    /// coach01_a speaks, and coach01_b is a silent film.
    void openTwoVideos() {
        std::ignore = StudyFile::create(desktop_->at("s.droll"), Scheme::humor());
        addMediaAndOpen({writeSpeech("coach01_a", QString(26, '.')), writeTestVideo(desktop_->at("coach01_b.mp4"))});
        desktop_->openTab("Features");
    }

    QString toolTipAt(const QString& track, Time time) {
        Timeline& timeline = desktop_->timeline();
        timeline.replot();
        const QPoint place = timeline.positionOf(track, time);
        QHelpEvent event(QEvent::ToolTip, place, timeline.mapToGlobal(place));
        QCoreApplication::sendEvent(&timeline, &event);
        return QToolTip::text();
    }

private slots:
    void init() { desktop_ = std::make_unique<LearningDesktop>(); }
    void cleanup() { desktop_.reset(); }

    void extractsAndSaysWhichVideoFailed() {
        openTwoVideos();
        desktop_->click("Extract…");
        desktop_->click("Extract");
        QCOMPARE(desktop_->finishWork(), "");
        DROLL_AWAIT(desktop_->table("Feature sets").startsWith("acoustic|88|1 of 2|"));
        DROLL_AWAIT(desktop_->table("Features by video").contains(QRegularExpression("coach01_a\\|\\d+ %\\|\n")));
        DROLL_CONTAINS(desktop_->table("Features by video").section('\n', 1, 1), "no sound");
        desktop_->click("Show in Review");
        DROLL_AWAIT(desktop_->showsTrack("feature/acoustic/"));
    }

    void aModelThatIsNotThereIsReportedInPlace() {
        openTwoVideos();
        desktop_->click("Extract…");
        auto* presets = desktop_->shown<QDialog>()->findChild<QListWidget*>();
        presets->setCurrentRow(presets->count() - 1);
        desktop_->click("Extract");
        DROLL_CONTAINS(desktop_->shown<QDialog>()->findChild<Banner*>()->text(), "needs a model");
        desktop_->named<QLineEdit>("Model").setText(writeFile(desktop_->at("broken.pt"), "no model"));
        desktop_->named<QLineEdit>("Name of the set").setText("mine");
        desktop_->click("Extract");
        DROLL_CONTAINS(desktop_->finishWork(), "broken.pt");
    }

    void importsShowsAColumnWithItsGapExportsAndRemoves() {
        openTwoVideos();
        desktop_->click("Import…");
        desktop_->answer(writeFile(desktop_->at("mine/coach01_a.csv"), "start,end,smile,blink\n0,2,3,1\n4,6,7,1\n"));
        desktop_->click("Import");
        QCOMPARE(desktop_->finishWork(), "");
        DROLL_AWAIT(desktop_->table("Feature sets").startsWith("mine|2|1 of 2|"));
        desktop_->named<QListWidget>("Tracks in Review").item(1)->setCheckState(Qt::Checked);
        desktop_->click("Show in Review");
        DROLL_AWAIT(desktop_->showsTrack("feature/mine/smile"));
        DROLL_CONTAINS(toolTipAt("feature/mine/smile", 5s), "smile: 7");
        DROLL_CONTAINS(toolTipAt("feature/mine/smile", 3s), "smile: missing");

        desktop_->openTab("Features");
        QDir().mkpath(desktop_->at("out"));
        desktop_->click("Export the set…");
        desktop_->answer(desktop_->at("out"));
        QCOMPARE(desktop_->finishWork(), "");
        QVERIFY(readFile(desktop_->at("out/coach01_a.csv")).startsWith("start,end,smile,blink\n"));
        desktop_->click("Remove the set");
        desktop_->click("Remove it");
        QCOMPARE(desktop_->finishWork(), "");
        QVERIFY(FeatureStore(desktop_->at("s.droll")).kinds().empty());
        desktop_->goTo(Page::Review);
        DROLL_AWAIT(!desktop_->showsTrack("feature/mine/smile"));
    }

    void proposedClipsAreStoredOnlyWhenAcceptedAndCanBeUndone() {
        openTwoVideos();
        desktop_->click("Propose clips");
        QCOMPARE(desktop_->finishWork(), "");
        desktop_->click("Look at them");
        DROLL_AWAIT(desktop_->showsTrack("proposed"));
        QVERIFY(!desktop_->study().hasClips());
        desktop_->openTab("Features");
        desktop_->click("Accept");
        desktop_->settle();
        QCOMPARE(desktop_->study().videos[0].clips.size(), 2);
        desktop_->key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!desktop_->study().hasClips());
    }

    void aClickOnAnotherFaceMakesItTheSubjects() {
        openTwoVideos();
        const FaceTracks tracks{
            .pictureSize = {320, 180},
            .frames = 8,
            .faces = {{0, 0, {0.1, 0.2, 0.2, 0.4}}, {0, 1, {0.6, 0.2, 0.2, 0.4}}, {1, 0, {0.1, 0.2, 0.2, 0.4}}},
            .people = {0, 1}};
        writeFaceTracks(FeatureStore(desktop_->at("s.droll")),
                        featureSourceOf(desktop_->study(), desktop_->study().videos[1]), tracks);
        const auto subjectTrack = [&] {
            desktop_->settle();
            const StudyFile file = StudyFile::open(desktop_->at("s.droll"), Access::Read);
            return subjectFaces(tracks, loadFaceChoice(file, "coach01_b").corrections)[0]->track;
        };
        desktop_->document().reveal("coach01_b", {});
        auto* view = desktop_->shown<VideoView>();
        DROLL_AWAIT(view->findChild<FaceBoxes*>()->available());
        QCOMPARE(subjectTrack(), 0);
        const QRect picture = view->pictureRect();
        QTest::mouseClick(view, Qt::LeftButton, {},
                          picture.topLeft() + QPoint(picture.width() * 7 / 10, picture.height() * 4 / 10));
        QCOMPARE(subjectTrack(), 1);
        desktop_->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(subjectTrack(), 0);
    }

    void oneButtonGoesFromRatedMediaToPredictionsForAnUnratedVideo() {
        const QString letters = QString("..aaaaaa..........aaaaaa........").repeated(5);
        LetterTakes takes;
        QStringList media{writeSpeech("coach04_a", letters)};
        for (const QString video : {"coach01_a", "coach01_b", "coach02_a", "coach02_b", "coach03_a", "coach03_b"}) {
            takes[video] = {letters, letters};
            media.append(writeSpeech(video, letters));
        }
        writeStudyOfLetters(desktop_->at("s.droll"), takes);
        addMediaAndOpen(media);
        desktop_->goTo(Page::Models);
        desktop_->click("Find humor");
        QCOMPARE(desktop_->finishWork(), "");
        QCOMPARE(desktop_->window.page(), Page::Review);
        QCOMPARE(desktop_->document().selectedVideo()->name, "coach04_a");
        const ModelSet::Model& model = desktop_->window.models().models().at(0);
        DROLL_AWAIT(desktop_->showsTrack("model/" + model.name + "/humor"));
        QCOMPARE(model.matching->share(), 1.0);
        const std::vector<Prediction>& unrated = model.predictions->videos.at("coach04_a");
        QVERIFY(unrated[25].value > unrated[29].value);
    }

    void theOneButtonNamesTheNextStep() {
        openTwoVideos();
        desktop_->click("Find humor");
        DROLL_CONTAINS(desktop_->banner("modelsBanner"), "nobody has rated");
        desktop_->click("Go to Annotate");
        QCOMPARE(desktop_->window.page(), Page::Annotate);
    }

    void aDroppedPackageOpensAsAStudyOfItsOwn() {
        openTwoVideos();
        desktop_->open(writeMuseHumorPackage(desktop_->at("muse"), {.clips = 2}));
        desktop_->click("Import");
        DROLL_AWAIT(desktop_->document().path() == desktop_->at("muse.droll"));
        desktop_->openTab("Features");
        DROLL_AWAIT(desktop_->table("Feature sets").count("|100 %|") == 3);
    }

    void aWideSetIsMappedToWhatVariesTogether() {
        constexpr std::size_t width = 40;
        constexpr std::size_t frames = 60;
        std::mt19937 random(3);
        std::normal_distribution<float> noise(0, 0.2F);
        std::vector<float> values;
        for (std::size_t index = 0; index < width * frames; ++index) {
            const std::size_t frame = index / width;
            values.push_back(frame == 7 ? std::nanf("") : 1000 + (frame < frames / 2 ? 1.0F : -1.0F) + noise(random));
        }
        const FeatureMap map = featureMapOf({values, width});
        QCOMPARE(map.values.width(), FeatureMap::components);
        QVERIFY(!map.values.has(7));
        DROLL_NEAR(map.values.row(0)[0] * map.values.row(frames - 1)[0], -1, 0.2);
    }
};

DROLL_TEST(FeatureSetsTest);

} // namespace droll

#include "feature_sets_test.moc"
