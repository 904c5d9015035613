#include "tests/fuzz/rating_checks.h"

#include "core/model/text.h"
#include "tests/fuzz/harness.h"

namespace droll::fuzz {

ReadOptions readOptionsOf(const QByteArray& digits) {
    const std::array<std::optional<ValueRange>, 3> ranges{std::nullopt, ValueRange{0, 1}, ValueRange{-100, 100}};
    const std::array<std::optional<Scheme>, 4> schemes{std::nullopt, Scheme::humor(), Scheme::valenceArousal(),
                                                       Scheme::withDimensions({"value"})};
    const std::array patterns{"", "{rater}", "{subject}/{video}_{rater}"};
    const std::array<std::optional<FrameRate>, 3> rates{std::nullopt, FrameRate(2), FrameRate(0.3)};
    return {.pattern = patterns.at(choiceOf(digits, 5, 3)),
            .range = ranges.at(choiceOf(digits, 3, 3)),
            .layout = static_cast<Layout>(choiceOf(digits, 0, 4)),
            .stamps = static_cast<Stamps>(choiceOf(digits, 1, 4)),
            .timeUnit = static_cast<TimeUnit>(choiceOf(digits, 2, 3)),
            .scheme = schemes.at(choiceOf(digits, 4, 4)),
            .knownVideos = {"video01", "video02"},
            .binAt = rates.at(choiceOf(digits, 6, 3))};
}

RatingsRead checkedRatings(const QString& folder, const ReadOptions& options) {
    RatingsRead read = readRatings({folder}, options);
    require(!read.takes.empty(), "An import has a take.");
    require(accepts([&] { (void)Scheme::fromJson(read.scheme.toJson()); }), "The scheme can be stored.");
    const ReadTake* before = nullptr;
    for (const ReadTake& take : read.takes) {
        require(!take.rater.isEmpty() && !take.video.isEmpty(), "A take names its rater and its video.");
        require(before == nullptr || (before->video == take.video ? Bytewise()(before->rater, take.rater)
                                                                  : Bytewise()(before->video, take.video)),
                "Takes are sorted, and there is one for each pair.");
        before = &take;
        const std::span steps = take.trace.steps();
        for (std::size_t i = 0; i + 1 < steps.size(); ++i) {
            requireInVideo({steps[i].start, steps[i + 1].start});
            requireRating(steps[i].value);
        }
        std::ranges::for_each(take.frames, requireRating);
    }
    return read;
}

} // namespace droll::fuzz
