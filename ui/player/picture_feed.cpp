#include "ui/player/picture_feed.h"

#include "core/media/picture_scaler.h"
#include "ui/player/recent_pictures.h"

#include <functional>
#include <utility>

namespace droll {
namespace {

constexpr std::size_t picturesAhead = 8;

void moveTo(RecentPictures& pictures, Time time, int steps) {
    pictures.goTo(time);
    for (; steps > 0 && pictures.stepForward(); --steps) {
    }
    for (; steps < 0 && pictures.stepBack(); ++steps) {
    }
}

} // namespace

QSize fitted(QSize size, QSize bounds) {
    return bounds.isEmpty() ? size : size.scaled(bounds, Qt::KeepAspectRatio).expandedTo({1, 1});
}

PictureFeed::PictureFeed(std::function<void()> notify)
    : notify_(std::move(notify)), thread_([this](const std::stop_token& stop) { run(stop); }) {}

PictureFeed::~PictureFeed() {
    close();
}

void PictureFeed::open(const QString& path) {
    close();
    const std::scoped_lock lock(mutex_);
    unopenedPath_ = path;
    wake_.notify_all();
}

void PictureFeed::close() {
    const std::scoped_lock lock(mutex_);
    std::exchange(abandon_, {}).request_stop();
    unopenedPath_.reset();
    request_.reset();
    news_ = {};
    ready_.clear();
}

void PictureFeed::request(Time time, int steps) {
    const std::scoped_lock lock(mutex_);
    request_ = Request{time, steps};
    std::erase_if(ready_, [](const ScaledPicture& picture) { return !picture.outdated; });
    wake_.notify_all();
}

void PictureFeed::setBounds(QSize bounds) {
    const std::scoped_lock lock(mutex_);
    bounds_ = bounds;
}

std::variant<std::monostate, MediaInfo, Problem> PictureFeed::takeNews() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(news_, {});
}

std::optional<ScaledPicture> PictureFeed::takePicture(Time due) {
    const std::scoped_lock lock(mutex_);
    if (ready_.empty() || ready_.front().source.time.start > due) {
        return std::nullopt;
    }
    ScaledPicture picture = std::move(ready_.front());
    ready_.pop_front();
    wake_.notify_all();
    return picture;
}

void PictureFeed::run(const std::stop_token& stop) {
    while (true) {
        std::unique_lock lock(mutex_);
        if (!wake_.wait(lock, stop, [this] { return unopenedPath_.has_value(); })) {
            return;
        }
        const QString path = std::exchange(unopenedPath_, {}).value_or(QString());
        const Job job{abandon_.get_token()};
        lock.unlock();
        try {
            serve(path, job);
        } catch (const std::exception& failure) {
            publish(job, [&] { news_ = problemOf(failure); });
        }
    }
}

void PictureFeed::publish(const Job& job, const std::function<void()>& change) {
    const std::scoped_lock lock(mutex_);
    if (!job.stop.stop_requested()) {
        const bool starved = ready_.empty();
        change();
        if (starved || !std::holds_alternative<std::monostate>(news_)) {
            notify_();
        }
    }
}

void PictureFeed::serve(const QString& path, const Job& job) {
    const MediaInfo info = probeMedia(path, job);
    publish(job, [&] { news_ = info; });
    if (!info.hasPicture) {
        return;
    }
    RecentPictures pictures(path, picturesAhead + 2, job);
    PictureScaler scaler;
    for (bool hasMore = false;; hasMore = !pictures.current().isLast) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, job.stop, [&] { return request_ || (hasMore && ready_.size() < picturesAhead); });
        job.checkCancelled();
        const std::optional<Request> request = std::exchange(request_, {});
        const QSize bounds = bounds_;
        lock.unlock();

        if (request) {
            moveTo(pictures, request->time, request->steps);
        } else {
            pictures.stepForward();
        }
        const Picture& picture = pictures.current();
        const QImage image = scaler.toImage(picture, fitted(picture.displaySize, bounds));
        publish(job, [&] {
            if (request || !request_) {
                ready_.push_back({picture, image, request_.has_value()});
            }
        });
    }
}

} // namespace droll
