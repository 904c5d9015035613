#include "core/acoustics/voice_activity.h"
#include "tests/acoustics/sounds.h"
#include "tests/support/test_video.h"
#include "tests/support/testing.h"

using namespace std::chrono_literals;

namespace droll {

using namespace testing;

class SpeechAudioTest : public QObject {
    Q_OBJECT

    SoundFolder folder_;

private slots:
    void normalisesThePeakAndReadsInAnyOrder() {
        SpeechAudio audio(folder_.write(joined({tone(1, 400, 0.05), tone(1, 400, 0.1)})));
        QCOMPARE(audio.duration(), Time(2s));
        QCOMPARE(audio.frameCount({}), 4U);
        DROLL_NEAR(std::ranges::max(audio.read(20000, 99999)), 0.7079, 1e-3);
        DROLL_NEAR(std::ranges::max(audio.read(-50, 1000)), 0.7079 / 2, 1e-3);
        QVERIFY(audio.read(40000, 50000).empty());
    }

    void refusesNoSoundAndSilence() {
        const QString mute = writeTestVideo(folder_.filePath("mute.mp4"), {.duration = 200ms});
        DROLL_CONTAINS(errorOf([&] { const SpeechAudio audio(mute); }), "has no sound");
        const QString silent = folder_.write(silence(1), "silent.m4a");
        DROLL_CONTAINS(errorOf([&] { const SpeechAudio audio(silent); }), "nothing but silence");
    }

    void windowsAreCutAtTheEndsAndSilenceIsKnown() {
        SpeechAudio audio(folder_.write(joined({tone(1, 400), silence(1.5), tone(0.2, 400)})));
        std::vector<std::size_t> sizes;
        for (std::size_t frame = 0; frame < audio.frameCount({}); ++frame) {
            const TimeRange time = windowAround(frame, {}, 1s);
            const std::span<const float> samples =
                audio.read(SpeechAudio::sampleAt(time.start), SpeechAudio::sampleAt(time.end));
            sizes.push_back(isDigitalSilence(samples) ? 0 : samples.size());
        }
        QCOMPARE(sizes, (std::vector<std::size_t>{12000, 16000, 16000, 0, 15200, 7200}));
    }

    void aBeepLandsInItsFrame_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"a.mp4", "a.mov", "a.mkv", "a.webm", "a.avi", "a.mpg", "a.ts", "a.wmv"}) {
            QTest::newRow(name) << name;
        }
    }

    void aBeepLandsInItsFrame() {
        QFETCH(QString, name);
        const QString path = folder_.filePath(name);
        const WriterSettings settings{.size = {32, 32}, .sampleRate = 48000};
        MediaWriter writer(path, settings);
        // Three times as many samples, for 48 kHz: the beep lasts from 2.2 to 2.3 s.
        const Samples samples = joined({silence(6.6), tone(0.3, 200), silence(8.1)});
        for (int index = 0; index < 125; ++index) {
            writer.addPicture(indexedFrame(settings.size, index, false), index);
            writer.addSound(std::span(samples).subspan(index * 1920UL, 1920));
        }
        writer.finish();

        const AcousticTable table(path, FrameRate(10));
        std::vector<std::size_t> loud;
        for (std::size_t frame = 0; frame < table.rows.rows(); ++frame) {
            if (table.at(frame, "equivalentSoundLevel_dBp") > table.at(22, "equivalentSoundLevel_dBp") - 0.7) {
                loud.push_back(frame);
            }
        }
        QVERIFY(!loud.empty());
        DROLL_NEAR(static_cast<double>(loud.front() + loud.back()) / 2, 22, 0.5);

        SpeechAudio audio(path);
        std::vector<float> energies;
        for (Time start{}; start < audio.duration(); start += 100ms) {
            const std::span<const float> window =
                audio.read(SpeechAudio::sampleAt(start), SpeechAudio::sampleAt(start + 100ms));
            energies.push_back(std::inner_product(window.begin(), window.end(), window.begin(), 0.0F));
        }
        QCOMPARE(std::ranges::max_element(energies) - energies.begin(), 22);
    }

    void voiceIsToldFromNoiseAndPausesAreBridged() {
        const auto hiss = [](double seconds) { return noise(seconds, 0.002F); };
        const Samples word = Vowel().lasting(0.5);
        SpeechAudio audio(folder_.write(joined(
            {hiss(1), word, hiss(0.2), word, hiss(1.8), noise(1, 0.3F), hiss(1), silence(53.5), word, word, hiss(1)})));
        const std::vector<TimeRange> voice = findVoiceActivity(audio);
        QCOMPARE(voice.size(), 2U);
        DROLL_NEAR(toSeconds(voice[0].start), 1, 0.05);
        DROLL_NEAR(toSeconds(voice[0].end), 2.2, 0.05);
        DROLL_NEAR(toSeconds(voice[1].start), 59.5, 0.05);
        DROLL_NEAR(toSeconds(voice[1].end), 60.5, 0.05);
        QCOMPARE(findAudibleStretches(audio, {}, 300ms).size(), 3U);
    }

    void stopsWhenAsked() {
        std::stop_source source;
        const Job job{source.get_token()};
        SpeechAudio audio(folder_.write(tone(1, 200)), job);
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, extractAcoustic(audio, {}, {}, job));
    }
};

DROLL_TEST(SpeechAudioTest);

} // namespace droll

#include "speech_audio_test.moc"
