#include "ui/review/media_tracks.h"

#include "core/media/picture_scaler.h"
#include "core/media/waveform.h"
#include "core/model/text.h"

#include <QPainter>

namespace droll {
namespace {

constexpr int thumbnailHeight = 96;
constexpr std::size_t mostThumbnails = 400;

/// The video's view says why a file cannot be read.
void ignoreFailure(const Problem& /*problem*/) {}

class Thumbnails : public Track {
public:
    explicit Thumbnails(MediaPreview& preview) : Track("thumbnails", Tr::tr("picture"), 32), preview_(preview) {}

    void paint(QPainter& painter, const TrackView& view) const override {
        const QImage* any = preview_.thumbnailNear({});
        const double aspect = any != nullptr ? 1.0 * any->width() / any->height() : 16.0 / 9;
        // Slots last a power of two seconds, so that panning and zooming meet the same ones again.
        const double exact = toSeconds(view.range.length()) * aspect * view.area.height() / view.area.width();
        const Time slot = fromSeconds(std::exp2(std::round(std::log2(std::max(exact, 0.03)))));
        std::vector<Time> times;
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        for (Time start = view.range.start / slot * slot; start < view.range.end; start += slot) {
            times.push_back(start + slot / 2);
            if (const QImage* image = preview_.thumbnailNear(times.back())) {
                const QRectF place(view.xOf(start), view.area.top(), view.xOf(start + slot) - view.xOf(start) - 1,
                                   view.area.height());
                QRectF part({}, place.size().scaled(image->size(), Qt::KeepAspectRatio));
                part.moveCenter(QRectF(image->rect()).center());
                painter.drawImage(place, *image, part);
            }
        }
        preview_.wantThumbnails(std::move(times));
    }

private:
    MediaPreview& preview_;
};

class Waveform : public Track {
public:
    explicit Waveform(const MediaPreview& preview) : Track("waveform", Tr::tr("sound"), 20), preview_(preview) {}

    void paint(QPainter& painter, const TrackView& view) const override {
        const std::vector<Envelope> columns = envelopes(preview_.waveform(), 0, view.range, view.area.width());
        const QColor colour = blend(view.theme.surface, view.theme.muted, 0.75);
        for (int x = 0; x < view.area.width(); ++x) {
            if (!isMissing(columns[x].high)) {
                const int height = std::max(1, qRound(std::sqrt(columns[x].high) * view.area.height()));
                painter.fillRect(view.area.left() + x, view.area.top() + (view.area.height() - height) / 2, 1, height,
                                 colour);
            }
        }
    }

private:
    const MediaPreview& preview_;
};

} // namespace

void MediaPreview::setMedia(const QString& path, bool hasPicture, bool hasSound) {
    if (std::exchange(path_, path) == path) {
        return;
    }
    hasPicture_ = hasPicture;
    hasSound_ = hasSound;
    waveform_ = {};
    thumbnails_.clear();
    wanted_.clear();
    thumbnailWorker_.abandon();
    waveformWorker_.abandon();
    if (!hasSound) {
        return;
    }
    waveformWorker_.run(
        [this, path](const Job& job) {
            const auto hand = [&](const Trace& waveform) { deliver(path, [this, waveform] { waveform_ = waveform; }); };
            hand(readWaveform(path, job, hand));
            return Worker::Delivery();
        },
        ignoreFailure);
}

Tracks MediaPreview::tracks() {
    Tracks tracks;
    if (hasPicture_) {
        tracks.push_back(std::make_shared<Thumbnails>(*this));
    }
    if (hasSound_) {
        tracks.push_back(std::make_shared<Waveform>(*this));
    }
    return tracks;
}

const QImage* MediaPreview::thumbnailNear(Time time) const {
    auto nearest = thumbnails_.lower_bound(time);
    if (nearest != thumbnails_.begin() &&
        (nearest == thumbnails_.end() || time - std::prev(nearest)->first < nearest->first - time)) {
        --nearest;
    }
    return nearest == thumbnails_.end() ? nullptr : &nearest->second;
}

void MediaPreview::wantThumbnails(std::vector<Time> times) {
    if (std::exchange(wanted_, times) == times || !hasPicture_) {
        return;
    }
    if (thumbnails_.size() > mostThumbnails) {
        std::erase_if(thumbnails_, [&](const auto& entry) { return !std::ranges::binary_search(times, entry.first); });
    }
    std::erase_if(times, [&](Time time) { return thumbnails_.contains(time); });
    if (times.empty()) {
        return;
    }
    thumbnailWorker_.runInstead(
        [this, times, path = path_](const Job& job) {
            PictureDecoder decoder(path, job);
            PictureScaler scaler;
            for (const Time time : times) {
                const Picture picture = decoder.at(time);
                const QSize size = picture.displaySize.scaled(4 * thumbnailHeight, thumbnailHeight, Qt::KeepAspectRatio)
                                       .expandedTo({2, 2});
                deliver(path, [this, time, image = scaler.toImage(picture, size)] { thumbnails_[time] = image; });
            }
            return Worker::Delivery();
        },
        ignoreFailure);
}

void MediaPreview::deliver(const QString& path, std::function<void()> action) {
    QMetaObject::invokeMethod(this, [this, path, action = std::move(action)] {
        if (path == path_) {
            action();
            emit changed();
        }
    });
}

} // namespace droll
