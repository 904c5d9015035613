#pragma once

#include "core/acoustics/acoustic_features.h"
#include "core/media/media_writer.h"
#include "core/model/features.h"

#include <QTemporaryDir>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <random>
#include <stdexcept>

namespace droll::testing {

using Samples = std::vector<float>;

[[nodiscard]] inline Samples silence(double seconds) {
    return Samples(static_cast<std::size_t>(std::lround(seconds * SpeechAudio::rate)));
}

[[nodiscard]] inline Samples tone(double seconds, double hertz, double amplitude = 0.5) {
    Samples samples = silence(seconds);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        samples[index] = static_cast<float>(
            amplitude * std::sin(2 * std::numbers::pi * hertz * static_cast<double>(index) / SpeechAudio::rate));
    }
    return samples;
}

[[nodiscard]] inline Samples noise(double seconds, float amplitude) {
    std::mt19937 random(3);
    Samples samples = silence(seconds);
    for (float& sample : samples) {
        sample = amplitude * (static_cast<float>(random() % 2001) / 1000 - 1);
    }
    return samples;
}

[[nodiscard]] inline Samples joined(std::initializer_list<Samples> parts) {
    Samples all;
    for (const Samples& part : parts) {
        all.insert(all.end(), part.begin(), part.end());
    }
    return all;
}

/// Pulses through resonances 90 Hz wide, with a peak of 0.5.
struct Vowel {
    std::vector<int> periods = {128}; ///< In samples, taken in turn.
    std::vector<float> strengths = {1};
    std::vector<double> formants = {500, 1500, 2500, 3500, 4500};

    [[nodiscard]] Samples lasting(double seconds) const {
        Samples samples = silence(seconds);
        for (std::size_t at = 0, pulse = 0; at < samples.size(); at += periods[pulse++ % periods.size()]) {
            samples[at] = strengths[pulse % strengths.size()];
        }
        filter(samples, 0.9, 0);
        const double radius = std::exp(-std::numbers::pi * 90 / SpeechAudio::rate);
        for (const double hertz : formants) {
            filter(samples, 2 * radius * std::cos(2 * std::numbers::pi * hertz / SpeechAudio::rate), -radius * radius);
        }
        const float mean = std::reduce(samples.begin(), samples.end()) / static_cast<float>(samples.size());
        const float peak = std::ranges::max(samples);
        for (float& sample : samples) {
            sample = (sample - mean) / peak / 2;
        }
        return samples;
    }

    static void filter(Samples& samples, double last, double beforeLast) {
        for (std::size_t index = 2; index < samples.size(); ++index) {
            samples[index] += static_cast<float>(last * samples[index - 1] + beforeLast * samples[index - 2]);
        }
    }
};

struct SoundFolder : QTemporaryDir {
    /// Returns the path.
    QString write(const Samples& samples, const QString& name = "sound.wav") {
        MediaWriter writer(filePath(name), {.sampleRate = SpeechAudio::rate});
        writer.addSound(samples);
        writer.finish();
        return filePath(name);
    }
};

struct AcousticTable {
    FeatureMatrix rows;

    explicit AcousticTable(const QString& path, FrameRate frames = {}) {
        SpeechAudio audio(path);
        std::vector<float> values;
        extractAcoustic(audio, frames, [&](std::size_t frame, std::span<const float> row) {
            values.resize(frame * acousticWidth);
            values.insert(values.end(), row.begin(), row.end());
        });
        rows = {std::move(values), acousticWidth};
    }
    explicit AcousticTable(const Samples& samples) : AcousticTable(SoundFolder().write(samples)) {}

    [[nodiscard]] double at(std::size_t frame, const QString& column) const {
        static const QStringList columns = acousticColumns();
        if (!columns.contains(column) || frame >= rows.rows()) {
            throw std::out_of_range(column.toStdString());
        }
        return rows.row(frame)[static_cast<std::size_t>(columns.indexOf(column))];
    }
};

} // namespace droll::testing
