#include "core/acoustics/voice_activity.h"
#include "core/transcripts/transcript_file.h"
#include "tests/acoustics/sounds.h"
#include "tests/support/testing.h"

#include <QFileInfo>

namespace droll {

using namespace testing;

class RealVoiceTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { DROLL_NEED_SHARED(); }

    void voiceActivityCoversTheWords() {
        SpeechAudio audio(sharedPath("data/media/acoustic_corpus.wav"));
        const std::vector<TimeRange> voice = findVoiceActivity(audio);
        Time spoken{};
        Time shared{};
        for (const SpokenWord& word :
             TranscriptFile(sharedPath("data/transcripts/acoustic_corpus.TextGrid")).transcript({"words"}).words()) {
            spoken += word.time.length();
            for (const TimeRange& range : voice) {
                shared += std::max(Time(), std::min(range.end, word.time.end) - std::max(range.start, word.time.start));
            }
        }
        Time found{};
        for (const TimeRange& range : voice) {
            found += range.length();
        }
        DROLL_NEAR(toSeconds(shared) / toSeconds(spoken), 1, 0.1);
        DROLL_NEAR(toSeconds(shared) / toSeconds(found), 1, 0.15);
    }

    /// The expected values are openSMILE 2.6.0's for the window from 5.25 to 7.25 s.
    void agreesWithOpenSmile() {
        const AcousticTable table(sharedPath("data/media/acoustic_corpus.wav"));
        const std::vector<std::pair<QString, double>> expected{{"F0semitoneFrom27.5Hz_sma3nz_amean", 22.81},
                                                               {"loudness_sma3_amean", 0.842},
                                                               {"loudness_sma3_percentile80.0", 1.194},
                                                               {"spectralFlux_sma3_amean", 0.3621},
                                                               {"mfcc1_sma3_amean", 9.374},
                                                               {"mfcc2_sma3_amean", 5.798},
                                                               {"mfcc3_sma3_amean", 22.37},
                                                               {"mfcc4_sma3_amean", 11.18},
                                                               {"HNRdBACF_sma3nz_amean", 3.407},
                                                               {"F1amplitudeLogRelF0_sma3nz_amean", -146.1},
                                                               {"alphaRatioV_sma3nz_amean", -2.927},
                                                               {"hammarbergIndexV_sma3nz_amean", 11.08},
                                                               {"alphaRatioUV_sma3nz_amean", -5.715},
                                                               {"hammarbergIndexUV_sma3nz_amean", 12.52},
                                                               {"equivalentSoundLevel_dBp", -24.41}};
        for (const auto& [column, value] : expected) {
            DROLL_NEAR(table.at(12, column), value, 0.1 * std::abs(value));
        }
    }
};

DROLL_TEST(RealVoiceTest);

} // namespace droll

#include "real_voice_test.moc"
