#include "core/media/picture_scaler.h"
#include "tests/player/screen.h"

#include <algorithm>
#include <random>
#include <span>
#include <utility>

using namespace std::chrono_literals;

namespace droll {

/// Recordings from real cameras and programs.
class RealMediaTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static QString currentPath() { return testing::sharedPath("data/media") + '/' + QTest::currentDataTag(); }

    /// By ffprobe 5.1: the container's duration, or where it has none the end of the last packet; and -count_frames.
    static void addFiles() {
        QTest::addColumn<double>("seconds");
        QTest::addColumn<int>("frames");
        QTest::newRow("acoustic_corpus.wav") << 26.723 << 0;
        QTest::newRow("bbaf2n.mpg") << 3.000 << 75;
        QTest::newRow("brbk7n.mpg") << 3.000 << 75;
        QTest::newRow("face_noface.mov") << 6.402 << 169;
        QTest::newRow("mfa_laughter.flac") << 11.518 << 0;
        QTest::newRow("no_duration.webm") << 4.938 << 74;
        QTest::newRow("no_face.mp4") << 3.945 << 95;
        QTest::newRow("single_face.mp4") << 2.430 << 72;
    }

    static QImage thumbnail(const Picture& picture) { return PictureScaler().toImage(picture, {96, 54}); }

private slots:
    void initTestCase() {
        DROLL_NEED_SHARED();
        testing::useOwnSoundServer(folder_);
    }

    void playsToItsTrueEnd_data() { addFiles(); }
    void playsToItsTrueEnd() {
        QFETCH(double, seconds);
        QFETCH(int, frames);
        testing::Screen screen(currentPath());
        screen.player.setSpeed(2);
        screen.player.seek(frames > 0 ? 0s : fromSeconds(seconds - 1));
        screen.player.play();
        DROLL_EVENTUALLY(screen.ended.size() + screen.failed.size() == 1);
        DROLL_NEAR(toSeconds(screen.player.position()), seconds, 0.001);
        QCOMPARE(screen.player.hasPicture(), frames > 0);
        QCOMPARE(screen.painted.empty(), frames == 0);
        QVERIFY(screen.player.hasSound());
    }

    void seeksGiveTheSamePixelsAsPlaying_data() { addFiles(); }
    void seeksGiveTheSamePixelsAsPlaying() {
        QFETCH(int, frames);
        QCOMPARE(probeMedia(currentPath()).hasPicture, frames > 0);
        if (frames == 0) {
            return;
        }
        std::vector<std::pair<TimeRange, QImage>> all;
        for (PictureDecoder inOrder(currentPath()); const std::optional<Picture> picture = inOrder.next();) {
            all.emplace_back(picture->time, thumbnail(*picture));
        }
        QCOMPARE(std::ssize(all), frames);
        std::shuffle(all.begin(), all.end(), std::mt19937(1));
        PictureDecoder decoder(currentPath());
        for (const auto& [time, image] : std::span(all).first(std::min<std::size_t>(all.size(), 15))) {
            const Picture found = decoder.at(time.start + time.length() / 2);
            QCOMPARE(found.time.start.count(), time.start.count());
            QCOMPARE(thumbnail(found), image);
        }
    }
};

DROLL_TEST(RealMediaTest);

} // namespace droll

#include "real_media_test.moc"
