#include "tests/player/screen.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

#include <algorithm>
#include <cmath>
#include <utility>

using namespace std::chrono_literals;

namespace droll {

using testing::Screen;

/// With a PulseAudio server of its own, whose null sink stands in for a sound card.
class SoundDeviceTest : public QObject {
    Q_OBJECT

    static constexpr int recordedRate = 48000;

    QTemporaryDir folder_;
    QString socket_;
    QString video_;
    QProcess server_;

    void startServer() {
        QFile::remove(socket_);
        server_.start("pulseaudio", {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "-L",
                                     "module-null-sink sink_name=card norewinds=1 rate=48000", "-L",
                                     "module-native-protocol-unix auth-anonymous=1 socket=" + socket_});
        DROLL_EVENTUALLY(QFileInfo::exists(socket_));
    }

    void killServer() {
        server_.kill();
        server_.waitForFinished(-1);
    }

    /// The pitch of the beeps that reach the card from now on; 0 if too few do.
    static double pitchHeard() {
        QProcess recorder;
        recorder.start("parec", {"--device=card.monitor", "--format=s16le", "--channels=1", "--latency-msec=50",
                                 QString("--rate=%1").arg(recordedRate)});
        std::vector<int> periods;
        int sinceRise = 0;
        bool high = false;
        const auto listen = [&] {
            for (std::int16_t sample = 0; recorder.bytesAvailable() >= 2; ++sinceRise) {
                recorder.read(reinterpret_cast<char*>(&sample), 2);
                if (std::abs(sample) > 2000 && !std::exchange(high, sample > 0) && high) {
                    periods.push_back(std::exchange(sinceRise, 0));
                }
            }
            return periods.size() > 150;
        };
        const bool heard = QTest::qWaitFor(listen, 60000);
        recorder.kill();
        recorder.waitForFinished(-1);
        std::ranges::sort(periods);
        return heard ? static_cast<double>(recordedRate) / periods[periods.size() / 2] : 0;
    }

private slots:
    void initTestCase() {
        for (const char* program : {"pulseaudio", "pactl", "parec"}) {
            DROLL_SKIP_UNLESS(!QStandardPaths::findExecutable(program).isEmpty(), "PulseAudio's programs are absent");
        }
        socket_ = testing::useOwnSoundServer(folder_);
        for (const char* variable : {"HOME", "XDG_RUNTIME_DIR"}) {
            qputenv(variable, folder_.path().toUtf8());
        }
        video_ = testing::writeTestVideo(
            folder_.filePath("beeps.mkv"),
            {200s, {.size = {160, 90}, .framesPerSecond = 5, .sampleRate = 8000, .soundCodec = "pcm_s16le"}});
        startServer();
    }

    void cleanupTestCase() { killServer(); }

    void everySpeedIsHeardAtTheSamePitch() {
        Screen screen(video_);
        screen.player.play();
        for (const double speed : {0.5, 1.0, 2.0}) {
            screen.player.setSpeed(speed);
            DROLL_NEAR(pitchHeard(), testing::beepHertz, 25);
        }
    }

    void aDeviceThatIsUnpluggedIsMissedAndFoundAgain() {
        Screen screen(video_);
        const QSignalSpy restored(&screen.player, &Player::soundRestored);
        screen.player.play();
        QVERIFY(pitchHeard() > 0);
        QCOMPARE(testing::runProgram("pactl", {"unload-module", "module-null-sink"}).exitCode, 0);
        DROLL_EVENTUALLY(screen.silent.size() > restored.size());
        const Time lost = screen.player.position();
        DROLL_EVENTUALLY(screen.player.position() > lost + 300ms);

        const QStringList load{"load-module", "module-null-sink", "sink_name=card", "norewinds=1"};
        QCOMPARE(testing::runProgram("pactl", load).exitCode, 0);
        DROLL_EVENTUALLY(restored.size() == screen.silent.size());
        QVERIFY(pitchHeard() > 0);
        QVERIFY(screen.failed.empty());
    }

    void playbackOutlivesTheSoundServer() {
        Screen screen(video_);
        screen.player.play();
        QVERIFY(pitchHeard() > 0);
        const qsizetype silences = screen.silent.size();
        killServer();
        DROLL_EVENTUALLY(screen.silent.size() > silences);
        screen.player.seek(199500ms);
        DROLL_EVENTUALLY(screen.ended.size() == 1);
        QVERIFY(screen.failed.empty());
    }
};

DROLL_TEST(SoundDeviceTest);

} // namespace droll

#include "sound_device_test.moc"
