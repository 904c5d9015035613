#include "core/acoustics/parameters.h"

#include "core/acoustics/functionals.h"

#include <algorithm>
#include <cmath>

namespace droll::acoustics {
namespace {

/// Goes through the parameters in their order, so that names and values cannot part.
class ParameterList {
public:
    using OnParameter = std::function<void(const char* stem, const char* ending, float value)>;

    ParameterList(const Contours& contours, std::size_t firstHop, std::size_t samples, OnParameter onParameter)
        : contours_(contours), firstHop_(firstHop), samples_(samples), add_(std::move(onParameter)) {}

    void list() const {
        distribution("F0semitoneFrom27.5Hz_sma3nz", byVoicing(contours_.semitones));
        distribution("loudness_sma3", throughout(contours_.loudness));
        moments("spectralFlux_sma3", throughout(contours_.all.flux));
        moments("mfcc1_sma3", throughout(contours_.all.cepstrum[0]));
        moments("mfcc2_sma3", throughout(contours_.all.cepstrum[1]));
        moments("mfcc3_sma3", throughout(contours_.all.cepstrum[2]));
        moments("mfcc4_sma3", throughout(contours_.all.cepstrum[3]));
        voiceQuality();
        spectrumByVoicing();
        timing();
        const float energy = momentsOf(throughout(contours_.energy)).mean;
        add_("equivalentSoundLevel_dBp", "", energy > 0 ? 10 * std::log10(energy) : undefined);
    }

private:
    [[nodiscard]] std::span<const float> cut(const Contour& contour, std::size_t length) const {
        const std::span<const float> rest = std::span(contour).subspan(std::min(firstHop_, contour.size()));
        return rest.first(std::min(rest.size(), hopsIn(samples_, length)));
    }
    [[nodiscard]] std::span<const float> throughout(const Contour& contour) const { return cut(contour, shortSamples); }
    /// Voicing is known for fewer hops, since its window is longer.
    [[nodiscard]] std::span<const float> byVoicing(const Contour& contour) const { return cut(contour, longSamples); }

    void moments(const char* stem, std::span<const float> values) const {
        const Moments found = momentsOf(values);
        add_(stem, "_amean", found.mean);
        add_(stem, "_stddevNorm", found.variation());
    }

    void distribution(const char* stem, std::span<const float> values) const {
        moments(stem, values);
        std::vector<float> defined = definedIn(values);
        const Swings swings = swingsOf(defined);
        std::ranges::sort(defined);
        add_(stem, "_percentile20.0", percentileOf(defined, 0.2F));
        add_(stem, "_percentile50.0", percentileOf(defined, 0.5F));
        add_(stem, "_percentile80.0", percentileOf(defined, 0.8F));
        add_(stem, "_pctlrange0-2", percentileOf(defined, 0.8F) - percentileOf(defined, 0.2F));
        const Moments rising = momentsOf(swings.rising);
        const Moments falling = momentsOf(swings.falling);
        add_(stem, "_meanRisingSlope", rising.mean);
        add_(stem, "_stddevRisingSlope", rising.deviation);
        add_(stem, "_meanFallingSlope", falling.mean);
        add_(stem, "_stddevFallingSlope", falling.deviation);
    }

    void voiceQuality() const {
        moments("jitterLocal_sma3nz", byVoicing(contours_.jitter));
        moments("shimmerLocaldB_sma3nz", byVoicing(contours_.shimmer));
        moments("HNRdBACF_sma3nz", byVoicing(contours_.harmonicsToNoise));
        moments("logRelF0-H1-H2_sma3nz", byVoicing(contours_.h1MinusH2));
        moments("logRelF0-H1-A3_sma3nz", byVoicing(contours_.h1MinusA3));
        formant(contours_.formants[0], "F1frequency_sma3nz", "F1bandwidth_sma3nz", "F1amplitudeLogRelF0_sma3nz");
        formant(contours_.formants[1], "F2frequency_sma3nz", "F2bandwidth_sma3nz", "F2amplitudeLogRelF0_sma3nz");
        formant(contours_.formants[2], "F3frequency_sma3nz", "F3bandwidth_sma3nz", "F3amplitudeLogRelF0_sma3nz");
    }

    void formant(const FormantContours& found, const char* frequency, const char* bandwidth,
                 const char* amplitude) const {
        moments(frequency, byVoicing(found.frequency));
        moments(bandwidth, byVoicing(found.bandwidth));
        const bool absent = std::isnan(momentsOf(byVoicing(found.frequency)).mean);
        moments(amplitude, absent ? std::span<const float>() : byVoicing(found.amplitude));
    }

    void spectrumByVoicing() const {
        const SpectralContours& voiced = contours_.voiced;
        moments("alphaRatioV_sma3nz", byVoicing(voiced.alphaRatio));
        moments("hammarbergIndexV_sma3nz", byVoicing(voiced.hammarbergIndex));
        moments("slopeV0-500_sma3nz", byVoicing(voiced.lowSlope));
        moments("slopeV500-1500_sma3nz", byVoicing(voiced.middleSlope));
        moments("spectralFluxV_sma3nz", byVoicing(voiced.flux));
        moments("mfcc1V_sma3nz", byVoicing(voiced.cepstrum[0]));
        moments("mfcc2V_sma3nz", byVoicing(voiced.cepstrum[1]));
        moments("mfcc3V_sma3nz", byVoicing(voiced.cepstrum[2]));
        moments("mfcc4V_sma3nz", byVoicing(voiced.cepstrum[3]));
        const SpectralContours& unvoiced = contours_.unvoiced;
        const auto mean = [&](const char* stem, const Contour& contour) {
            add_(stem, "_amean", momentsOf(byVoicing(contour)).mean);
        };
        mean("alphaRatioUV_sma3nz", unvoiced.alphaRatio);
        mean("hammarbergIndexUV_sma3nz", unvoiced.hammarbergIndex);
        mean("slopeUV0-500_sma3nz", unvoiced.lowSlope);
        mean("slopeUV500-1500_sma3nz", unvoiced.middleSlope);
        mean("spectralFluxUV_sma3nz", unvoiced.flux);
    }

    void timing() const {
        const auto perSecond = [](std::size_t count, std::span<const float> hops) {
            return hops.empty() ? undefined
                                : static_cast<float>(count) / static_cast<float>(hops.size()) * hopsPerSecond;
        };
        const std::span<const float> loudness = throughout(contours_.loudness);
        add_("loudnessPeaksPerSec", "", perSecond(swingsOf(loudness).peaks, loudness));
        const std::span<const float> pitch = byVoicing(contours_.semitones);
        const std::vector<float> voicedRuns = runLengths(pitch, true);
        add_("VoicedSegmentsPerSec", "", perSecond(voicedRuns.size(), pitch));
        const Moments voiced = momentsOf(voicedRuns);
        add_("MeanVoicedSegmentLengthSec", "", voiced.mean);
        add_("StddevVoicedSegmentLengthSec", "", voiced.deviation);
        const Moments unvoiced = momentsOf(runLengths(pitch, false));
        add_("MeanUnvoicedSegmentLength", "", unvoiced.mean);
        add_("StddevUnvoicedSegmentLength", "", unvoiced.deviation);
    }

    const Contours& contours_;
    std::size_t firstHop_;
    std::size_t samples_;
    OnParameter add_;
};

} // namespace

QStringList parameterNames() {
    QStringList names;
    ParameterList({}, 0, 0, [&](const char* stem, const char* ending, float) {
        names.append(QString(stem) + ending);
    }).list();
    return names;
}

void appendParameters(const Contours& contours, std::size_t firstHop, std::size_t samples, std::vector<float>& values) {
    ParameterList(contours, firstHop, samples, [&](const char*, const char*, float value) {
        values.push_back(value);
    }).list();
}

} // namespace droll::acoustics
