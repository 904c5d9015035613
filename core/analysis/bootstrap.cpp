#include "core/analysis/bootstrap.h"

#include "core/model/text.h"

#include <algorithm>
#include <numeric>
#include <random>

namespace droll {
namespace {

constexpr std::size_t fewestVideos = 8;
constexpr std::size_t wantedBlocks = 20;
constexpr double shortestBlockSeconds = 10;
constexpr double normalQuantile = 1.959964;

/// Student's t at 97.5 %, by Fisher's expansion (Abramowitz and Stegun 26.7.5): within 1 % from 2 degrees of freedom.
double studentQuantile(double freedom) {
    const double x = 1 / freedom;
    return normalQuantile + x * (2.372272 + x * (2.822499 + x * (2.555850 + x * 1.589534)));
}

double quantileOfSorted(const Series& sorted, double share) {
    const double position = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(position);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)], position - std::floor(position));
}

/// Joins short clips and divides long ones. No block spans two videos.
void appendBlocks(std::vector<Columns>& blocks, const Panel::Video& video, std::size_t length) {
    const std::size_t before = blocks.size();
    const auto lastIsShort = [&] { return blocks.size() > before && 4 * blocks.back().count < 3 * length; };
    for (const Panel::Clip& clip : video.clips) {
        const std::size_t parts = std::max<std::size_t>(1, clip.columns.count / length);
        for (std::size_t part = 0; part < parts; ++part) {
            const std::size_t first = clip.columns.count * part / parts;
            const std::size_t count = clip.columns.count * (part + 1) / parts - first;
            if (lastIsShort()) {
                blocks.back().count += count;
            } else {
                blocks.push_back({clip.columns.first + first, count});
            }
        }
    }
    if (blocks.size() > before + 1 && lastIsShort()) {
        blocks[blocks.size() - 2].count += blocks.back().count;
        blocks.pop_back();
    }
}

/// Whether the ratings still correlate by over 1/e at this lag, pooled over takes and dimensions.
bool persistsFor(const Panel& panel, const std::vector<const Panel::Video*>& videos, std::size_t lag) {
    double steps = 0;
    double spread = 0;
    for (const Panel::Video* video : videos) {
        for (std::size_t d = 0; d < panel.dimensions(); ++d) {
            for (const Signal& take : panel.ratings(d, video->columns)) {
                const double mean = meanOfRated(take);
                for (std::size_t frame = lag; frame < take.size(); ++frame) {
                    const double now = take[frame] - mean;
                    const double before = take[frame - lag] - mean;
                    if (!std::isunordered(now, before)) {
                        steps += (now - before) * (now - before);
                        spread += now * now + before * before;
                    }
                }
            }
        }
    }
    return spread > smallestVariance && 1 - steps / spread > std::exp(-1.0);
}

/// Blocks are nearly independent only if they are several times as long as a rating lasts.
std::size_t blockLength(const Panel& panel, const std::vector<const Panel::Video*>& videos, std::size_t atLeast) {
    constexpr std::size_t timesTheMemory = 5;
    std::size_t length = std::max(atLeast, timesTheMemory);
    while (persistsFor(panel, videos, length / timesTheMemory)) {
        length += length / 4;
    }
    return length;
}

} // namespace

Interval Interval::within(double lowest, double highest) const {
    return defined() ? Interval{std::clamp(low, lowest, highest), std::clamp(high, lowest, highest)} : Interval{};
}

QString Interval::text() const {
    return defined() ? Tr::tr("%1 to %2").arg(coefficientText(low), coefficientText(high)) : coefficientText(missing);
}

std::size_t BootstrapUnits::indexOf(std::size_t column) const {
    return std::ranges::upper_bound(columns, column, {}, &Columns::end) - columns.begin();
}

BootstrapUnits bootstrapUnits(const Panel& panel, Columns columns, FrameRate rate) {
    std::vector<const Panel::Video*> videos;
    for (const Panel::Video& video : panel.videos) {
        if (video.columns.first >= columns.first && video.columns.end() <= columns.end()) {
            videos.push_back(&video);
        }
    }
    std::ranges::sort(videos, {}, [](const Panel::Video* video) { return video->columns.first; });
    BootstrapUnits units;
    if (videos.size() >= fewestVideos) {
        std::ranges::transform(videos, std::back_inserter(units.columns), &Panel::Video::columns);
        return units;
    }
    units.kind = BootstrapUnits::Kind::Blocks;
    const std::size_t length =
        blockLength(panel, videos, std::max(columns.count / wantedBlocks, rate.framesIn(shortestBlockSeconds)));
    for (const Panel::Video* video : videos) {
        appendBlocks(units.columns, *video, length);
    }
    return units;
}

std::vector<Columns> shortestBlocks(const Panel& panel, const Panel::Video& video, FrameRate rate) {
    std::vector<Columns> blocks;
    appendBlocks(blocks, video, blockLength(panel, {&video}, rate.framesIn(shortestBlockSeconds)));
    return blocks;
}

Bootstrap::Bootstrap(const Series& sizes, std::size_t draws, std::uint64_t seed) : units_(sizes.size()), draws_(draws) {
    // Kish's effective number of units.
    const double total = std::accumulate(sizes.begin(), sizes.end(), 0.0);
    const double squares = std::inner_product(sizes.begin(), sizes.end(), sizes.begin(), 0.0);
    const double effective = squares > 0 ? total * total / squares : 0;
    if (units_ < fewestUnits || effective < fewestUnits - 1) {
        draws_ = 0;
        return;
    }
    // Plain percentiles are too narrow with few units, in the way that z is narrower than t and the divisor n gives
    // less than n − 1 (Hesterberg 2015). Both are put back.
    widening_ = studentQuantile(effective - 1) / normalQuantile * std::sqrt(effective / (effective - 1));

    // The standard fixes this engine's output, but not that of its distributions.
    std::mt19937_64 engine(seed);
    counts_.resize(draws_ * units_);
    for (std::size_t index = 0; index < counts_.size(); ++index) {
        ++counts_[index - index % units_ + engine() % units_];
    }
}

Interval Bootstrap::interval(double estimate, Series replicates) const {
    std::erase_if(replicates, [](double value) { return isMissing(value); });
    if (isMissing(estimate) || replicates.empty() || 10 * replicates.size() < 9 * draws_) {
        return {};
    }
    std::ranges::sort(replicates);
    // Data that lack the rare, telling moments give both a low value and a short upper arm, so the skew of the draws
    // misleads. In simulation the longer arm on both sides covers 92 to 97 %, and the two arms as they are 87 to 95 %.
    const double arm = widening_ * std::max(estimate - quantileOfSorted(replicates, 0.025),
                                            quantileOfSorted(replicates, 0.975) - estimate);
    return {estimate - arm, estimate + arm};
}

Interval Bootstrap::interval(const std::function<double(Counts)>& statistic) const {
    Series replicates(draws_);
    for (std::size_t index = 0; index < draws_; ++index) {
        replicates[index] = statistic(draw(index));
    }
    return interval(statistic(std::vector<std::uint32_t>(units_, 1)), std::move(replicates));
}

} // namespace droll
