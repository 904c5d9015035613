#include "core/encoders/image_preparation.h"

#include "core/encoders/architecture.h"
#include "core/hub/model_files.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace droll {
namespace {

using ChannelValues = std::array<double, 3>;

struct ChannelStatistics {
    ChannelValues mean;
    ChannelValues deviation;
};

constexpr ChannelStatistics imageNetStatistics{{0.485, 0.456, 0.406}, {0.229, 0.224, 0.225}};
constexpr ChannelStatistics clipStatistics{{0.48145466, 0.4578275, 0.40821073}, {0.26862954, 0.26130258, 0.27577711}};
constexpr ChannelStatistics centredStatistics{{0.5, 0.5, 0.5}, {0.5, 0.5, 0.5}};
constexpr int smallestModelSide = 32;
constexpr int largestModelSide = 4096;

void setNormalisation(ImagePreparation& preparation, double scale, const QJsonValue& mean, const QJsonValue& deviation,
                      const ChannelStatistics& usual) {
    for (int channel = 0; channel < 3; ++channel) {
        const auto of = [&](const QJsonValue& given, const ChannelValues& otherwise) {
            return (given.isArray() ? given[channel] : given).toDouble(otherwise[channel]);
        };
        preparation.gains[channel] = static_cast<float>(scale / of(deviation, usual.deviation));
        preparation.shifts[channel] = static_cast<float>(-of(mean, usual.mean) / of(deviation, usual.deviation));
    }
}

int sideBeforeCrop(int side, double share) {
    return static_cast<int>(side / std::clamp(share, 0.1, 1.0));
}

ImagePreparation timmPreparationOf(const QJsonObject& settings, const QString& model) {
    ImagePreparation preparation;
    preparation.size = {settings["input_size"][2].toInt(224), settings["input_size"][1].toInt(224)};
    const double share = settings["crop_pct"].toDouble(0.875);
    preparation.stretchedTo = {sideBeforeCrop(preparation.size.width(), share),
                               sideBeforeCrop(preparation.size.height(), share)};
    if (const QString mode = settings["crop_mode"].toString("center"); mode != "squash") {
        if (mode != "center" || preparation.size.width() != preparation.size.height()) {
            refuseSetting(model, "crop_mode", mode);
        }
        preparation.shortSide = preparation.stretchedTo.width();
    }
    preparation.bicubic = settings["interpolation"] != "bilinear";
    preparation.roundsMargin = true;
    setNormalisation(preparation, 1.0 / 255, settings["mean"], settings["std"], imageNetStatistics);
    return preparation;
}

/// A number, [height, width], or an object.
QSize pictureSizeOf(const QJsonValue& value, int usual) {
    if (value.isArray()) {
        return {value[1].toInt(), value[0].toInt()};
    }
    const int side = value["shortest_edge"].toInt(value.toInt(usual));
    return {value["width"].toInt(side), value["height"].toInt(side)};
}

ImagePreparation processorPreparationOf(const QJsonObject& settings, ModelFamily family, const QString& model) {
    const QString type = settings["image_processor_type"].toString(settings["feature_extractor_type"].toString());
    const bool likeClip = type.isEmpty() ? family == ModelFamily::Clip : type.startsWith("CLIP");
    const bool likeConvNext = type.isEmpty() ? family == ModelFamily::ResNet : type.startsWith("ConvNext");
    constexpr int convNextStretchesFrom = 384;
    const QJsonValue size = settings["size"];
    ImagePreparation preparation;
    preparation.size = preparation.stretchedTo = pictureSizeOf(size, likeConvNext ? convNextStretchesFrom : 224);
    const int side = preparation.size.width();
    if (likeConvNext) {
        preparation.shortSide =
            side < convNextStretchesFrom ? sideBeforeCrop(side, settings["crop_pct"].toDouble(0.875)) : 0;
    } else if (size["shortest_edge"].isDouble() || (likeClip && !size.isObject() && !size.isArray())) {
        preparation.shortSide = side;
    }
    if (settings["do_center_crop"].toBool(likeClip)) {
        preparation.size = pictureSizeOf(settings["crop_size"], 224);
    }
    // Pillow's numbers for bilinear and bicubic.
    const int filter = settings["resample"].toInt(likeClip || likeConvNext ? 3 : 2);
    if (filter != 2 && filter != 3) {
        refuseSetting(model, "resample", filter);
    }
    preparation.bicubic = filter == 3;
    const double scale = settings["do_rescale"].toBool(true) ? settings["rescale_factor"].toDouble(1.0 / 255) : 1;
    const bool normalises = settings["do_normalize"].toBool(true);
    setNormalisation(preparation, scale, normalises ? settings["image_mean"] : QJsonValue(0),
                     normalises ? settings["image_std"] : QJsonValue(1),
                     likeClip                             ? clipStatistics
                     : family == ModelFamily::TorchScript ? imageNetStatistics
                                                          : centredStatistics);
    return preparation;
}

/// The source pixels that one pixel of the result is made of, along one axis.
struct ResizeTaps {
    int first = 0;
    std::vector<float> weights = {};
};

/// For `count` pixels in the middle of an axis that goes from `from` pixels to `to`, with Pillow's filters.
std::vector<ResizeTaps> resizeTaps(int from, qint64 to, int count, const ImagePreparation& preparation) {
    const double scale = from / static_cast<double>(to);
    const double spread = std::max(scale, 1.0);
    const double reach = (preparation.bicubic ? 2 : 1) * spread;
    const double half = static_cast<double>(to - count) / 2;
    const double margin = preparation.roundsMargin ? std::nearbyint(half) : std::floor(half);
    const auto weightAt = [&](double x) {
        if (!preparation.bicubic) {
            return std::max(1 - x, 0.0);
        }
        return x < 1 ? (1.5 * x - 2.5) * x * x + 1 : x < 2 ? ((2.5 - 0.5 * x) * x - 4) * x + 2 : 0;
    };
    std::vector<ResizeTaps> all(count);
    for (int index = 0; index < count; ++index) {
        const double centre = (margin + index + 0.5) * scale;
        ResizeTaps& taps = all[index];
        taps.first = std::max(static_cast<int>(std::lround(centre - reach)), 0);
        taps.weights.resize(std::min(static_cast<int>(std::lround(centre + reach)), from) - taps.first);
        for (std::size_t tap = 0; tap < taps.weights.size(); ++tap) {
            const double place = taps.first + static_cast<double>(tap) + 0.5;
            taps.weights[tap] = static_cast<float>(weightAt(std::abs(place - centre) / spread));
        }
        const float sum = std::accumulate(taps.weights.begin(), taps.weights.end(), 0.0F);
        for (float& weight : taps.weights) {
            weight /= sum;
        }
    }
    return all;
}

/// Both passes end in bytes, as they do in the processors.
std::uint8_t nearestByte(float value) {
    return static_cast<std::uint8_t>(std::clamp(static_cast<int>(value + 256.5F) - 256, 0, 255));
}

} // namespace

ImagePreparation ImagePreparation::of(const PretrainedModel& model, const Job& job) {
    const ModelFiles& files = *model.files;
    const ImagePreparation preparation =
        model.architecture->naming == Architecture::Naming::Torchvision
            ? timmPreparationOf(model.architecture->timmPreparation, model.name)
            : processorPreparationOf(files.singleFile().isEmpty() ? readProcessor(files, "image_processor", job)
                                                                  : files.optionalJson("preprocessor_config.json", job),
                                     model.family, model.name);
    const QSize size = preparation.size;
    const QSize resized =
        preparation.shortSide > 0 ? QSize(preparation.shortSide, preparation.shortSide) : preparation.stretchedTo;
    const int smallest = model.family == ModelFamily::TorchScript ? 1 : smallestModelSide;
    if (std::min(size.width(), size.height()) < smallest || size.boundedTo(resized) != size ||
        std::max(resized.width(), resized.height()) > largestModelSide) {
        refuseSetting(model.name, "size", QJsonArray{size.height(), size.width()});
    }
    return preparation;
}

void ImagePreparation::apply(const QImage& image, ImageFraming framing, float* result) const {
    const QSize stretched = framing == ImageFraming::Whole ? size : stretchedTo;
    const auto resized = [&](qint64 side, int stretchedSide) {
        const bool keepsShape = shortSide > 0 && framing == ImageFraming::AsTrained;
        return keepsShape ? shortSide * side / std::min(image.width(), image.height()) : stretchedSide;
    };
    const auto across = resizeTaps(image.width(), resized(image.width(), stretched.width()), size.width(), *this);
    const auto down = resizeTaps(image.height(), resized(image.height(), stretched.height()), size.height(), *this);
    const int left = across.front().first;
    const int top = down.front().first;
    const int columns = across.back().first + static_cast<int>(across.back().weights.size()) - left;
    const int lines = down.back().first + static_cast<int>(down.back().weights.size()) - top;
    // Four bytes a pixel, so that a pixel is one vector.
    const QImage source = image.convertToFormat(QImage::Format_RGBA8888);
    const std::size_t lineValues = 4 * static_cast<std::size_t>(size.width());
    std::vector<std::uint8_t> narrowed(lines * lineValues);
    std::vector<float> wide(4 * static_cast<std::size_t>(columns));
    std::vector<float> sums(lineValues);
    for (int line = 0; line < lines; ++line) {
        const uchar* bytes = source.constScanLine(top + line) + 4 * left;
#pragma omp simd
        for (std::size_t index = 0; index < wide.size(); ++index) {
            wide[index] = bytes[index];
        }
        for (std::size_t x = 0; x < across.size(); ++x) {
            std::array<float, 4> sum{};
            const float* pixel = &wide[4 * (across[x].first - left)];
            for (const float weight : across[x].weights) {
                for (int channel = 0; channel < 4; ++channel) {
                    sum[channel] += weight * pixel[channel];
                }
                pixel += 4;
            }
            std::ranges::copy(sum, &sums[4 * x]);
        }
        std::uint8_t* target = &narrowed[line * lineValues];
        const float* values = sums.data();
#pragma omp simd
        for (std::size_t index = 0; index < lineValues; ++index) {
            target[index] = nearestByte(values[index]);
        }
    }
    for (const ResizeTaps& taps : down) {
        std::ranges::fill(sums, 0.0F);
        const std::uint8_t* line = &narrowed[(taps.first - top) * lineValues];
        for (const float weight : taps.weights) {
#pragma omp simd
            for (std::size_t index = 0; index < lineValues; ++index) {
                sums[index] += weight * static_cast<float>(line[index]);
            }
            line += lineValues;
        }
        for (std::size_t pixel = 0; pixel < lineValues; pixel += 4) {
            for (int channel = 0; channel < 3; ++channel) {
                *result++ = static_cast<float>(nearestByte(sums[pixel + channel])) * gains[channel] + shifts[channel];
            }
        }
    }
}

} // namespace droll
