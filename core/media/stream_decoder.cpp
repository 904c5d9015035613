#include "core/media/stream_decoder.h"

#include "core/model/error.h"
#include "core/model/text.h"

#include <algorithm>
#include <thread>
#include <utility>

using namespace std::chrono_literals;

namespace droll {

StreamDecoder::StreamDecoder(const QString& path, AVMediaType type, const Job& job, const PictureSampling& sampling)
    : container_(path, job), type_(type) {
    const bool isPicture = type == AVMEDIA_TYPE_VIDEO;
    if ((isPicture ? container_.picture() : container_.sound()) == nullptr) {
        throw Error(isPicture ? Tr::tr("The media file has no picture.") : Tr::tr("The media file has no sound."),
                    Tr::tr("Choose another file."), path);
    }
    skipOtherStream();
    const AVCodecParameters* parameters = stream().codecpar;
    const AVCodec* decoder = avcodec_find_decoder(parameters->codec_id);
    codec_ = ffmpeg::own(avcodec_alloc_context3(decoder));
    codec_->pkt_timebase = stream().time_base;
    // Each thread delays the first frame after a seek by one more frame.
    codec_->thread_count = isPicture && !sampling.oneThread
                               ? static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, 6U))
                               : 1;
    // H.264 says for certain which frames no other refers to. In interlaced video a packet may be half a frame.
    if (parameters->codec_id == AV_CODEC_ID_H264 && parameters->field_order <= AV_FIELD_PROGRESSIVE) {
        nextWanted_ = sampling.nextWanted;
    }
    if (decoder == nullptr || avcodec_parameters_to_context(codec_.get(), parameters) < 0 ||
        avcodec_open2(codec_.get(), decoder, nullptr) < 0) {
        throw Error(Tr::tr("The media file uses the codec “%1”, which cannot be decoded here.")
                        .arg(QString::fromLatin1(avcodec_get_name(parameters->codec_id))),
                    Tr::tr("Convert it to MP4 with H.264 and AAC."), path);
    }
}

AVStream& StreamDecoder::stream() const {
    return *(type_ == AVMEDIA_TYPE_VIDEO ? container_.picture() : container_.sound());
}

void StreamDecoder::skipOtherStream() {
    if (AVStream* other = type_ == AVMEDIA_TYPE_VIDEO ? container_.sound() : container_.picture()) {
        other->discard = AVDISCARD_ALL;
    }
}

void StreamDecoder::reset() {
    avcodec_flush_buffers(codec_.get());
    held_.reset();
    expected_.reset();
    draining_ = false;
    recentStarts_.clear();
}

void StreamDecoder::seekBefore(Time time) {
    // MPEG streams have no index, and other containers index by decoding time, so a seek can land too late.
    for (Time margin = 0s; margin < time; margin = std::max<Time>(2 * margin, 500ms)) {
        if (landsBefore(time - margin, time)) {
            return;
        }
    }
    // Only opening again is sure to reach the very first packet in every container.
    container_ = Container(container_.path(), container_.job());
    skipOtherStream();
    reset();
    expected_ = 0s;
}

bool StreamDecoder::landsBefore(Time from, Time target) {
    reset();
    if (!container_.seekNear(from, stream())) {
        return false;
    }
    const AVPacket* packet = nextPacket();
    for (; packet != nullptr; packet = nextPacket()) {
        const std::optional<Time> time = container_.mediaTime(packet->dts, stream());
        if (time > target) {
            return false;
        }
        // Sound can be decoded from any packet, so those long before the place are not worth it.
        if (type_ == AVMEDIA_TYPE_AUDIO ? time.value_or(from) > from - 1s : (packet->flags & AV_PKT_FLAG_KEY) != 0) {
            break;
        }
    }
    if (packet == nullptr) {
        return false;
    }
    // Frames shown before their key frame refer to earlier ones, which were not decoded.
    const std::optional<Time> firstClean = container_.mediaTime(packet->pts, stream());
    send(packet);
    std::optional<DecodedFrame> frame = next();
    while (frame && frame->time.start < firstClean) {
        frame = next();
    }
    held_ = std::move(frame);
    return held_ && held_->time.start <= target;
}

const AVPacket* StreamDecoder::nextPacket() {
    const AVPacket* packet = container_.read();
    while (packet != nullptr && packet->stream_index != stream().index) {
        packet = container_.read();
    }
    return packet;
}

bool StreamDecoder::isUnwanted(const AVPacket& packet) {
    const std::optional<Time> start = container_.mediaTime(packet.pts, stream());
    if (!start) {
        // The frames' times will be counted, so none may be left out.
        nextWanted_ = {};
        return false;
    }
    // Only a later frame tells when this one ends, and with B-frames that has been read already.
    const Time wanted = nextWanted_(*start);
    const bool superseded =
        std::ranges::any_of(recentStarts_, [&](Time other) { return other > *start && other <= wanted; });
    constexpr std::size_t mostReordered = 16;
    recentStarts_.push_back(*start);
    if (recentStarts_.size() > mostReordered) {
        recentStarts_.pop_front();
    }
    return superseded;
}

void StreamDecoder::send(const AVPacket* packet) {
    codec_->skip_frame = packet != nullptr && nextWanted_ && isUnwanted(*packet) ? AVDISCARD_NONREF : AVDISCARD_DEFAULT;
    avcodec_send_packet(codec_.get(), packet);
}

std::optional<DecodedFrame> StreamDecoder::next() {
    if (held_) {
        return std::exchange(held_, std::nullopt);
    }
    const std::shared_ptr<AVFrame> frame = ffmpeg::own(av_frame_alloc());
    while (true) {
        const int result = avcodec_receive_frame(codec_.get(), frame.get());
        if (result >= 0) {
            const std::optional<Time> stamp = container_.mediaTime(frame->best_effort_timestamp, stream());
            if (const std::optional<Time> start = stamp ? stamp : expected_) {
                const Time length = type_ == AVMEDIA_TYPE_AUDIO && frame->sample_rate > 0
                                        ? Time(av_rescale(frame->nb_samples, AV_TIME_BASE, frame->sample_rate))
                                        : container_.lengthOf(frame->pkt_duration, stream());
                expected_ = *start + length;
                return DecodedFrame{frame, {*start, *start + length}};
            }
        } else if (draining_) {
            return std::nullopt;
        } else {
            const AVPacket* packet = nextPacket();
            draining_ = packet == nullptr;
            send(packet);
        }
    }
}

} // namespace droll
