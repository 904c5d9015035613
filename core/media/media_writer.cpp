#include "core/media/media_writer.h"

#include "core/media/ffmpeg.h"
#include "core/model/error.h"
#include "core/model/text.h"

#include <algorithm>
#include <functional>
#include <utility>

extern "C" {
#include <libavutil/display.h>
}

namespace droll {
namespace {

/// BT.601 in its limited range. libswscale cannot convert just a part, and would take longer than the encoder.
void convertToYuv(const QImage& image, const QRect& part, AVFrame& frame) {
    const auto luma = [](QRgb pixel) {
        return static_cast<std::uint8_t>((66 * qRed(pixel) + 129 * qGreen(pixel) + 25 * qBlue(pixel) + 4224) >> 8);
    };
    for (int y = part.top() / 2; y <= part.bottom() / 2; ++y) {
        const auto* upper = reinterpret_cast<const QRgb*>(image.constScanLine(2 * y));
        const auto* lower = reinterpret_cast<const QRgb*>(image.constScanLine(2 * y + 1));
        std::uint8_t* upperLuma = frame.data[0] + 2 * y * frame.linesize[0];
        std::uint8_t* lowerLuma = upperLuma + frame.linesize[0];
        std::uint8_t* blueness = frame.data[1] + y * frame.linesize[1];
        std::uint8_t* redness = frame.data[2] + y * frame.linesize[2];
        for (int x = part.left() / 2; x <= part.right() / 2; ++x) {
            int red = 0;
            int green = 0;
            int blue = 0;
            for (int column = 2 * x; column < 2 * x + 2; ++column) {
                const QRgb above = upper[column];
                const QRgb below = lower[column];
                upperLuma[column] = luma(above);
                lowerLuma[column] = luma(below);
                red += qRed(above) + qRed(below);
                green += qGreen(above) + qGreen(below);
                blue += qBlue(above) + qBlue(below);
            }
            blueness[x] = static_cast<std::uint8_t>((112 * blue - 38 * red - 74 * green + 131584) >> 10);
            redness[x] = static_cast<std::uint8_t>((112 * red - 94 * green - 18 * blue + 131584) >> 10);
        }
    }
}

} // namespace

class MediaWriter::Output {
public:
    Output(QString path, WriterSettings settings);

    void addPicture(const QImage& image, std::int64_t index, const std::optional<QRect>& changed);
    void addSound(std::span<const float> samples);
    void finish();

private:
    struct Track {
        ffmpeg::Owned<AVCodecContext> codec;
        AVStream* stream = nullptr;
    };
    struct Close {
        void operator()(AVFormatContext* format) const {
            avio_closep(&format->pb);
            avformat_free_context(format);
        }
    };

    void check(int result) const;
    void openWithOptions(const std::function<int(AVDictionary**)>& open) const;
    [[nodiscard]] Track newTrack(const QString& name, AVCodecID usual) const;
    void openTrack(Track& track) const;
    void openPicture();
    void openSound();
    void encodeSound(std::span<const float> samples);
    void encode(const Track& track, const AVFrame* frame);

    QString path_;
    WriterSettings settings_;
    std::unique_ptr<AVFormatContext, Close> format_;
    Track picture_;
    Track sound_;
    ffmpeg::Owned<AVFrame> canvas_ = ffmpeg::own(av_frame_alloc());
    ffmpeg::Owned<SwrContext> toSampleFormat_;
    ffmpeg::Owned<AVPacket> packet_ = ffmpeg::own(av_packet_alloc());
    std::vector<float> unsentSound_;
    std::int64_t nextSample_ = 0;
};

MediaWriter::Output::Output(QString path, WriterSettings settings)
    : path_(std::move(path)), settings_(std::move(settings)) {
    ffmpeg::silence();
    const QByteArray url = ffmpeg::fileUrl(path_);
    AVFormatContext* format = nullptr;
    check(avformat_alloc_output_context2(&format, nullptr, nullptr, url.constData()));
    format_.reset(format);
    format->flags |= AVFMT_FLAG_BITEXACT;
    format->output_ts_offset = settings_.start.count();
    format->max_delay = AV_TIME_BASE / 2;
    if (!settings_.size.isEmpty()) {
        openPicture();
    }
    if (settings_.sampleRate > 0) {
        openSound();
    }
    check(avio_open(&format->pb, url.constData(), AVIO_FLAG_WRITE));
    openWithOptions([format](AVDictionary** options) { return avformat_write_header(format, options); });
}

void MediaWriter::Output::check(int result) const {
    if (result < 0) {
        throw Error(Tr::tr("The media file cannot be written: %1.").arg(ffmpeg::errorText(result)),
                    Tr::tr("Check that the disk has room and that you may write to the folder."), path_);
    }
}

void MediaWriter::Output::openWithOptions(const std::function<int(AVDictionary**)>& open) const {
    // Each encoder takes the options that it knows.
    constexpr const char* speedyOptions = "preset=ultrafast:deadline=realtime:cpu-used=8:aac_coder=fast:threads=1";
    AVDictionary* options = nullptr;
    av_dict_parse_string(&options, speedyOptions, "=", ":", 0);
    av_dict_parse_string(&options, settings_.options.toUtf8().constData(), "=", ":", 0);
    const int result = open(&options);
    av_dict_free(&options);
    check(result);
}

MediaWriter::Output::Track MediaWriter::Output::newTrack(const QString& name, AVCodecID usual) const {
    const AVCodec* encoder =
        name.isEmpty() ? avcodec_find_encoder(usual) : avcodec_find_encoder_by_name(name.toUtf8().constData());
    if (encoder == nullptr) {
        throw Error(Tr::tr("There is no encoder for “%1” here.").arg(name.isEmpty() ? avcodec_get_name(usual) : name),
                    Tr::tr("Install a complete build of FFmpeg's libraries."), path_);
    }
    Track track{ffmpeg::own(avcodec_alloc_context3(encoder)), avformat_new_stream(format_.get(), nullptr)};
    check(track.stream == nullptr ? AVERROR(ENOMEM) : 0);
    if ((format_->oformat->flags & AVFMT_GLOBALHEADER) != 0) {
        track.codec->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    }
    return track;
}

void MediaWriter::Output::openTrack(Track& track) const {
    openWithOptions([&track](AVDictionary** options) { return avcodec_open2(track.codec.get(), nullptr, options); });
    check(avcodec_parameters_from_context(track.stream->codecpar, track.codec.get()));
    track.stream->time_base = track.codec->time_base;
}

void MediaWriter::Output::openPicture() {
    picture_ = newTrack(settings_.pictureCodec, format_->oformat->video_codec);
    AVCodecContext& codec = *picture_.codec;
    codec.width = settings_.size.width();
    codec.height = settings_.size.height();
    codec.pix_fmt = AV_PIX_FMT_YUV420P;
    codec.time_base = {1, settings_.framesPerSecond};
    codec.framerate = picture_.stream->avg_frame_rate = {settings_.framesPerSecond, 1};
    codec.gop_size = settings_.keyFrameInterval;
    codec.sample_aspect_ratio = picture_.stream->sample_aspect_ratio = av_d2q(settings_.pixelAspect, 255);
    codec.colorspace = AVCOL_SPC_SMPTE170M;
    codec.color_range = AVCOL_RANGE_MPEG;
    codec.qmax = std::min(codec.qmax, 8); // The old codecs' default rate is too low to read; new ones have −1 here.
    openTrack(picture_);
    if (settings_.rotation != 0) {
        auto* matrix = av_stream_new_side_data(picture_.stream, AV_PKT_DATA_DISPLAYMATRIX, 9 * sizeof(std::int32_t));
        check(matrix == nullptr ? AVERROR(ENOMEM) : 0);
        av_display_rotation_set(reinterpret_cast<std::int32_t*>(matrix), settings_.rotation);
    }
    canvas_->width = codec.width;
    canvas_->height = codec.height;
    canvas_->format = codec.pix_fmt;
    canvas_->sample_aspect_ratio = codec.sample_aspect_ratio;
    check(av_frame_get_buffer(canvas_.get(), 0));
}

void MediaWriter::Output::openSound() {
    sound_ = newTrack(settings_.soundCodec, format_->oformat->audio_codec);
    AVCodecContext& codec = *sound_.codec;
    codec.sample_rate = settings_.sampleRate;
    codec.sample_fmt = codec.codec->sample_fmts[0];
    codec.time_base = {1, settings_.sampleRate};
    codec.bit_rate = 64000;
    av_channel_layout_default(&codec.ch_layout, 1);
    openTrack(sound_);
    SwrContext* converter = nullptr;
    check(swr_alloc_set_opts2(&converter, &codec.ch_layout, codec.sample_fmt, codec.sample_rate, &codec.ch_layout,
                              AV_SAMPLE_FMT_FLT, codec.sample_rate, 0, nullptr));
    toSampleFormat_.reset(converter);
    check(swr_init(converter));
    nextSample_ = av_rescale_q(settings_.soundDelay.count(), ffmpeg::microseconds, codec.time_base);
}

void MediaWriter::Output::addPicture(const QImage& image, std::int64_t index, const std::optional<QRect>& changed) {
    const bool isEven = image.width() % 2 == 0 && image.height() % 2 == 0;
    check(image.size() == settings_.size && isEven && image.depth() == 32 ? 0 : AVERROR(EINVAL));
    const bool isFirst = std::exchange(canvas_->pts, index) == AV_NOPTS_VALUE;
    check(av_frame_make_writable(canvas_.get()));
    convertToYuv(image, changed && !isFirst ? *changed & image.rect() : image.rect(), *canvas_);
    encode(picture_, canvas_.get());
}

void MediaWriter::Output::addSound(std::span<const float> samples) {
    check(sound_.codec ? 0 : AVERROR(EINVAL));
    unsentSound_.insert(unsentSound_.end(), samples.begin(), samples.end());
    const auto frameSize = static_cast<std::size_t>(sound_.codec->frame_size > 0 ? sound_.codec->frame_size : 1024);
    std::span<const float> rest = unsentSound_;
    for (; rest.size() >= frameSize; rest = rest.subspan(frameSize)) {
        encodeSound(rest.first(frameSize));
    }
    unsentSound_.erase(unsentSound_.begin(), unsentSound_.end() - std::ssize(rest));
}

void MediaWriter::Output::encodeSound(std::span<const float> samples) {
    const auto frame = ffmpeg::own(av_frame_alloc());
    frame->nb_samples = static_cast<int>(samples.size());
    frame->format = sound_.codec->sample_fmt;
    frame->sample_rate = sound_.codec->sample_rate;
    frame->pts = std::exchange(nextSample_, nextSample_ + frame->nb_samples);
    av_channel_layout_default(&frame->ch_layout, 1);
    check(av_frame_get_buffer(frame.get(), 0));
    const auto* input = reinterpret_cast<const std::uint8_t*>(samples.data());
    check(swr_convert(toSampleFormat_.get(), frame->data, frame->nb_samples, &input, frame->nb_samples));
    encode(sound_, frame.get());
}

void MediaWriter::Output::encode(const Track& track, const AVFrame* frame) {
    check(avcodec_send_frame(track.codec.get(), frame));
    while (true) {
        const int result = avcodec_receive_packet(track.codec.get(), packet_.get());
        if (result == AVERROR(EAGAIN) || result == AVERROR_EOF) {
            return;
        }
        check(result);
        if (&track == &picture_) {
            packet_->duration = 1;
        }
        packet_->stream_index = track.stream->index;
        av_packet_rescale_ts(packet_.get(), track.codec->time_base, track.stream->time_base);
        check(av_interleaved_write_frame(format_.get(), packet_.get()));
    }
}

void MediaWriter::Output::finish() {
    if (!unsentSound_.empty()) {
        encodeSound(unsentSound_);
    }
    for (const Track* track : {&picture_, &sound_}) {
        if (track->codec) {
            encode(*track, nullptr);
        }
    }
    check(av_write_trailer(format_.get()));
    check(avio_closep(&format_->pb));
}

MediaWriter::MediaWriter(const QString& path, const WriterSettings& settings)
    : output_(std::make_unique<Output>(path, settings)) {}

MediaWriter::~MediaWriter() = default;

void MediaWriter::addPicture(const QImage& image, std::int64_t index, const std::optional<QRect>& changed) {
    output_->addPicture(image, index, changed);
}

void MediaWriter::addSound(std::span<const float> samples) {
    output_->addSound(samples);
}

void MediaWriter::finish() {
    output_->finish();
}

} // namespace droll
