#include "core/media/probe.h"
#include "tests/media/decoding.h"
#include "tests/support/test_video.h"
#include "tests/support/testing.h"

#include <QBuffer>
#include <QDataStream>
#include <QDir>
#include <QFileInfo>

#include <random>
#include <utility>

using namespace std::chrono_literals;

namespace droll {

class ProbeTest : public QObject {
    Q_OBJECT

    testing::VideoFolder folder_;

    QString writeBytes(const QString& name, const QByteArray& bytes) {
        return testing::writeFile(folder_.filePath(name), bytes);
    }

    static QString refusalOf(const QString& path) {
        return testing::errorOf([&] { (void)probeMedia(path); });
    }

private slots:
    void findsADurationThatTheHeaderLacks() {
        const QString path =
            folder_.write("live.webm", {5s, {.size = {320, 180}, .pictureCodec = "libvpx", .options = "live=1"}});
        QVERIFY(!testing::readFile(path).left(500).contains("\x44\x89")); // Matroska's element for it.
        QCOMPARE(probeMedia(path).duration, 5s);
    }

    void overrulesAHeaderThatLies() {
        const QByteArray honest = testing::readFile(folder_.write("honest.mkv", {10s}));
        const qsizetype element = honest.indexOf("\x44\x89\x88");
        QVERIFY(element > 0);
        for (const double milliseconds : {1000.0, 6000.0, 9700.0, 10500.0, 3.6e6, 1e15}) {
            QByteArray claim;
            QDataStream(&claim, QIODevice::WriteOnly) << milliseconds;
            QCOMPARE(probeMedia(writeBytes("liar.mkv", QByteArray(honest).replace(element + 3, 8, claim))).duration,
                     10s);
        }
    }

    void aTruncatedMp4LastsAsLongAsWhatIsLeft() {
        const QByteArray whole = testing::readFile(folder_.write(
            "whole.mp4", {20s, {.size = {320, 180}, .sampleRate = 48000, .options = "movflags=faststart"}}));
        const QString path = writeBytes("cut.mp4", whole.left(whole.size() / 2));
        const Time duration = probeMedia(path).duration;
        QVERIFY(duration > 7s && duration < 11s);
        PictureDecoder decoder(path);
        DROLL_NEAR(toSeconds(decoder.at(1h).time.end), toSeconds(duration), 0.1);
        QCOMPARE(testing::frameIndexOf(testing::imageOf(decoder.at(5305ms))), 132);
    }

    void anMp4CutBeforeItsIndexIsRefused() {
        const QByteArray whole = testing::readFile(folder_.write("late-index.mp4", {}));
        DROLL_CONTAINS(refusalOf(writeBytes("no-index.mp4", whole.left(whole.size() / 2))), "cut short");
    }

    void joinedRecordingsAreRefused() {
        for (const Time firstStart : {Time(1s), Time(1h)}) {
            const QByteArray first =
                testing::readFile(folder_.write("a.ts", {6s, {.size = {320, 180}, .start = firstStart}}));
            const QByteArray second = testing::readFile(folder_.write("b.ts", {9s, {.size = {320, 180}, .start = 1s}}));
            DROLL_CONTAINS(refusalOf(writeBytes("joined.ts", first + second)), "joined");
        }
    }

    void soundAloneHasNoPicture() {
        for (const char* name : {"a.wav", "a.flac", "a.mp3", "a.m4a", "a.ogg", "a.opus"}) {
            const QString path = folder_.write(name, {5s, {.sampleRate = 48000}});
            const MediaInfo info = probeMedia(path);
            QVERIFY2(info.hasSound && !info.hasPicture && info.displaySize.isEmpty(), name);
            DROLL_NEAR(toSeconds(info.duration), 5, 0.06);
            SoundDecoder decoder(path, testing::monoFormat);
            decoder.seek(3305ms);
            DROLL_NEAR(testing::firstBeepIn(testing::readSound(decoder)), 0.695, 0.008);
            DROLL_CONTAINS(testing::errorOf([&] { const PictureDecoder none(path); }), "no picture");
        }
    }

    void aDurationIsNeverGuessedFromTheBitRate() {
        const QString path = folder_.write("bare.aac", {5s, {.sampleRate = 48000}});
        SoundDecoder decoder(path, testing::monoFormat);
        DROLL_NEAR(toSeconds(probeMedia(path).duration), testing::readSound(decoder).size() / 48000.0, 0.001);
    }

    void coverArtIsNoPicture() {
        QBuffer png;
        QVERIFY(testing::indexedFrame({40, 40}, 0, false).save(&png, "PNG"));
        // FLAC's block of type 6, after the 42 bytes of the stream's own description: a front cover.
        QByteArray cover;
        QDataStream(&cover, QIODevice::WriteOnly)
            << 3 << QByteArray("image/png") << 0 << 40 << 40 << 24 << 0 << png.data();
        QByteArray header;
        QDataStream(&header, QIODevice::WriteOnly) << static_cast<qint32>(6 << 24 | cover.size());
        QByteArray flac = testing::readFile(folder_.write("bare.flac", {2s, {.sampleRate = 16000}}));
        const MediaInfo info = probeMedia(writeBytes("album.flac", flac.insert(42, header + cover)));
        QVERIFY(info.hasSound && !info.hasPicture);
        QCOMPARE(info.duration, 2s);
    }

    void whatIsNotMediaIsRefusedWithItsCause() {
        DROLL_CONTAINS(refusalOf(folder_.filePath("absent.mp4")), "absent.mp4: The media file does not exist");
        DROLL_CONTAINS(refusalOf(folder_.path()), "folder");
        DROLL_CONTAINS(refusalOf(writeBytes("empty.mp4", "")), "empty");
        QVERIFY(testing::indexedFrame({64, 64}, 0, false).save(folder_.filePath("still.png")));
        folder_.write("part.ts", {1s});
        for (const QString& path :
             {writeBytes("notes.txt", QByteArray("Some notes.\n").repeated(500)),
              writeBytes("table.mp3", QByteArray("time,x,y\n").repeated(500)), folder_.filePath("still.png"),
              writeBytes("list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\npart.ts\n#EXT-X-ENDLIST\n"),
              writeBytes("list.mp4", "ffconcat version 1.0\nfile part.ts\n")}) {
            DROLL_CONTAINS(refusalOf(path), "not a video or sound file");
        }
    }

    void aNameIsNeverTakenForAnAddress() {
        const QString path = folder_.write("concat:Übung %d.mp4", {1s});
        const QString before = QDir::currentPath();
        QDir::setCurrent(folder_.path());
        const QString refusal = refusalOf(QFileInfo(path).fileName());
        QDir::setCurrent(before);
        QCOMPARE(refusal, "");
    }

    void damageGivesAnErrorOrFramesInOrder() {
        std::mt19937 random(3);
        int playable = 0;
        for (const char* name : {"d.mp4", "d.mkv", "d.ts", "d.avi", "d.wmv", "d.mpg"}) {
            const QByteArray whole =
                testing::readFile(folder_.write(name, {3s, {.size = {160, 90}, .sampleRate = 48000}}));
            for (int round = 0; round < 10; ++round) {
                QByteArray bytes = whole;
                for (int hit = 0; hit < 40; ++hit) {
                    bytes[static_cast<qsizetype>(random() % bytes.size())] = static_cast<char>(random());
                }
                const QString path = writeBytes(QString("damaged-") + name, bytes);
                if (refusalOf(path).isEmpty() && probeMedia(path).hasPicture) {
                    ++playable;
                    Time previous = Time::min();
                    for (PictureDecoder decoder(path); const std::optional<Picture> picture = decoder.next();) {
                        QVERIFY(std::exchange(previous, picture->time.start) < picture->time.start);
                    }
                }
            }
        }
        QVERIFY(playable > 30);
    }

    void stopsWhenCancelled() {
        std::stop_source source;
        source.request_stop();
        const QString path = folder_.write("cancelled.mp4", {});
        QVERIFY_THROWS_EXCEPTION(Cancelled, (void)probeMedia(path, {source.get_token()}));
    }
};

DROLL_TEST(ProbeTest);

} // namespace droll

#include "probe_test.moc"
