#pragma once

// Videos of the demo's drawn heads, which dlib takes for faces. Whoever includes this links droll_demo.

#include "core/demo/face.h"
#include "core/media/media_writer.h"

#include <QPainter>

#include <cmath>
#include <functional>
#include <numbers>

namespace droll::testing {

struct DrawnPerson {
    std::size_t who = 0;      ///< 0 or 1.
    QPointF place{0.5, 0.45}; ///< Of the eyes, in shares of the picture.
    double size = 0.65;       ///< At 1 the head is 150 pixels wide.
    demo::Expression expression = {};
};

using DrawnPeople = std::vector<DrawnPerson>;

[[nodiscard]] inline QImage drawnPicture(QSize size, const DrawnPeople& people) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(QColor(90, 110, 140));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const DrawnPerson& person : people) {
        demo::Look look = demo::looks.front();
        if (person.who == 1) {
            look.skin = QColor(196, 140, 104);
            look.hair = QColor(30, 24, 28);
        }
        painter.resetTransform();
        painter.translate(person.place.x() * size.width(), person.place.y() * size.height());
        painter.scale(person.size, person.size);
        demo::drawHead(painter, look, person.expression);
    }
    return image;
}

/// A buzz with a pitch that wavers and a level that pulses like syllables.
[[nodiscard]] inline float drawnVoice(double seconds, double hertz = 130) {
    constexpr double turn = 2 * std::numbers::pi;
    const double phase = hertz * seconds + 2 * std::sin(turn * 1.3 * seconds);
    return static_cast<float>(0.5 * (0.7 + 0.3 * std::sin(turn * 4 * seconds)) * (phase - std::floor(phase) - 0.5));
}

/// What is seen and heard at each time, in seconds.
struct DrawnVideo {
    double seconds = 4;
    std::function<DrawnPeople(double)> people = [](double) { return DrawnPeople(1); };
    std::function<float(double)> sound = [](double time) { return drawnVoice(time); };
    /// `size` is as stored: a rotated video is drawn so that it is upright on display.
    WriterSettings settings = {.size = {320, 180}, .framesPerSecond = 4, .sampleRate = 16000};
    double firstPicture = 0;
};

/// The extension picks the container. Returns the path.
inline QString writeDrawnVideo(const QString& path, const DrawnVideo& video = {}) {
    const WriterSettings& settings = video.settings;
    const int rate = settings.framesPerSecond;
    const QSize shown = settings.rotation % 180 == 0 ? settings.size : settings.size.transposed();
    MediaWriter writer(path, settings);
    std::int64_t sample = std::llround(toSeconds(settings.soundDelay) * settings.sampleRate);
    for (int index = 0; index < std::lround(video.seconds * rate); ++index) {
        if (const double time = static_cast<double>(index) / rate; !shown.isEmpty() && time >= video.firstPicture) {
            writer.addPicture(
                drawnPicture(shown, video.people(time)).transformed(QTransform().rotate(-settings.rotation)), index);
        }
        std::vector<float> sound;
        for (; sample * rate < std::int64_t{index + 1} * settings.sampleRate; ++sample) {
            sound.push_back(video.sound(static_cast<double>(sample) / settings.sampleRate));
        }
        if (!sound.empty()) {
            writer.addSound(sound);
        }
    }
    writer.finish();
    return path;
}

} // namespace droll::testing
