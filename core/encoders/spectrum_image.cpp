// The sizes and scales are DeepSpectrum's, which draws with librosa and Matplotlib.
#include "core/encoders/spectrum_image.h"

#include "core/tensors/torch.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace droll {
namespace {

constexpr int spectrumSide = 227;
constexpr int spectrumBands = 128;
constexpr std::int64_t spectrumFrame = 512;
constexpr double spectrumTop = 8000; // Hz
constexpr double binHertz = 2 * spectrumTop / spectrumFrame;

/// Red, green and blue of the 256 colours of viridis, by Smith, van der Walt and Firing (CC0).
constexpr const char* viridisHex =
    "44015444025544035745055845065a45085b46095c460b5e460c5f460e61470f62471163471265471466471567471669"
    "47186a48196b481a6c481c6e481d6f481e70482071482172482273482374472575472676472777472878472a79472b7a"
    "472c7b462d7c462f7c46307d46317e45327f45347f453580453681443781443982433a83433b83433c84423d84423e85"
    "4240854141864142864043874044873f45873f47883e48883e49893d4a893d4b893d4c893c4d8a3c4e8a3b508a3b518a"
    "3a528b3a538b39548b39558b38568b38578c37588c37598c365a8c365b8c355c8c355d8c345e8d345f8d33608d33618d"
    "32628d32638d31648d31658d31668d30678d30688d2f698d2f6a8d2e6b8e2e6c8e2e6d8e2d6e8e2d6f8e2c708e2c718e"
    "2c728e2b738e2b748e2a758e2a768e2a778e29788e29798e287a8e287a8e287b8e277c8e277d8e277e8e267f8e26808e"
    "26818e25828e25838d24848d24858d24868d23878d23888d23898d22898d228a8d228b8d218c8d218d8c218e8c208f8c"
    "20908c20918c1f928c1f938b1f948b1f958b1f968b1e978a1e988a1e998a1e998a1e9a891e9b891e9c891e9d881e9e88"
    "1e9f881ea0871fa1871fa2861fa38620a48520a58521a68521a78422a78423a88323a98224aa8225ab8126ac8127ad80"
    "28ae7f29af7f2ab07e2bb17d2cb17d2eb27c2fb37b30b47a32b57a33b67935b77836b87738b97639b9763bba753dbb74"
    "3ebc7340bd7242be7144be7045bf6f47c06e49c16d4bc26c4dc26b4fc36951c46853c56755c66657c66559c7645bc862"
    "5ec96160c96062ca5f64cb5d67cc5c69cc5b6bcd596dce5870ce5672cf5574d05477d05279d1517cd24f7ed24e81d34c"
    "83d34b86d44988d5478bd5468dd64490d64392d74195d73f97d83e9ad83c9dd93a9fd938a2da37a5da35a7db33aadb32"
    "addc30afdc2eb2dd2cb5dd2bb7dd29bade27bdde26bfdf24c2df22c5df21c7e01fcae01ecde01dcfe11cd2e11bd4e11a"
    "d7e219dae218dce218dfe318e1e318e4e318e7e419e9e419ece41aeee51bf1e51cf3e51ef6e61ff8e621fae622fde724";

/// The frequency at a share of Slaney's mel scale, which is linear below 1 kHz and logarithmic above.
double hertzAtMelShare(double share) {
    const double perMel = std::log(6.4) / 27;
    const double mel = share * (15 + std::log(spectrumTop / 1000) / perMel);
    return mel < 15 ? mel * 1000 / 15 : 1000 * std::exp((mel - 15) * perMel);
}

struct MelBand {
    std::int64_t firstBin = 0;
    std::vector<float> weights = {};
};

/// Triangles of equal area.
std::vector<MelBand> melTriangles() {
    std::vector<MelBand> bands(spectrumBands);
    for (int index = 0; index < spectrumBands; ++index) {
        const double low = hertzAtMelShare(index / (spectrumBands + 1.0));
        const double peak = hertzAtMelShare((index + 1) / (spectrumBands + 1.0));
        const double high = hertzAtMelShare((index + 2) / (spectrumBands + 1.0));
        MelBand& band = bands[index];
        band.firstBin = static_cast<std::int64_t>(std::ceil(low / binHertz));
        for (std::int64_t bin = band.firstBin; static_cast<double>(bin) * binHertz < high; ++bin) {
            const double hertz = static_cast<double>(bin) * binHertz;
            const double height = std::min((hertz - low) / (peak - low), (high - hertz) / (high - peak));
            band.weights.push_back(static_cast<float>(height * 2 / (high - low)));
        }
    }
    return bands;
}

/// The band of each line, from the top. On the axis, the first kHz is linear and as tall as two of the octaves above.
std::vector<int> bandsOfLines() {
    const auto centre = [](int band) { return hertzAtMelShare(band / (spectrumBands - 1.0)); };
    const double axisTop = 2 + std::log2((1.5 * spectrumTop - centre(spectrumBands - 2) / 2) / 1000);
    std::vector<int> bands(spectrumSide);
    int band = spectrumBands - 1;
    for (int line = 0; line < spectrumSide; ++line) {
        const double place = axisTop * (1 - (line + 0.5) / spectrumSide);
        const double hertz = place < 2 ? 500 * place : 1000 * std::exp2(place - 2);
        while (band > 0 && hertz < (centre(band) + centre(band - 1)) / 2) {
            --band;
        }
        bands[line] = band;
    }
    return bands;
}

} // namespace

QImage spectrumImage(std::span<const float> samples) {
    static const std::vector<MelBand> bands = melTriangles();
    static const std::vector<int> lineBands = bandsOfLines();
    static const QByteArray colours = QByteArray::fromHex(viridisHex);
    if (std::ssize(samples) < spectrumFrame) {
        return {};
    }
    const Tensor frames = at::from_blob(const_cast<float*>(samples.data()), {std::ssize(samples)})
                              .unfold(0, spectrumFrame, spectrumFrame / 2);
    const Tensor spectra = at::fft_rfft(frames * at::hann_window(spectrumFrame)).contiguous();
    const std::int64_t count = frames.size(0);
    std::vector<float> levels(spectrumBands * count);
    for (std::int64_t frame = 0; frame < count; ++frame) {
        const auto* bins = spectra.data_ptr<c10::complex<float>>() + frame * spectra.size(1);
        for (int band = 0; band < spectrumBands; ++band) {
            const std::vector<float>& weights = bands[band].weights;
            const float power =
                std::inner_product(weights.begin(), weights.end(), bins + bands[band].firstBin, 0.0F, std::plus(),
                                   [](float weight, c10::complex<float> bin) { return weight * std::norm(bin); });
            levels[band * count + frame] = std::log(std::isfinite(power) ? std::max(power, 1e-10F) : 1e-10F);
        }
    }
    // The colours span each picture's own range.
    const auto [lowest, highest] = std::ranges::minmax(levels);
    const float steps = highest > lowest ? 256 / (highest - lowest) : 0;
    QImage image(spectrumSide, spectrumSide, QImage::Format_RGB888);
    for (int line = 0; line < spectrumSide; ++line) {
        uchar* pixel = image.scanLine(line);
        for (std::int64_t x = 0; x < spectrumSide; ++x, pixel += 3) {
            const float level = levels[lineBands[line] * count + (2 * x + 1) * count / (2 * spectrumSide)];
            std::copy_n(colours.constData() + 3 * std::min(static_cast<int>((level - lowest) * steps), 255), 3, pixel);
        }
    }
    return image;
}

} // namespace droll
