#include "core/media/probe.h"

#include "core/media/container.h"
#include "core/media/picture_decoder.h"
#include "core/media/sound_decoder.h"
#include "core/model/error.h"
#include "core/model/text.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace droll {
namespace {

struct MeasuredEnd {
    Time end{};
    Time lastPictureStart{};
};

MeasuredEnd readToEnd(Container& container) {
    MeasuredEnd measured;
    while (const AVPacket* packet = container.read()) {
        AVStream& stream = container.streamOf(*packet);
        const bool isPicture = &stream == container.picture();
        const auto start = container.mediaTime(packet->pts != AV_NOPTS_VALUE ? packet->pts : packet->dts, stream);
        // An edit list marks what was trimmed away as discarded.
        if (start && (packet->flags & AV_PKT_FLAG_DISCARD) == 0) {
            // Uncompressed sound is read in blocks, of which the last is short and marked as corrupt.
            const bool isCutOff = isPicture && (packet->flags & AV_PKT_FLAG_CORRUPT) != 0;
            measured.end =
                std::max(measured.end, *start + (isCutOff ? 0s : container.lengthOf(packet->duration, stream)));
            if (isPicture) {
                measured.lastPictureStart = std::max(measured.lastPictureStart, *start);
            }
        }
    }
    return measured;
}

/// MPEG streams that were joined byte by byte have two frames for one time, and no time could be trusted.
void refuseJoinedRecordings(Container& container) {
    constexpr int places = 48;
    // Streams are interleaved loosely; and FFmpeg takes a long jump back for a wrap of the 26-hour clock.
    constexpr TimeRange plausibleStep{-2s, 12h};
    std::optional<Time> previous;
    for (int place = 0; place < places && container.seekToShare(static_cast<double>(place) / places); ++place) {
        std::optional<Time> time;
        for (const AVPacket* packet = nullptr; !time && (packet = container.read()) != nullptr;) {
            time = container.mediaTime(packet->dts, container.streamOf(*packet));
        }
        if (time && previous && !plausibleStep.contains(*time - *previous)) {
            throw Error(Tr::tr("The media file's clock jumps, as when recordings are joined end to end."),
                        Tr::tr("Add the parts one by one, or convert the file to MP4 with H.264 and AAC."),
                        container.path());
        }
        previous = time;
    }
}

Time measureDuration(Container& container) {
    constexpr Time tailLength = 3s;
    constexpr Time codecPadding = 100ms;
    const std::optional<Time> declared = container.declaredDuration();
    if (!declared) {
        return readToEnd(container).end;
    }
    const AVStream& leading = *(container.picture() != nullptr ? container.picture() : container.sound());
    const bool skipped = *declared > tailLength && container.seekNear(*declared - tailLength, leading);
    const MeasuredEnd tail = readToEnd(container);
    // A header that is borne out knows better than the packets how much of the last one is padding.
    if (std::chrono::abs(tail.end - *declared) <= codecPadding && *declared > tail.lastPictureStart) {
        return *declared;
    }
    if (!skipped && *declared <= tailLength) {
        return tail.end;
    }
    Container whole(container.path(), container.job());
    return readToEnd(whole).end;
}

} // namespace

MediaInfo probeMedia(const QString& path, const Job& job) {
    Container container(path, job);
    MediaInfo info{.hasPicture = container.picture() != nullptr, .hasSound = container.sound() != nullptr};
    if (info.hasPicture) {
        info.displaySize = PictureDecoder(path, job).at(0s).displaySize;
    }
    if (info.hasSound) {
        info.hasSound = !SoundDecoder(path, {}, job).next().empty();
    }
    info.duration = measureDuration(container);
    refuseJoinedRecordings(container);
    if (info.duration <= 0s || !(info.hasPicture || info.hasSound)) {
        throw Error(Tr::tr("The media file holds neither picture nor sound."),
                    Tr::tr("The file is damaged. Copy it again from its source."), path);
    }
    if (info.duration > longestVideo) {
        throw Error(Tr::tr("The media file is longer than %1 hours, or its time stamps are damaged.")
                        .arg(std::chrono::duration_cast<std::chrono::hours>(longestVideo).count()),
                    Tr::tr("Split it, or convert it to MP4 with H.264 and AAC."), path);
    }
    return info;
}

} // namespace droll
