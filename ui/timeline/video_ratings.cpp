#include "ui/timeline/video_ratings.h"

#include "core/analysis/disputes.h"
#include "core/model/decimals.h"
#include "core/model/scheme_words.h"

namespace droll {
namespace {

Trace traceOfColumns(const Panel::Video& video, FrameRate rate, const std::function<Point(std::size_t)>& pointAt) {
    Trace trace;
    for (const Panel::Clip& clip : video.clips) {
        for (std::size_t offset = 0; offset < clip.columns.count; ++offset) {
            const std::size_t frame = clip.firstFrame + offset;
            trace.append({rate.startOf(frame), rate.startOf(frame + 1)}, pointAt(clip.columns.first + offset));
        }
    }
    return trace;
}

void appendSpan(std::vector<VideoRatings::Span>& spans, const VideoRatings::Span& span) {
    if (!spans.empty() && spans.back().time.end == span.time.start && spans.back().style == span.style &&
        spans.back().ruled == span.ruled) {
        spans.back().time.end = span.time.end;
    } else {
        spans.push_back(span);
    }
}

void addGold(VideoRatings& ratings, const GoldStandard& gold, const Panel::Video& video) {
    const FrameRate rate = gold.scheme.rate;
    ratings.fused = traceOfColumns(video, rate, [&](std::size_t column) { return gold.fusedAt(column); });
    ratings.disagreement = traceOfColumns(video, rate, [&](std::size_t column) {
        return Point{disagreementAt(gold, column), missing};
    });
    if (!gold.recipe.votes()) {
        const std::span<const Trace::Step> steps = ratings.fused.steps();
        for (std::size_t i = 0; i + 1 < steps.size() && gold.fused.size() > 1; ++i) {
            if (!isMissing(steps[i].value)) {
                appendSpan(ratings.gold, {{steps[i].start, steps[i + 1].start}, styleOf(steps[i].value)});
            }
        }
        return;
    }
    const GoldStandard::Vote& vote = gold.votes[&video - gold.panel.videos.data()];
    std::vector<TimeRange> times(vote.windows.size());
    std::ranges::transform(vote.windows, times.begin(), &Window::time);
    for (std::size_t index = 0; index < vote.windows.size(); ++index) {
        const Window& window = vote.afterRulings(index);
        const TimeRange time = ownTimeOf(times, index);
        ratings.votes.append(time, {1.0 * window.votes, static_cast<double>(vote.voters.size())});
        if (window.humor != 0 && !time.empty()) {
            appendSpan(ratings.gold, {time, window.style(), vote.ruled.contains(index)});
        }
    }
}

} // namespace

TimeRange ownTimeOf(std::span<const TimeRange> windows, std::size_t index) {
    const auto border = [&](std::size_t before) { return (windows[before].end + windows[before + 1].start) / 2; };
    const auto overlaps = [&](std::size_t before) { return windows[before + 1].start < windows[before].end; };
    return {index > 0 && overlaps(index - 1) ? border(index - 1) : windows[index].start,
            index + 1 < windows.size() && overlaps(index) ? border(index) : windows[index].end};
}

Time VideoRatings::end() const {
    Time last = votes.end();
    for (const Rater& rater : raters) {
        last = std::max(last, rater.trace.end());
    }
    return last;
}

const VideoRatings::Span* VideoRatings::goldAt(Time time) const {
    const auto found = std::ranges::upper_bound(gold, time, {}, [](const Span& span) { return span.time.end; });
    return found != gold.end() && found->time.contains(time) ? &*found : nullptr;
}

QString VideoRatings::describe(const Point& point) const {
    QStringList parts;
    for (std::size_t d = 0; d < scheme.dimensions.size(); ++d) {
        const QString value = isMissing(point[d]) ? "–" : decimalText(scale.fromUnit(point[d]), 'f', 2);
        parts.prepend(shownName(scheme.dimensions[d].name) + ' ' + value);
    }
    return parts.join(", ");
}

std::shared_ptr<const VideoRatings> videoRatings(const Study& study, const GoldStandard* gold, const QString& video,
                                                 RaterValues values) {
    auto ratings = std::make_shared<VideoRatings>();
    const FrameRate rate = study.scheme.rate;
    const Panel::Video* cut =
        gold != nullptr && gold->scheme.dimensions == study.scheme.dimensions ? gold->panel.video(video) : nullptr;
    ratings->scheme = study.scheme;
    ratings->sparse = (gold != nullptr ? gold->recipe : study.recipe).votes();
    ratings->scale = cut != nullptr ? gold->exportScale() : study.scheme.scale;
    for (const Take& take : values == RaterValues::None ? std::span<const Take>() : study.takesOf(video)) {
        VideoRatings::Rater& rater = ratings->raters.emplace_back(VideoRatings::Rater{take.rater, {}});
        rater.excluded = gold != nullptr && gold->recipe.exclusionOf(take.rater, video) != nullptr;
        Frames frames = *take.frames;
        const qsizetype row = cut != nullptr && gold->scheme.rate == rate ? gold->panel.raters.indexOf(take.rater) : -1;
        if (row >= 0 && !rater.excluded && values == RaterValues::Cleaned) {
            frames.resize(std::max(frames.size(), cut->clips.back().firstFrame + cut->clips.back().columns.count),
                          missingPoint);
            for (const Panel::Clip& clip : cut->clips) {
                for (std::size_t d = 0; d < gold->panel.dimensions(); ++d) {
                    for (std::size_t offset = 0; offset < clip.columns.count; ++offset) {
                        const double value = frames[clip.firstFrame + offset][d] =
                            gold->panel.values[d][row][clip.columns.first + offset];
                        ratings->reach = std::abs(value) > ratings->reach ? std::abs(value) : ratings->reach;
                    }
                }
            }
        }
        for (std::size_t frame = 0; frame < frames.size(); ++frame) {
            rater.trace.append({rate.startOf(frame), rate.startOf(frame + 1)}, frames[frame]);
        }
    }
    if (cut != nullptr) {
        addGold(*ratings, *gold, *cut);
    }
    return ratings;
}

} // namespace droll
