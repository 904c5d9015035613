#pragma once

#include "core/media/picture_decoder.h"
#include "core/media/probe.h"
#include "core/model/error.h"

#include <QImage>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <variant>

namespace droll {

struct ScaledPicture {
    Picture source;
    QImage image;
    /// It answers a request that a newer one has replaced: worth showing while scrubbing, but not the final word.
    bool outdated = false;
};

/// Opens a file, then decodes and scales a few frames ahead, on a thread of its own. No call waits for that work.
class PictureFeed {
public:
    /// `notify` is called on the feed's thread when there is news, or a picture where there was none.
    explicit PictureFeed(std::function<void()> notify);
    ~PictureFeed();

    void open(const QString& path);
    void close();
    /// Goes on from the frame that covers the time, moved by `steps` frames. It replaces a request that has not begun.
    void request(Time time, int steps);
    /// Frames are scaled to fit, from the next one on.
    void setBounds(QSize bounds);

    /// That the file is open, or that it failed; each is given once.
    [[nodiscard]] std::variant<std::monostate, MediaInfo, Problem> takeNews();
    /// The next picture, if it is ready and starts by this time.
    [[nodiscard]] std::optional<ScaledPicture> takePicture(Time due = Time::max());

private:
    struct Request {
        Time time;
        int steps;
    };

    void run(const std::stop_token& stop);
    void serve(const QString& path, const Job& job);
    /// Makes the change, unless the job's file has been abandoned.
    void publish(const Job& job, const std::function<void()>& change);

    std::function<void()> notify_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::optional<QString> unopenedPath_;
    std::stop_source abandon_;
    std::optional<Request> request_;
    QSize bounds_;
    std::variant<std::monostate, MediaInfo, Problem> news_;
    std::deque<ScaledPicture> ready_;
    std::jthread thread_;
};

/// The largest size of this shape within the bounds, and never empty; the size itself if the bounds are empty.
[[nodiscard]] QSize fitted(QSize size, QSize bounds);

} // namespace droll
