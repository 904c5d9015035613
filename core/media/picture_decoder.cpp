#include "core/media/picture_decoder.h"

#include "core/media/stream_decoder.h"
#include "core/model/error.h"
#include "core/model/text.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace droll {

PictureDecoder::PictureDecoder(const QString& path, const Job& job, const PictureSampling& sampling)
    : stream_(std::make_unique<StreamDecoder>(path, AVMEDIA_TYPE_VIDEO, job, sampling)), following_(decode()) {}

PictureDecoder::~PictureDecoder() = default;

std::optional<Picture> PictureDecoder::decode() {
    const std::optional<DecodedFrame> decoded = stream_->next();
    if (!decoded) {
        return std::nullopt;
    }
    AVFrame* frame = decoded->data.get();
    const Orientation orientation = Orientation::of(stream_->stream());
    const double aspect = av_q2d(av_guess_sample_aspect_ratio(nullptr, &stream_->stream(), frame));
    return Picture{decoded->time, displaySizeOf({frame->width, frame->height}, aspect, orientation), orientation,
                   decoded->data};
}

std::optional<Picture> PictureDecoder::next() {
    if (!following_) {
        return std::nullopt;
    }
    Picture picture = std::move(*following_);
    do {
        following_ = decode();
    } while (following_ && following_->time.start <= picture.time.start);
    if (following_) {
        picture.time.end = following_->time.start;
    }
    picture.isLast = !following_;
    current_ = picture;
    return picture;
}

Picture PictureDecoder::at(Time time) {
    constexpr Time cheaperThanSeeking = 1s;
    const Time reached = current_ ? current_->time.end : 0s;
    if ((current_ && time < current_->time.start) || (following_ && time > reached + cheaperThanSeeking)) {
        current_.reset();
        stream_->seekBefore(std::min(time, longestVideo));
        following_ = decode();
    }
    std::optional<Picture> picture = current_;
    while (following_ && (!picture || following_->time.start <= time)) {
        picture = next();
    }
    if (!picture) {
        throw Error(Tr::tr("No picture of this video can be decoded."),
                    Tr::tr("The file is damaged. Copy it again from its source."), stream_->container().path());
    }
    return *picture;
}

} // namespace droll
