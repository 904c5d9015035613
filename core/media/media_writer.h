#pragma once

#include "core/model/time.h"

#include <QImage>
#include <QString>

#include <memory>
#include <optional>
#include <span>

namespace droll {

struct WriterSettings {
    QSize size = {}; ///< Of the stored pictures, even in both directions; empty for sound alone.
    int framesPerSecond = 25;
    int keyFrameInterval = 25;
    int rotation = 0; ///< Degrees clockwise that a player must turn the pictures. MP4 and MOV store it.
    double pixelAspect = 1;
    int sampleRate = 0; ///< Of the one channel of sound; 0 for none.
    Time start{};       ///< The container's first time stamp.
    Time soundDelay{};  ///< How long after that the sound starts.
    /// FFmpeg's names of the encoders; empty for those usual in the container.
    QString pictureCodec = {};
    QString soundCodec = {};
    /// FFmpeg's options for the encoders and the container, as "bf=2:movflags=faststart".
    QString options = {};
};

/// Encodes generated pictures and sound, favouring speed. The file's extension picks the container. Add both at about
/// the same pace, on one thread at a time. Every call may throw Error. Without finish() the file is incomplete.
class MediaWriter {
public:
    MediaWriter(const QString& path, const WriterSettings& settings);
    ~MediaWriter();

    /// The image has the settings' size and Format_RGB32. It is shown from `index / framesPerSecond` seconds until the
    /// next one, so leaving out indices gives a variable frame rate. Saying which part has changed saves time.
    void addPicture(const QImage& image, std::int64_t index, const std::optional<QRect>& changed = {});
    /// Appends samples in −1..1.
    void addSound(std::span<const float> samples);
    void finish();

private:
    class Output;
    std::unique_ptr<Output> output_;
};

} // namespace droll
