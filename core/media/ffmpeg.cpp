#include "core/media/ffmpeg.h"

#include <QFileInfo>

#include <array>
#include <mutex>

namespace droll::ffmpeg {

void silence() {
    static std::once_flag once;
    std::call_once(once, av_log_set_level, AV_LOG_QUIET);
}

QString errorText(int code) {
    std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
    av_strerror(code, text.data(), text.size());
    return QString::fromLocal8Bit(text.data());
}

QByteArray fileUrl(const QString& path) {
    return "file:" + QFileInfo(path).absoluteFilePath().toUtf8();
}

} // namespace droll::ffmpeg
