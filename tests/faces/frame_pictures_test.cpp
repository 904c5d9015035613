#include "core/faces/frame_pictures.h"
#include "tests/support/test_containers.h"
#include "tests/support/test_video.h"
#include "tests/support/testing.h"

#include <random>

using namespace std::chrono_literals;

namespace droll {

class FramePicturesTest : public QObject {
    Q_OBJECT

    testing::VideoFolder folder_;

    /// Against the player's decoder, which leaves nothing out.
    static void compareWithPlayer(const QString& path, FrameRate rate, std::size_t first, std::size_t end) {
        FramePictures pictures(path, rate, {}, first > 0);
        PictureDecoder player(path);
        PictureScaler scaler;
        for (std::size_t frame = first; frame < end; ++frame) {
            QCOMPARE(pictures.at(frame), scaler.toImage(player.at(middleOf(frame, rate))));
        }
    }

private slots:
    void aFrameShowsWhatThePlayerShowsAtItsMiddle_data() {
        QTest::addColumn<QString>("path");
        for (const testing::TestContainer& container : testing::testContainers()) {
            WriterSettings settings = container.settings();
            settings.size = {160, 64};
            QTest::newRow(container.name) << folder_.write(container.name, {4s, settings});
        }
    }

    void aFrameShowsWhatThePlayerShowsAtItsMiddle() {
        QFETCH(QString, path);
        compareWithPlayer(path, FrameRate(2), 0, 8);
        compareWithPlayer(path, FrameRate(3), 7, 12);
        DROLL_NEAR(testing::frameIndexOf(FramePictures(path, {}, {}).at(5)), 2.75 * 25 - 1, 1);
    }

    void leavingOutBFramesChangesNothingAtAVariableRate() {
        std::mt19937 random(3);
        for (const char* name : {"a.mp4", "a.mkv", "a.ts"}) {
            const auto kept = [&](int index) {
                return index == 0 || index == 199 || (index / 30 != 3 && random() % 3 != 0);
            };
            const QString path = folder_.write(name, {8s,
                                                      {.size = {160, 64},
                                                       .keyFrameInterval = 60,
                                                       .pictureCodec = "libx264",
                                                       .options = "bf=5:x264-params=b-pyramid=normal"},
                                                      kept});
            compareWithPlayer(path, FrameRate(2), 0, 16);
            compareWithPlayer(path, FrameRate(0.7), 1, 5);

            const auto countPictures = [&](const PictureSampling& sampling) {
                int count = 0;
                for (PictureDecoder decoder(path, {}, sampling); decoder.next(); ++count) {
                }
                return count;
            };
            QVERIFY(countPictures({[](Time) { return Time(1h); }}) < countPictures({}) * 2 / 3);
        }
    }

    void framesBeforeAndAfterThePicturesHaveNone() {
        const QString path = folder_.write("short.mkv", {4s,
                                                         {.size = {160, 64}, .sampleRate = 16000, .soundCodec = "flac"},
                                                         [](int index) { return index >= 30 && index < 65; }});
        FramePictures pictures(path, {}, {});
        QString seen;
        for (std::size_t frame = 0; frame < 8; ++frame) {
            seen += pictures.at(frame).isNull() ? '.' : 'x';
        }
        QCOMPARE(seen, "..xxxx..");
    }
};

DROLL_TEST(FramePicturesTest);

} // namespace droll

#include "frame_pictures_test.moc"
