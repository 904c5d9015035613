#include "core/model/study.h"

#include "core/model/error.h"
#include "core/model/text.h"

#include <QFileInfo>

#include <algorithm>

namespace droll {

bool Video::hasMedia() const {
    return !mediaPath.isEmpty() && QFileInfo::exists(mediaPath);
}

QString guessSubject(const QString& video) {
    const qsizetype underscore = video.indexOf('_');
    return underscore > 0 ? video.left(underscore) : video;
}

void Study::sort() {
    const Bytewise before;
    std::ranges::sort(videos, before, &Video::name);
    std::sort(raters.begin(), raters.end(), before);
    std::ranges::sort(takes, [&](const Take& a, const Take& b) {
        return a.video == b.video ? before(a.rater, b.rater) : before(a.video, b.video);
    });
}

const Video* Study::video(const QString& name) const {
    const auto found = std::ranges::lower_bound(videos, name, Bytewise(), &Video::name);
    return found != videos.end() && found->name == name ? &*found : nullptr;
}

const Video& Study::requireVideo(const QString& name) const {
    const Video* found = video(name);
    if (found == nullptr) {
        throw Error(Tr::tr("The study has no video “%1”.").arg(name),
                    Tr::tr("Its videos are: %1.").arg(listSome(videoNames())));
    }
    return *found;
}

QStringList Study::videoNames() const {
    QStringList names;
    std::ranges::transform(videos, std::back_inserter(names), &Video::name);
    return names;
}

const Take* Study::take(const QString& video, const QString& rater) const {
    const std::span<const Take> candidates = takesOf(video);
    const auto found = std::ranges::lower_bound(candidates, rater, Bytewise(), &Take::rater);
    return found != candidates.end() && found->rater == rater ? &*found : nullptr;
}

std::span<const Take> Study::takesOf(const QString& video) const {
    return {std::ranges::lower_bound(takes, video, Bytewise(), &Take::video),
            std::ranges::upper_bound(takes, video, Bytewise(), &Take::video)};
}

bool Study::hasClips() const {
    return std::ranges::any_of(videos, [](const Video& video) { return !video.clips.empty(); });
}

bool Study::isAssigned(const QString& video, const QString& rater) const {
    const auto own = assignments.find(rater);
    return own == assignments.end() || own->second.contains(video) || video == protocol.practiceVideo;
}

Time Study::lengthOf(const Video& video) const {
    if (video.duration) {
        return *video.duration;
    }
    std::size_t frames = 0;
    for (const Take& take : takesOf(video.name)) {
        frames = std::max(frames, take.frames->size());
    }
    // A package's videos have clips, and neither media nor ratings.
    return frames == 0 && !video.clips.empty() ? video.clips.back().end : scheme.rate.startOf(frames);
}

double Study::coverage(const Take& take) const {
    const Video& rated = *video(take.video);
    const Time length = lengthOf(rated);
    std::size_t wanted = 0;
    std::size_t done = 0;
    for (const TimeRange& clip : rated.clips.empty() ? std::vector<TimeRange>{{Time::zero(), length}} : rated.clips) {
        const std::size_t past = scheme.rate.firstFrameCentredFrom(std::min(clip.end, length));
        for (std::size_t frame = scheme.rate.firstFrameCentredFrom(clip.start); frame < past; ++frame) {
            ++wanted;
            done += frame < take.frames->size() && !isMissing((*take.frames)[frame]) ? 1 : 0;
        }
    }
    return wanted == 0 ? 0 : static_cast<double>(done) / static_cast<double>(wanted);
}

double Study::progressOf(const QString& rater) const {
    double wanted = 0;
    double done = 0;
    for (const Video& video : videos) {
        if (isAssigned(video.name, rater)) {
            const double seconds = toSeconds(lengthOf(video));
            const Take* own = take(video.name, rater);
            wanted += seconds;
            done += own != nullptr ? seconds * coverage(*own) : 0;
        }
    }
    return wanted > 0 ? done / wanted : 0;
}

} // namespace droll
