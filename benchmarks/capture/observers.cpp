#include "benchmarks/capture/observers.h"

#include "tests/support/test_video.h"

#include <QProcess>
#include <QtEndian>

using namespace std::chrono_literals;

namespace droll::benchmark {

Eye::Eye(const QString& screen, testing::VirtualPad& pad) : screen_(screen) {
    const uchar* file = screen_.open(QIODevice::ReadOnly) ? screen_.map(0, screen_.size()) : nullptr;
    if (file == nullptr) {
        qFatal("Cannot map %s", qPrintable(screen));
    }
    // The layout is that of X11/XWDFile.h: a header, a colour table, the pixels.
    enum Field { HeaderSize = 0, BytesPerLine = 12, Colours = 19 };
    constexpr int bytesPerColour = 12;
    const auto header = [file](Field field) { return qFromBigEndian<qint32>(file + sizeof(qint32) * field); };
    pixels_ = file + header(HeaderSize) + header(Colours) * bytesPerColour;
    bytesPerLine_ = header(BytesPerLine);
    thread_ = std::jthread([this, &pad](const std::stop_token& stop) { watch(stop, pad); });
}

void Eye::lookAt(const QRect& picture) {
    const std::scoped_lock lock(mutex_);
    picture_ = picture;
}

std::map<int, Instant> Eye::stop() {
    thread_ = {};
    return seen_;
}

int Eye::frameOnScreen() {
    const std::scoped_lock lock(mutex_);
    if (picture_.isEmpty()) {
        return 0;
    }
    const uchar* row = pixels_ + (picture_.top() + picture_.height() / 40) * bytesPerLine_;
    return testing::frameIndexOf({row + picture_.left() * sizeof(QRgb), picture_.width(), 1, QImage::Format_RGB32});
}

void Eye::watch(const std::stop_token& stop, testing::VirtualPad& pad) {
    for (int shown = -1; !stop.stop_requested(); std::this_thread::sleep_for(500us)) {
        // A row that the server is just writing reads differently the second time.
        if (const int frame = frameOnScreen(); frame != shown && frame == frameOnScreen()) {
            shown = frame;
            seen_[frame] = Instant::clock::now();
            pad.tilt(tiltedAt(frame) ? 1 : 0, 0);
        }
    }
}

Ear::Ear() : thread_([this](const std::stop_token& stop) { listen(stop); }) {}

std::vector<Instant> Ear::stop() {
    thread_ = {};
    return beeps_;
}

void Ear::listen(const std::stop_token& stop) {
    constexpr int rate = 48000;
    constexpr int loud = 2000;
    QProcess recorder;
    recorder.start("parec", {"--device=@DEFAULT_MONITOR@", "--format=s16le", "--channels=1", "--latency-msec=5",
                             QString("--rate=%1").arg(rate)});
    for (int quietSamples = rate; !stop.stop_requested() && recorder.waitForReadyRead();) {
        const Instant arrived = Instant::clock::now();
        std::vector<std::int16_t> samples(recorder.bytesAvailable() / 2);
        recorder.read(reinterpret_cast<char*>(samples.data()), std::ssize(samples) * 2);
        for (std::size_t index = 0; index < samples.size(); ++index, ++quietSamples) {
            if (std::abs(samples[index]) > loud && std::exchange(quietSamples, 0) > rate / 2) {
                beeps_.push_back(arrived - fromSeconds(static_cast<double>(samples.size() - index) / rate));
            }
        }
    }
    recorder.kill();
    recorder.waitForFinished();
}

} // namespace droll::benchmark
