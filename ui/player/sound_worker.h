#pragma once

#include "core/capture/media_clock.h"
#include "core/media/time_stretcher.h"
#include "core/model/error.h"
#include "ui/player/sound_device.h"

#include <QObject>
#include <QTimer>

namespace droll {

/// The part of SoundOutput that lives on the sound thread. It sounds while the clock runs, and steers the clock by
/// what is heard. If the two are too far apart for that, the sound jumps, never the clock.
class SoundWorker : public QObject {
    Q_OBJECT

public:
    explicit SoundWorker(std::shared_ptr<MediaClock> clock);

    /// An empty path closes.
    void open(const QString& path, const Job& job);
    /// Starts the sound ahead of the run that will follow the run `after`.
    void cue(quint64 id, Time from, double speed, MediaClock::RunId after);
    void cancelCue();
    void setGain(float gain) { gain_ = gain; }

signals:
    /// When the cue's first sample will be heard.
    void cued(quint64 id, droll::MediaClock::Wall::time_point heardAt);
    void deviceChanged(bool works);
    void failed(const QString& path, const droll::Problem& problem);

private:
    /// An unbroken piece of the media's sound, at one speed.
    struct Passage {
        Time from;
        double speed;
        Time streamStart; ///< Where in the device's stream it begins.
        TimeStretcher stretcher;
        std::vector<float> unwritten = {};
    };
    struct Cue {
        quint64 id;
        Time from;
        double speed;
        MediaClock::RunId after;
        bool begun = false;
    };

    void tick();
    [[nodiscard]] bool keepDevice();
    void followCue(Cue& cue);
    void followRun(const MediaClock::Run& run);
    void beginPassage(Time from, double speed);
    [[nodiscard]] Time heardOf(const Passage& passage) const;
    void fillDevice();

    std::shared_ptr<MediaClock> clock_;
    QTimer timer_{this};
    QString path_;
    Job job_;
    std::unique_ptr<SoundDecoder> decoder_;
    std::unique_ptr<SoundDevice> device_;
    std::optional<Passage> passage_;
    std::optional<Cue> cue_;
    std::optional<bool> deviceWorks_;
    MediaClock::Wall::time_point retryAt_;
    MediaClock::Wall::time_point neededAt_;
    float gain_ = 1;
};

} // namespace droll
