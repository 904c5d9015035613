#include "ui/player/recent_pictures.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace droll {

void RecentPictures::goTo(Time time) {
    const auto found = std::ranges::find_if(
        recent_, [time](const Picture& picture) { return picture.time.start <= time && picture.lastsUntil(time); });
    if (found == recent_.end()) {
        recent_ = {decoder_.at(time)};
        cursor_ = 0;
    } else {
        cursor_ = static_cast<std::size_t>(found - recent_.begin());
    }
}

bool RecentPictures::stepForward() {
    constexpr std::size_t mostPictures = 50;
    constexpr std::size_t mostPixels = 40'000'000;
    if (cursor_ + 1 < recent_.size()) {
        ++cursor_;
        return true;
    }
    std::optional<Picture> next = decoder_.next();
    if (!next) {
        return false;
    }
    const auto pixels = static_cast<std::size_t>(next->displaySize.width()) * next->displaySize.height();
    recent_.push_back(std::move(*next));
    while (recent_.size() > std::max(fewest_, std::min(mostPixels / pixels, mostPictures))) {
        recent_.pop_front();
    }
    cursor_ = recent_.size() - 1;
    return true;
}

bool RecentPictures::stepBack() {
    // One step back is seldom the last.
    constexpr Time decodedAtOnce = 500ms;
    if (cursor_ > 0) {
        --cursor_;
        return true;
    }
    const Time from = current().time.start;
    goTo(from - decodedAtOnce);
    while (current().time.end < from && stepForward()) {
    }
    return current().time.start < from;
}

} // namespace droll
