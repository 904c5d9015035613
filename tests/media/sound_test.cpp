#include "core/media/time_stretcher.h"
#include "tests/media/decoding.h"
#include "tests/support/test_video.h"
#include "tests/support/testing.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <span>

using namespace std::chrono_literals;

namespace droll {

using testing::monoFormat;

class SoundTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    static std::vector<float> stretch(std::span<const float> input, SoundFormat format, double speed) {
        std::mt19937 random(1);
        TimeStretcher stretcher(format, speed);
        std::vector<float> output;
        while (!input.empty()) {
            const std::size_t count = std::min<std::size_t>(input.size(), random() % 3000 * format.channels);
            std::ranges::copy(stretcher.process(input.first(count)), std::back_inserter(output));
            input = input.subspan(count);
        }
        return output;
    }

private slots:
    void soundThatStartsLateIsPrecededBySilence() {
        const QString path = testing::writeTestVideo(
            folder_.filePath("late.mkv"),
            {4s, {.size = {320, 180}, .sampleRate = 44100, .soundDelay = 2430ms, .soundCodec = "flac"}});
        SoundDecoder decoder(path, monoFormat);
        const std::vector<float> whole = testing::readSound(decoder);
        DROLL_NEAR(testing::firstBeepIn(whole), 3, 0.002);
        DROLL_NEAR(static_cast<double>(whole.size()) / monoFormat.rate, 4, 0.002);
        decoder.seek(1500ms);
        DROLL_NEAR(testing::firstBeepIn(testing::readSound(decoder)), 1.5, 0.002);
        decoder.seek(1h);
        QVERIFY(decoder.next().empty());
    }

    void resamplingDoesNotDrift() {
        const QString path = testing::writeTestVideo(folder_.filePath("long.wav"), {120s, {.sampleRate = 11025}});
        SoundDecoder decoder(path, monoFormat);
        const std::vector<float> whole = testing::readSound(decoder);
        DROLL_NEAR(testing::firstBeepIn({whole.begin() + monoFormat.samplesIn(118500ms), whole.end()}), 0.5, 0.0005);
    }

    void anotherSpeedKeepsThePitchAndTheLoudness() {
        constexpr double hertz = 173;
        std::vector<float> tone;
        for (int i = 0; i < 4 * 48000; ++i) {
            tone.insert(tone.end(), {static_cast<float>(std::sin(2 * std::numbers::pi * hertz * i / 48000)), 0});
        }
        for (const double speed : {0.5, 0.75, 1.0, 1.3, 2.0}) {
            const std::vector<float> output = stretch(tone, {48000, 2}, speed);
            const double seconds = static_cast<double>(output.size()) / 2 / 48000;
            int cycles = 0;
            double energy = 0;
            for (std::size_t i = 2; i < output.size(); i += 2) {
                cycles += output[i - 2] < 0 && output[i] >= 0 ? 1 : 0;
                energy += output[i] * output[i];
                QVERIFY(output[i + 1] == 0 && std::abs(output[i] - output[i - 2]) < 0.03); // No leak, and no click.
            }
            DROLL_NEAR(seconds, 4 / speed, 0.1);
            DROLL_NEAR(cycles / seconds, hertz, 1);
            DROLL_NEAR(energy / seconds / 48000, 0.5, 0.01);
        }
    }

    void anotherSpeedKeepsTime() {
        SoundDecoder decoder(testing::writeTestVideo(folder_.filePath("beeps.wav"), {30s, {.sampleRate = 48000}}),
                             monoFormat);
        const std::vector<float> input = testing::readSound(decoder);
        for (const double speed : {0.5, 1.25, 2.0}) {
            const std::vector<float> output = stretch(input, monoFormat, speed);
            for (const double beep : {1, 14, 29}) {
                const auto from = output.begin() + monoFormat.samplesIn(fromSeconds(beep / speed - 0.2));
                DROLL_NEAR(testing::firstBeepIn({from, output.end()}), 0.2, 0.035);
            }
        }
    }
};

DROLL_TEST(SoundTest);

} // namespace droll

#include "sound_test.moc"
