#pragma once

#include "core/capture/media_clock.h"
#include "core/model/error.h"

#include <QObject>
#include <QTimer>

#include <atomic>
#include <functional>
#include <memory>
#include <stop_token>

namespace droll {

class SoundWorker;

/// Plays a file's sound whenever the clock runs. Use it on the GUI thread. Qt's sound calls can block for good when a
/// device fails, so all of them are made on another thread, for which nothing here waits.
class SoundOutput : public QObject {
    Q_OBJECT

public:
    explicit SoundOutput(std::shared_ptr<MediaClock> clock);
    ~SoundOutput() override;

    /// An empty path closes.
    void open(const QString& path);
    void setVolume(double volume);

    /// Sends the sound on its way for a run from here, unless that has been done. Returns how long the run should
    /// still wait, so that it starts as the sound is heard: not at all if there is none, and never long.
    [[nodiscard]] Time cue(Time from, double speed);
    /// Call it when the run ends, or is not going to start.
    void stop();

signals:
    /// The wait that cue() returned has changed.
    void waitChanged();
    void availableChanged(bool available);
    void failed(const droll::Problem& problem);

private:
    void send(std::function<void(SoundWorker&)> command);
    void checkWorkerAnswers();
    void updateAvailable();

    std::shared_ptr<MediaClock> clock_;
    SoundWorker* worker_;
    QString path_;
    std::stop_source abandon_;
    quint64 cueId_ = 0;
    std::optional<MediaClock::Wall::time_point> startAt_;
    QTimer watchdog_;
    std::shared_ptr<std::atomic<int>> unanswered_ = std::make_shared<std::atomic<int>>(0);
    bool deviceWorks_ = true;
    bool available_ = true;
};

} // namespace droll
