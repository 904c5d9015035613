#include "core/formats/rating_writers.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/rating_checks.h"
#include "tests/fuzz/targets.h"

namespace droll::fuzz {
namespace {

void requireExportReadsBack(const Scheme& scheme, const Frames& frames) {
    Study study;
    study.scheme = scheme;
    study.videos = {{"video01"}};
    study.raters = {"rater01"};
    study.takes = {{"rater01", "video01", std::make_shared<const Frames>(frames)}};
    Scratch scratch;
    writeDarma(study, [&](const QString& path, const QByteArray& bytes) { scratch.write(path, bytes); });
    Frames back;
    const ReadOptions options{.scheme = scheme, .binAt = scheme.rate};
    require(accepts([&] { back = checkedRatings(scratch.path(), options).takes.front().frames; }),
            "An export can be imported.");
    const auto same = [](double a, double b) { return isMissing(a) ? isMissing(b) : std::abs(a - b) < 1e-8; };
    require(std::ranges::equal(frames, back,
                               [&](const Point& a, const Point& b) { return same(a[0], b[0]) && same(a[1], b[1]); }),
            "An export imports to the same frames.");
}

} // namespace

bool darma(const QByteArray& input) {
    Parts parts = partsOf(input, "rater01/video01.csv");
    ReadOptions options = readOptionsOf(takePart(parts, "options"));
    options.binAt = FrameRate();
    Scratch scratch;
    for (const auto& [name, bytes] : parts) {
        scratch.write(name, bytes);
    }
    RatingsRead read;
    if (!accepts([&] { read = checkedRatings(scratch.path(), options); })) {
        return false;
    }
    // Writing the frames before a late stamp would take most of the run's time.
    constexpr std::size_t mostFramesWritten = 200;
    if (const Frames& frames = read.takes.front().frames; !frames.empty() && frames.size() <= mostFramesWritten) {
        requireExportReadsBack(read.scheme, frames);
    }
    return true;
}

} // namespace droll::fuzz
