#include "core/acoustics/functionals.h"
#include "tests/acoustics/sounds.h"
#include "tests/support/testing.h"

namespace droll {

using namespace testing;

class AcousticFeaturesTest : public QObject {
    Q_OBJECT

    static inline const QString pitch = "F0semitoneFrom27.5Hz_sma3nz_amean";
    static inline const QString level = "equivalentSoundLevel_dBp";

private slots:
    void hasTheNamesOfEgemaps() {
        const QStringList names = acousticColumns();
        QCOMPARE(QSet<QString>(names.begin(), names.end()).size(), qsizetype{acousticWidth});
        QCOMPARE(names.first(), pitch);
        QCOMPARE(names[30], "jitterLocal_sma3nz_amean");
        QCOMPARE(names[76], "alphaRatioUV_sma3nz_amean");
        QCOMPARE(names.last(), level);
    }

    void findsThePitchOfLowAndHighVoices() {
        for (const int period : {200, 128, 73, 50}) {
            const AcousticTable table(Vowel{.periods = {period}}.lasting(2.5));
            DROLL_NEAR(table.at(2, pitch), 12 * std::log2(SpeechAudio::rate / 27.5 / period), 0.25);
            DROLL_NEAR(table.at(2, "jitterLocal_sma3nz_amean"), 0, 1e-3);
            DROLL_NEAR(table.at(2, "shimmerLocaldB_sma3nz_amean"), 0, 0.02);
        }
    }

    void measuresJitterAndShimmer() {
        const AcousticTable uneven(
            Vowel{.periods = {122, 124, 126, 128, 130, 132, 134, 132, 130, 128, 126, 124}}.lasting(2.5));
        DROLL_NEAR(uneven.at(2, "jitterLocal_sma3nz_amean"), 2.0 / 128, 0.002);
        Vowel swelling{.strengths = {}};
        for (int pulse = -6; pulse < 6; ++pulse) {
            swelling.strengths.push_back(std::pow(0.9F, static_cast<float>(std::abs(pulse))));
        }
        const AcousticTable shaky(swelling.lasting(2.5));
        DROLL_NEAR(shaky.at(2, "shimmerLocaldB_sma3nz_amean"), -20 * std::log10(0.9), 0.2);
    }

    void findsTheFormantsOfVowels() {
        for (const std::vector<double>& formants : {std::vector<double>{700, 1200, 2600, 3500, 4500},
                                                    {300, 2300, 3000, 3700, 4500},
                                                    {350, 800, 2400, 3400, 4500}}) {
            const AcousticTable table(Vowel{.formants = formants}.lasting(2.5));
            for (std::size_t formant = 0; formant < 3; ++formant) {
                // Linear prediction leans towards the nearest harmonic, and those are 125 Hz apart.
                DROLL_NEAR(table.at(2, QString("F%1frequency_sma3nz_amean").arg(formant + 1)), formants[formant], 60);
                DROLL_NEAR(table.at(2, QString("F%1bandwidth_sma3nz_amean").arg(formant + 1)), 90, 150);
            }
        }
    }

    void levelAndLoudnessFollowTheAmplitude() {
        const AcousticTable table(joined({tone(3, 500, 0.2), tone(3, 500, 0.02)}));
        DROLL_NEAR(table.at(2, level), -6.01, 0.02);
        DROLL_NEAR(table.at(9, level), -26.01, 0.02);
        DROLL_NEAR(table.at(2, "loudness_sma3_amean") / table.at(9, "loudness_sma3_amean"), std::pow(100, 0.33), 0.1);
    }

    void timesSyllables() {
        const Samples syllable = joined({Vowel().lasting(0.3), noise(0.2, 0.002F)});
        const AcousticTable table(
            joined({noise(0.35, 0.002F), syllable, syllable, syllable, syllable, syllable, syllable}));
        DROLL_NEAR(table.at(3, "loudnessPeaksPerSec"), 2, 0.1);
        DROLL_NEAR(table.at(3, "VoicedSegmentsPerSec"), 2, 0.1);
        DROLL_NEAR(table.at(3, "MeanVoicedSegmentLengthSec"), 0.3, 0.05);
    }

    void whatIsUndefinedIsMissing() {
        const AcousticTable table(joined({noise(3, 0.3F), silence(3), Vowel().lasting(3)}));
        QCOMPARE(table.rows.rows(), 18U);
        for (const QString& column : acousticColumns()) {
            const bool needsVoice =
                (column.contains("nz_") && !column.contains("UV")) || column.contains("VoicedSegmentL");
            QVERIFY2(std::isnan(table.at(2, column)) == needsVoice, qPrintable(column));
        }
        QCOMPARE(table.at(2, "VoicedSegmentsPerSec"), 0);
        QVERIFY(!table.rows.has(8));
        QVERIFY(std::isnan(table.at(15, "alphaRatioUV_sma3nz_amean")));
        QVERIFY(std::ranges::none_of(table.rows.values(), [](float value) { return std::isinf(value); }));
    }

    void aSoundShorterThanAWindowHasOneFrame() {
        QVERIFY(!AcousticTable(tone(0.01, 200)).rows.has(0));
        const AcousticTable table(tone(0.04, 200));
        QCOMPARE(table.rows.rows(), 1U);
        DROLL_NEAR(table.at(0, level), -6.01, 0.1);
    }

    void rowsDoNotDependOnTheirBlock() {
        const Samples word = joined({noise(1.2, 0.01F), Vowel{.periods = {127, 129, 131}}.lasting(1.3), silence(1)});
        const AcousticTable table(joined({silence(2), word, silence(52.5), word, silence(2)}));
        for (std::size_t frame = 2; frame < 12; ++frame) {
            for (const QString& column : acousticColumns()) {
                const double early = table.at(frame, column);
                DROLL_NEAR(table.at(frame + 112, column), early, 1e-4 * std::abs(early));
            }
        }
    }

    void anyFrameRateCentresItsWindows() {
        SoundFolder folder;
        const QString path = folder.write(joined({silence(4.95), tone(0.1, 400), silence(4.95)}));
        const AcousticTable fast(path, FrameRate(25));
        QCOMPARE(fast.rows.rows(), 250U);
        QVERIFY(!fast.rows.has(97) && fast.rows.has(99) && fast.rows.has(150) && !fast.rows.has(152));
        const AcousticTable slow(path, FrameRate(0.1));
        QVERIFY(slow.rows.rows() == 1 && slow.rows.has(0));
        QVERIFY(!AcousticTable(path, FrameRate(0.01)).rows.has(0));
    }

    void swingsPassOverSmallTurns() {
        const acoustics::Swings swings = acoustics::swingsOf(Samples{0, 5, 4.5F, 10, 8, 6, 4, 2, 6});
        QCOMPARE(swings.peaks, 1);
        QCOMPARE(swings.rising.size(), 2U);
        DROLL_NEAR(swings.rising[0], 1000.0 / 3, 1e-3);
        QCOMPARE(swings.falling, Samples{200});
    }
};

DROLL_TEST(AcousticFeaturesTest);

} // namespace droll

#include "acoustic_features_test.moc"
