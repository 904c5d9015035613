#pragma once

#include "core/media/picture_decoder.h"

#include <deque>

namespace droll {

/// A place in a video that moves both ways. It remembers the last frames decoded, so that a step does not have to go
/// back to a key frame. Threads and errors are as for PictureDecoder.
class RecentPictures {
public:
    /// It remembers `fewest` frames at least, and more if they are small.
    RecentPictures(const QString& path, std::size_t fewest, const Job& job) : decoder_(path, job), fewest_(fewest) {}

    /// Call it before anything else.
    void goTo(Time time);
    /// Both return false, and stay, at the video's ends.
    bool stepForward();
    bool stepBack();
    [[nodiscard]] const Picture& current() const { return recent_[cursor_]; }

private:
    PictureDecoder decoder_;
    std::size_t fewest_;
    /// Consecutive, and the last is the decoder's latest.
    std::deque<Picture> recent_;
    std::size_t cursor_ = 0;
};

} // namespace droll
