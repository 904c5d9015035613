#include "core/datasets/face_files.h"
#include "core/features/choose_faces.h"
#include "core/storage/edits.h"
#include "tests/encoders/tiny_models.h"
#include "tests/features/media_study.h"

using namespace std::chrono_literals;

namespace droll {

using testing::DrawnPeople;

/// In `pair`, the one on the left is there throughout and speaks, and the one on the right joins for the second half.
class FaceChoiceTest : public QObject {
    Q_OBJECT

    testing::MediaStudy study_;

    Warnings choose(const FaceRequest& request) const {
        const FeatureStudy study(study_.file);
        return chooseFaces(study, study.videos({"pair"}), request, [](const auto&...) {});
    }

    static bool speaks(double time) { return time < 2 || time >= 5; }

private slots:
    void initTestCase() {
        const auto people = [](double time) {
            DrawnPeople drawn{{0, {0.27, 0.45}, 0.6, {.mouthOpen = std::fmod(time, 1) < 0.5 ? 0.6 : 0}}};
            drawn.resize(time < 4 ? 1 : 2, {1, {0.75, 0.45}, 0.6});
            return drawn;
        };
        study_.add("pair.mkv", {8,
                                people,
                                [](double time) { return speaks(time) ? testing::drawnVoice(time) : 0; },
                                {.size = {320, 180}, .framesPerSecond = 4, .sampleRate = 16000, .soundCodec = "flac"}});
        study_.add("single.mp4", {1});
        (void)study_.extract({{"face"}, {"look", testing::writeTinyModel(study_.filePath("tiny"), ModelFamily::Vit)}});
        QCOMPARE(study_.filled("look", "pair"), "xxxxxxxxxxxxxxxx");
    }

    void init() { QCOMPARE(testing::textOf(choose({.reset = true})), ""); }

    void aClickOutdatesThatVideoOnlyAndOutlivesTheFeatures() {
        const testing::Outcome clicked =
            testing::runDroll({"faces", study_.file, "--video", "pair", "--subject", "6,0.75,0.5", "--json"});
        DROLL_CONTAINS(clicked.out, "\"subject_frames\": 8");
        for (const ExtractedSet& set : study_.extract({{"face"}, {"look"}}).sets) {
            QCOMPARE(set.extracted, QStringList{"pair"});
            QCOMPARE(set.cached, QStringList{"single"});
            QCOMPARE(study_.filled(set.kind.name, "pair"), "........xxxxxxxx");
        }
        QVERIFY(QDir(study_.store.folder()).removeRecursively());
        (void)study_.extract({{"face"}});
        QCOMPARE(study_.filled("face", "pair"), "........xxxxxxxx");
    }

    void aClickBesideTheFacesSaysWhereTheyAre() {
        DROLL_CONTAINS(testing::textOf(choose({.corrections = {{1s, {0.75, 0.5}}}})), "The faces are at: 0.27,");
        QVERIFY(loadFaceChoice(study_.open(), "pair") == FaceChoice());
    }

    void damagedTracksAreNotRead() {
        const FeatureStudy study(study_.file);
        FeatureSource source = featureSourceOf(study.study, study.study.videos.front());
        const FaceTracks tracks = readFaceTracks(study.store, source).value();
        QCOMPARE(tracks.faces.size(), 24U);
        source.video = "copy";
        writeFaceTracks(study.store, source, tracks);
        QVERIFY(readFaceTracks(study.store, source) == tracks);
        QVERIFY(!readFaceTracks(study.store, {"copy", source.rate, "other media"}));
        QVERIFY(QFile::resize(study.store.sidePath("faces", "copy", ".tracks"), 2000));
        QVERIFY(!readFaceTracks(study.store, source));
    }

    void clipsAreProposedAndReplaceNoneUnasked() {
        StudyFile file = study_.open();
        const std::vector<TimeRange> own{{1s, 3s}};
        editVideos(file, {"pair"}, [&](Video& video) { video.clips = own; });
        const auto clips = [&] { return FeatureStudy(study_.file).study.videos.front().clips; };
        const testing::Outcome kept =
            testing::runDroll({"clips", study_.file, "--video", "pair", "--apply", "-o", "-"});
        DROLL_CONTAINS(kept.err, "--replace");
        DROLL_CONTAINS(kept.out, "video,start,end\npair,0.0,2.");
        QVERIFY(clips() == own);
        QCOMPARE(testing::runDroll({"clips", study_.file, "--apply", "--replace"}).exitCode, 0);
        QCOMPARE(clips().size(), 2U);
        DROLL_NEAR(toSeconds(clips()[1].start), 5, 0.5);
        DROLL_NEAR(toSeconds(clips()[1].end), 8, 0.01);
    }

    void aReferencePictureChoosesItsPerson() {
        const QString photograph = study_.filePath("coach.png");
        QVERIFY(testing::drawnPicture({300, 300}, {{1, {0.5, 0.45}, 1}}).save(photograph));
        DROLL_CONTAINS(testing::textOf(choose({.reference = photograph})), "--embedder");
        const QString embedder = testing::writeTorchScript(study_.filePath("colours.pt"),
                                                           "torch.flatten(torch.adaptive_avg_pool2d(x, [6, 6]), 1)");
        DROLL_CONTAINS(testing::textOf(choose({false, embedder, 1, photograph})), "Nobody");
        QCOMPARE(testing::textOf(choose({false, embedder, 0.9, photograph})), "");
        (void)study_.extract({{"face"}});
        QCOMPARE(study_.filled("face", "pair"), "........xxxxxxxx");
    }
};

DROLL_TEST(FaceChoiceTest);

} // namespace droll

#include "face_choice_test.moc"
