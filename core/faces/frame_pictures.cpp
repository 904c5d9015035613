#include "core/faces/frame_pictures.h"

namespace droll {
namespace {

Time firstMiddleFrom(Time time, FrameRate rate) {
    const std::size_t frame = rate.frameAt(time);
    return middleOf(middleOf(frame, rate) >= time ? frame : frame + 1, rate);
}

} // namespace

FramePictures::FramePictures(const QString& path, FrameRate rate, const Job& job, bool oneThread)
    : rate_(rate), decoder_(path, job, {[rate](Time time) { return firstMiddleFrom(time, rate); }, oneThread}) {}

QImage FramePictures::at(std::size_t frame, QSize size) {
    const Picture picture = decoder_.at(middleOf(frame, rate_));
    if (picture.time.start >= rate_.startOf(frame + 1) ||
        (picture.isLast && picture.time.end <= rate_.startOf(frame))) {
        return {};
    }
    return scaler_.toImage(picture, size.isEmpty() ? picture.displaySize : size);
}

} // namespace droll
