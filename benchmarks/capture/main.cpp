// Rates one video on the real Annotate page and prints a row of figures. The script `run` sets the stage.
#include "benchmarks/capture/observers.h"
#include "core/media/probe.h"
#include "tests/annotate/lab.h"
#include "ui/player/video_view.h"
#include "ui/widgets/theme.h"

#include <QScreen>

#include <cstdio>
#include <cstdlib>

using namespace std::chrono_literals;

namespace droll::benchmark {
namespace {

constexpr int framesPerSecond = 30;

struct Observed {
    Trace stored;
    std::map<int, Instant> frames;
    std::vector<Instant> beeps;
    int stalls = 0;
    std::vector<double> loads;
};

Observed rate(const QString& video, Time duration, const QString& screen, bool fullScreen) {
    testing::Lab lab;
    testing::VirtualPad pad;
    putVideo(lab.file, {.name = "a", .duration = duration, .mediaPath = video});
    lab.page.setGeometry(fullScreen ? lab.page.screen()->geometry() : QRect(0, 0, 1366, 768));
    lab.page.setFullScreen(fullScreen);
    lab.sitDown(pad.name());

    Observed observed;
    Eye eye(screen, pad);
    Ear ear;
    QEventLoop loop;
    QTimer loadTimer;
    const Player& player = lab.page.booth().player();
    const auto* view = lab.find<VideoView>("annotateVideo");
    QObject::connect(&player, &Player::framePainted, &loop,
                     [&] { eye.lookAt(view->pictureRect().translated(view->mapTo(&lab.page, QPoint()))); });
    QObject::connect(&player, &Player::stalled, &loop, [&] { ++observed.stalls; });
    QObject::connect(&player, &Player::ended, &loop, &QEventLoop::quit);
    QObject::connect(&player, &Player::failed,
                     [](const Problem& problem) { qFatal("%s", qPrintable(problem.text())); });
    QObject::connect(&loadTimer, &QTimer::timeout, [&] { getloadavg(&observed.loads.emplace_back(), 1); });
    loadTimer.start(1s);
    pad.press(testing::VirtualPad::PlayPause);
    loop.exec();

    observed.frames = eye.stop();
    observed.beeps = ear.stop();
    if (!lab.page.saveNow()) {
        qFatal("The take was not saved");
    }
    observed.stored = lab.stored();
    return observed;
}

/// For each move of the stick, its stored time less the time of the frame that caused it, in ms. A move that is not
/// stored counts as infinitely late.
std::vector<double> moveErrors(const Trace& stored, int frames) {
    const FrameRate rate(framesPerSecond);
    const std::span steps = stored.steps();
    std::vector<double> errors;
    for (int frame = framesPerMove; frame + framesPerMove < frames; frame += framesPerMove) {
        const auto from =
            std::ranges::lower_bound(steps, rate.startOf(frame - framesPerMove / 2), {}, &Trace::Step::start);
        const auto to = std::ranges::lower_bound(steps, rate.startOf(frame + framesPerMove), {}, &Trace::Step::start);
        const auto move = std::find_if(from, to, [frame](const Trace::Step& step) {
            return tiltedAt(frame) ? step.value[0] > 0.5 : step.value[0] < 0.5;
        });
        errors.push_back(move == to ? INFINITY : toSeconds(move->start - rate.startOf(frame)) * 1000);
    }
    return errors;
}

/// For each flash that was seen, how much later the nearest beep was heard, in ms.
std::vector<double> beepErrors(const Observed& observed) {
    std::vector<double> errors;
    for (const auto& [frame, seenAt] : observed.frames) {
        // Frame 0 is on screen throughout the countdown.
        if (frame > 0 && frame % framesPerSecond == 0 && !observed.beeps.empty()) {
            const Instant flash = seenAt;
            const Instant beep = std::ranges::min(observed.beeps, {},
                                                  [flash](Instant heard) { return std::chrono::abs(heard - flash); });
            errors.push_back(std::chrono::duration<double, std::milli>(beep - flash).count());
        }
    }
    return errors;
}

double percentile(std::vector<double> values, double percent) {
    std::ranges::sort(values);
    return values.empty() ? NAN : values[static_cast<std::size_t>(std::ceil(percent * values.size() / 100)) - 1];
}

std::vector<double> sizesOf(std::vector<double> errors) {
    std::ranges::transform(errors, errors.begin(), [](double error) { return std::abs(error); });
    return errors;
}

/// Returns whether every target is met.
bool report(const QString& name, const Observed& observed, Time duration) {
    const auto frames = static_cast<int>(toSeconds(duration) * framesPerSecond);
    const std::vector<double> moves = moveErrors(observed.stored, frames);
    const std::vector<double> beeps = sizesOf(beepErrors(observed));
    const auto tenth = std::ssize(moves) / 10;
    const double drift =
        percentile({moves.end() - tenth, moves.end()}, 50) - percentile({moves.begin(), moves.begin() + tenth}, 50);
    const auto seen = std::distance(observed.frames.begin(), observed.frames.lower_bound(frames));
    const double dropped = 100.0 * static_cast<double>(frames - seen) / frames;
    const auto move = [&](double percent) { return percentile(sizesOf(moves), percent); };
    const auto beep = [&](double percent) { return percentile(beeps, percent); };
    const bool hasDevice = QFile::exists(qEnvironmentVariable("PULSE_SERVER").section(':', 1));
    const bool met =
        move(95) <= 10 && move(99) <= 20 && std::abs(drift) <= 2 && dropped < 1 && (!hasDevice || beep(100) <= 40);
    std::printf("%-18s %6zu %6.1f %6.1f %6.1f %6.1f %+6.1f %8.1f %8.1f %8.1f %7.2f%% %6d %5.1f  %s\n", qPrintable(name),
                moves.size(), move(50), move(95), move(99), move(100), drift, beep(50), beep(99), beep(100), dropped,
                observed.stalls, percentile(observed.loads, 50), met ? "met" : "MISSED");
    return met;
}

} // namespace
} // namespace droll::benchmark

int main(int argc, char** argv) {
    using namespace droll;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("droll-benchmark");
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() == 4 && arguments[1] == "write") {
        testing::writeTestVideo(
            arguments[2], {fromSeconds(arguments[3].toDouble() * 60),
                           {.size = {320, 180}, .framesPerSecond = benchmark::framesPerSecond, .sampleRate = 48000}});
        return 0;
    }
    if (arguments.size() == 6 && arguments[1] == "rate") {
        Theme::of(true).apply();
        const Time duration = probeMedia(arguments[3], {}).duration;
        const auto observed = benchmark::rate(arguments[3], duration, arguments[4], arguments[5] == "full");
        return benchmark::report(arguments[2], observed, duration) ? 0 : 1;
    }
    qInfo("usage: capture_benchmark write VIDEO MINUTES\n       capture_benchmark rate NAME VIDEO SCREEN window|full");
    return 2;
}
