#pragma once

// Videos whose frames show their own index. Whoever includes this links droll_media.

#include "core/media/media_writer.h"

#include <QPainter>
#include <QTemporaryDir>

#include <cmath>
#include <functional>
#include <numbers>
#include <vector>

namespace droll::testing {

struct TestVideo {
    Time duration = std::chrono::seconds(4);
    /// Set sampleRate for sound: a beep in the first tenth of every second, while the frame's lower half flashes white.
    WriterSettings settings = {.size = {320, 180}};
    /// Which frames are written; all if it is empty. Leaving some out gives a variable frame rate.
    std::function<bool(int index)> keepsFrame = {};
};

inline constexpr int indexBits = 20;
inline constexpr double beepHertz = 1000;

/// The upper half shows the index in binary as black and white bars, lowest bit first. The lower half is blue or white.
[[nodiscard]] inline QImage indexedFrame(QSize size, int index, bool flash) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(flash ? QColor(Qt::white) : QColor(40, 90, 200));
    QPainter painter(&image);
    const double barWidth = static_cast<double>(size.width()) / indexBits;
    for (int bit = 0; bit < indexBits; ++bit) {
        painter.fillRect(QRectF(bit * barWidth, 0, barWidth, size.height() / 2.0),
                         (index >> bit & 1) != 0 ? Qt::white : Qt::black);
    }
    return image;
}

/// Reads the index back from a frame at any scale, with no border around it.
[[nodiscard]] inline int frameIndexOf(const QImage& image) {
    int index = 0;
    for (int bit = 0; bit < indexBits; ++bit) {
        const QRgb colour = image.pixel((2 * bit + 1) * image.width() / (2 * indexBits), image.height() / 4);
        index |= (qGray(colour) > 127 ? 1 : 0) << bit;
    }
    return index;
}

/// Frame k is shown from k / framesPerSecond seconds. The extension picks the container. Returns the path.
inline QString writeTestVideo(const QString& path, const TestVideo& video = {}) {
    const WriterSettings& settings = video.settings;
    const int rate = settings.framesPerSecond;
    const auto frames = static_cast<int>(std::lround(toSeconds(video.duration) * rate));
    MediaWriter writer(path, settings);
    std::int64_t sample = std::llround(toSeconds(settings.soundDelay) * settings.sampleRate);
    for (int index = 0; index < frames; ++index) {
        if (!settings.size.isEmpty() && (!video.keepsFrame || video.keepsFrame(index))) {
            writer.addPicture(indexedFrame(settings.size, index, index % rate * 10 < rate), index);
        }
        std::vector<float> sound;
        for (; sample * rate < std::int64_t{index + 1} * settings.sampleRate; ++sample) {
            const double phase = static_cast<double>(sample % settings.sampleRate) / settings.sampleRate;
            sound.push_back(phase < 0.1 ? static_cast<float>(0.5 * std::sin(2 * std::numbers::pi * beepHertz * phase))
                                        : 0.0F);
        }
        if (!sound.empty()) {
            writer.addSound(sound);
        }
    }
    writer.finish();
    return path;
}

/// A temporary folder to write test videos into.
struct VideoFolder : QTemporaryDir {
    QString write(const QString& name, const TestVideo& video = {}) { return writeTestVideo(filePath(name), video); }
};

} // namespace droll::testing
