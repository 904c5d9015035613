#include "core/media/container.h"

#include "core/media/media_file.h"
#include "core/model/error.h"
#include "core/model/text.h"

#include <cmath>
#include <span>
#include <string_view>

using namespace std::chrono_literals;

namespace droll {
namespace {

// FFmpeg would also open text files, still images, and playlists that name other files or addresses.
constexpr const char* playableFormats =
    "mov,matroska,mpegts,mpeg,mpegvideo,avi,asf,flv,ogg,mxf,dv,nut,wav,w64,aiff,caf,flac,mp3,aac,ac3,amr,au";

[[noreturn]] void refuseContainer(const QString& path) {
    throw Error(Tr::tr("This is not a video or sound file that Droll can read, or it is damaged."),
                Tr::tr("Check that it plays in another player. If it was cut short, copy it again from its source."),
                path);
}

} // namespace

Container::Container(const QString& path, Job job) : path_(path), job_(std::move(job)) {
    checkMediaFile(path);
    ffmpeg::silence();
    AVDictionary* options = nullptr;
    av_dict_set(&options, "protocol_whitelist", "file", 0);
    av_dict_set(&options, "format_whitelist", playableFormats, 0);
    AVFormatContext* format = nullptr;
    const int result = avformat_open_input(&format, ffmpeg::fileUrl(path).constData(), nullptr, &options);
    av_dict_free(&options);
    format_.reset(format);
    if (result < 0 || avformat_find_stream_info(format, nullptr) < 0) {
        refuseContainer(path);
    }
    if (format->start_time != AV_NOPTS_VALUE) {
        origin_ = Time(format->start_time);
    }
    chooseStreams();
    if (picture_ == nullptr && sound_ == nullptr) {
        refuseContainer(path);
    }
}

void Container::chooseStreams() {
    const auto consider = [](AVStream*& chosen, AVStream* stream) {
        if (chosen == nullptr || (stream->disposition & ~chosen->disposition & AV_DISPOSITION_DEFAULT) != 0) {
            chosen = stream;
        }
    };
    const std::span streams(format_->streams, format_->nb_streams);
    for (AVStream* stream : streams) {
        const AVCodecParameters& codec = *stream->codecpar;
        const bool isCover = (stream->disposition & (AV_DISPOSITION_ATTACHED_PIC | AV_DISPOSITION_STILL_IMAGE)) != 0;
        if (codec.codec_type == AVMEDIA_TYPE_VIDEO && !isCover) {
            consider(picture_, stream);
        } else if (codec.codec_type == AVMEDIA_TYPE_AUDIO && codec.sample_rate > 0) {
            consider(sound_, stream);
        }
    }
    for (AVStream* stream : streams) {
        if (stream != picture_ && stream != sound_) {
            stream->discard = AVDISCARD_ALL;
        }
    }
}

std::optional<Time> Container::declaredDuration() const {
    const Time duration(format_->duration);
    const bool isGuess = format_->duration_estimation_method == AVFMT_DURATION_FROM_BITRATE;
    return !isGuess && duration > 0s && duration <= longestVideo ? std::optional(duration) : std::nullopt;
}

std::optional<Time> Container::mediaTime(std::int64_t stamp, const AVStream& stream) const {
    const double seconds = static_cast<double>(stamp) * av_q2d(stream.time_base) - toSeconds(origin_);
    if (stamp == AV_NOPTS_VALUE || !(std::abs(seconds) <= 2 * toSeconds(longestVideo))) {
        return std::nullopt;
    }
    return Time(av_rescale_q(stamp, stream.time_base, ffmpeg::microseconds)) - origin_;
}

Time Container::lengthOf(std::int64_t duration, AVStream& stream) const {
    const Time stated(av_rescale_q(duration, stream.time_base, ffmpeg::microseconds));
    if (stated > 0s && stated < longestVideo) {
        return stated;
    }
    if (&stream != picture_) {
        return 0s;
    }
    const AVRational rate = av_guess_frame_rate(format_.get(), &stream, nullptr);
    return rate.num > 0 && rate.den > 0 ? Time(av_rescale_q(1, av_inv_q(rate), ffmpeg::microseconds)) : 40ms;
}

bool Container::seekNear(Time time, const AVStream& stream) {
    // Matroska indexes only the picture. Asked for the sound, FFmpeg would read the whole file up to there.
    const bool byPicture = picture_ != nullptr && std::string_view(format_->iformat->name).starts_with("matroska");
    const AVStream& indexed = byPicture ? *picture_ : stream;
    const std::int64_t stamp = av_rescale_q((time + origin_).count(), ffmpeg::microseconds, indexed.time_base);
    return av_seek_frame(format_.get(), indexed.index, stamp, AVSEEK_FLAG_BACKWARD) >= 0;
}

bool Container::seekToShare(double share) {
    const std::string_view name = format_->iformat->name;
    const auto byte = static_cast<std::int64_t>(share * static_cast<double>(avio_size(format_->pb)));
    return (name == "mpegts" || name == "mpeg") && av_seek_frame(format_.get(), -1, byte, AVSEEK_FLAG_BYTE) >= 0;
}

const AVPacket* Container::read() {
    constexpr int mostFailuresInARow = 100;
    for (int failures = 0; failures < mostFailuresInARow;) {
        job_.checkCancelled();
        av_packet_unref(packet_.get());
        const int result = av_read_frame(format_.get(), packet_.get());
        if (result >= 0) {
            const AVStream* stream = &streamOf(*packet_);
            if (stream == picture_ || stream == sound_) {
                return packet_.get();
            }
        } else if (const int failure = format_->pb->error; failure < 0 && failure != AVERROR_EOF) {
            throw Error(Tr::tr("The media file cannot be read: %1.").arg(ffmpeg::errorText(failure)),
                        Tr::tr("Check that its drive is connected."), path_);
        } else if (result == AVERROR_EOF) {
            break;
        } else {
            ++failures;
        }
    }
    return nullptr;
}

} // namespace droll
