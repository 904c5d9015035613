#include "core/acoustics/contours.h"

#include "core/acoustics/formants.h"
#include "core/acoustics/harmonics.h"
#include "core/acoustics/perturbation.h"
#include "core/acoustics/pitch.h"
#include "core/acoustics/spectral_shape.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace droll::acoustics {
namespace {

std::vector<Contour*> partsOf(SpectralContours& contours) {
    return {&contours.alphaRatio, &contours.hammarbergIndex, &contours.lowSlope,    &contours.middleSlope,
            &contours.flux,       &contours.cepstrum[0],     &contours.cepstrum[1], &contours.cepstrum[2],
            &contours.cepstrum[3]};
}

/// All but the energy.
std::vector<Contour*> partsOf(Contours& contours) {
    std::vector<Contour*> parts{&contours.loudness,         &contours.semitones, &contours.jitter,   &contours.shimmer,
                                &contours.harmonicsToNoise, &contours.h1MinusH2, &contours.h1MinusA3};
    for (SpectralContours* spectral : {&contours.all, &contours.voiced, &contours.unvoiced}) {
        std::ranges::copy(partsOf(*spectral), std::back_inserter(parts));
    }
    for (FormantContours& formant : contours.formants) {
        parts.insert(parts.end(), {&formant.frequency, &formant.bandwidth, &formant.amplitude});
    }
    return parts;
}

/// Each defined value becomes the mean of itself and its defined neighbours.
void smoothOverThree(Contour& contour) {
    float before = undefined;
    for (std::size_t hop = 0; hop < contour.size(); ++hop) {
        float sum = contour[hop];
        float count = 1;
        for (const float neighbour : {before, hop + 1 < contour.size() ? contour[hop + 1] : undefined}) {
            if (!std::isnan(neighbour)) {
                sum += neighbour;
                ++count;
            }
        }
        before = std::exchange(contour[hop], sum / count);
    }
}

void noteShape(const ShortTimeSpectrum& spectrum, const std::array<float, 4>& cepstrum, std::size_t hop,
               SpectralContours& contours) {
    contours.alphaRatio[hop] = alphaRatio(spectrum);
    contours.hammarbergIndex[hop] = hammarbergIndex(spectrum);
    contours.lowSlope[hop] = spectralSlope(spectrum, 0, 500);
    contours.middleSlope[hop] = spectralSlope(spectrum, 500, 1500);
    for (std::size_t index = 0; index < cepstrum.size(); ++index) {
        contours.cepstrum[index][hop] = cepstrum[index];
    }
}

void noteVoice(ShortTimeSpectrum& spectrum, float pitch, const Formants& formants, std::size_t hop,
               Contours& contours) {
    contours.semitones[hop] = 12 * std::log2(pitch / 27.5F);
    contours.harmonicsToNoise[hop] = harmonicsToNoise(spectrum, pitch);
    const float fundamental = harmonicLevel(spectrum, pitch, 1);
    for (std::size_t index = 0; index < formants.size(); ++index) {
        FormantContours& formant = contours.formants[index];
        formant.frequency[hop] = formants[index].frequency;
        formant.bandwidth[hop] = formants[index].bandwidth;
        formant.amplitude[hop] = strongestHarmonicNear(spectrum, pitch, formants[index].frequency) - fundamental;
    }
    const float h1 = harmonicLevel(spectrum, pitch, 2);
    contours.h1MinusH2[hop] = h1 - harmonicLevel(spectrum, pitch, 3);
    contours.h1MinusA3[hop] = h1 - fundamental - contours.formants[2].amplitude[hop];
}

void splitByVoicing(Contours& contours) {
    const std::vector<Contour*> all = partsOf(contours.all);
    const std::vector<Contour*> voiced = partsOf(contours.voiced);
    const std::vector<Contour*> unvoiced = partsOf(contours.unvoiced);
    for (std::size_t part = 0; part < all.size(); ++part) {
        for (std::size_t hop = 0; hop < contours.semitones.size(); ++hop) {
            (*(std::isnan(contours.semitones[hop]) ? unvoiced : voiced)[part])[hop] = (*all[part])[hop];
        }
    }
}

} // namespace

Contours measureContours(std::span<const float> samples) {
    constexpr float unvoicedAmplitude = -201;
    const std::size_t hops = hopsIn(samples.size(), shortSamples);
    Contour pitch = trackPitch(samples);
    pitch.resize(hops, undefined);
    Contours contours;
    contours.energy.resize(hops);
    for (Contour* part : partsOf(contours)) {
        part->assign(hops, undefined);
    }
    Perturbation perturbation = measurePerturbation(samples, pitch);
    contours.jitter = std::move(perturbation.jitter);
    contours.shimmer = std::move(perturbation.shimmer);

    ShortTimeSpectrum spectrum(ShortTimeSpectrum::Window::Short);
    ShortTimeSpectrum fineSpectrum(ShortTimeSpectrum::Window::Long);
    const MelBands bands(spectrum);
    const FormantFinder formantFinder;
    std::vector<float> magnitudesBefore;
    for (std::size_t hop = 0; hop < hops; ++hop) {
        const std::span<const float> stretch = samples.subspan(hop * hopSamples, shortSamples);
        contours.energy[hop] = meanSquare(stretch);
        spectrum.measure(samples, hop);
        const MelBands::Powers powers = bands.powersOf(spectrum);
        contours.loudness[hop] = bands.loudness(powers);
        if (hop > 0) {
            contours.all.flux[hop] = spectralFlux(spectrum, magnitudesBefore);
        }
        magnitudesBefore.assign(spectrum.magnitudes().begin(), spectrum.magnitudes().end());
        const bool hasShape = !isDigitalSilence(stretch);
        if (hasShape) {
            noteShape(spectrum, bands.cepstrum(powers), hop, contours.all);
        }
        if (std::isnan(pitch[hop])) {
            for (FormantContours& formant : contours.formants) {
                formant.amplitude[hop] = unvoicedAmplitude;
            }
        } else {
            fineSpectrum.measure(samples, hop);
            noteVoice(fineSpectrum, pitch[hop], hasShape ? formantFinder.formantsIn(spectrum.power()) : Formants(), hop,
                      contours);
        }
    }
    splitByVoicing(contours);
    for (Contour* part : partsOf(contours)) {
        smoothOverThree(*part);
    }
    return contours;
}

} // namespace droll::acoustics
