#include "core/media/probe.h"
#include "tests/media/decoding.h"
#include "tests/support/test_containers.h"
#include "tests/support/test_video.h"
#include "tests/support/testing.h"

#include <algorithm>
#include <numeric>
#include <random>

using namespace std::chrono_literals;

namespace droll {

/// The same six seconds in every container that labs have.
class ContainersTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("name");
        for (const testing::TestContainer& container : testing::testContainers()) {
            testing::writeTestVideo(folder_.filePath(container.name), {6s, container.settings()});
            QTest::newRow(container.name) << container.name;
        }
    }

    void init() {
        QFETCH_GLOBAL(QString, name);
        path_ = folder_.filePath(name);
    }

    void isProbed() {
        const MediaInfo info = probeMedia(path_);
        QVERIFY(info.hasPicture && info.hasSound);
        QCOMPARE(info.displaySize, QSize(320, 180));
        DROLL_NEAR(toSeconds(info.duration), 6, 0.1);
    }

    void givesEveryFrameInOrderFromTheFirst() {
        PictureDecoder decoder(path_);
        const Time first = PictureDecoder(path_).at(0s).time.start;
        // Some containers start with the sound encoder's run-up.
        DROLL_NEAR(toSeconds(first), 0.025, 0.025);
        int index = 0;
        for (; const std::optional<Picture> picture = decoder.next(); ++index) {
            QCOMPARE(testing::frameIndexOf(testing::imageOf(*picture)), index);
            DROLL_NEAR(toSeconds(picture->time.start - first), index / 25.0, 0.0011);
        }
        QCOMPARE(index, 150);
    }

    void aSeekShowsTheFrameThatCoversTheTarget() {
        std::vector<Picture> all;
        for (PictureDecoder inOrder(path_); const std::optional<Picture> picture = inOrder.next();) {
            all.push_back(*picture);
        }
        std::vector<std::size_t> order(all.size());
        std::iota(order.begin(), order.end(), 0);
        std::shuffle(order.begin(), order.end(), std::mt19937(1));
        PictureDecoder decoder(path_);
        for (const std::size_t index : order) {
            const TimeRange time = all[index].time;
            const Picture found = decoder.at(index % 2 == 0 ? time.start : time.end - 1us);
            QCOMPARE(found.time.start.count(), time.start.count());
            QCOMPARE(testing::frameIndexOf(testing::imageOf(found)), static_cast<int>(index));
        }
        QCOMPARE(decoder.at(1h).time, all.back().time);
        QCOMPARE(decoder.at(-1s).time, all.front().time);
    }

    void theSoundIsWhereItWasBeforeASeek() {
        SoundDecoder decoder(path_, testing::monoFormat);
        const std::vector<float> whole = testing::readSound(decoder);
        const double flash = toSeconds(PictureDecoder(path_).at(0s).time.start);
        // The second beep, since a codec may swallow the start of the first.
        const double beep = testing::firstBeepIn({whole.begin() + 24000, whole.end()}) - 0.5;
        DROLL_NEAR(beep, flash, 0.025);
        for (const double target : {4.305, 0.5, 2.95, 1.2}) {
            decoder.seek(fromSeconds(target));
            DROLL_NEAR(target + testing::firstBeepIn(testing::readSound(decoder, 48000)), std::ceil(target) + beep,
                       0.002);
        }
    }

private:
    QString path_;
};

DROLL_TEST(ContainersTest);

} // namespace droll

#include "containers_test.moc"
