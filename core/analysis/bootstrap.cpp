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

Series sizesOf(const BootstrapUnits& units) {
    Series sizes;
    for (const Columns& unit : units.columns) {
        sizes.push_back(static_cast<double>(unit.count));
    }
    return sizes;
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
    BootstrapUnits units{videos.size() >= fewestVideos ? BootstrapUnits::Kind::Videos : BootstrapUnits::Kind::Blocks,
                         {}};
    const std::size_t length = std::max(columns.count / wantedBlocks, rate.framesIn(shortestBlockSeconds));
    for (const Panel::Video* video : videos) {
        if (units.kind == BootstrapUnits::Kind::Videos) {
            units.columns.push_back(video->columns);
        } else {
            appendBlocks(units.columns, *video, length);
        }
    }
    return units;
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

Bootstrap::Bootstrap(const BootstrapUnits& units, std::size_t draws, std::uint64_t seed)
    : Bootstrap(sizesOf(units), draws, seed) {}

Interval Bootstrap::interval(double estimate, Series replicates) const {
    std::erase_if(replicates, [](double value) { return isMissing(value); });
    if (isMissing(estimate) || replicates.empty() || 10 * replicates.size() < 9 * draws_) {
        return {};
    }
    std::ranges::sort(replicates);
    const double below = std::max(0.0, estimate - quantileOfSorted(replicates, 0.025));
    const double above = std::max(0.0, quantileOfSorted(replicates, 0.975) - estimate);
    return {estimate - widening_ * below, estimate + widening_ * above};
}

Interval Bootstrap::interval(const std::function<double(Counts)>& statistic) const {
    Series replicates(draws_);
    for (std::size_t index = 0; index < draws_; ++index) {
        replicates[index] = statistic(draw(index));
    }
    return interval(statistic(std::vector<std::uint32_t>(units_, 1)), std::move(replicates));
}

} // namespace droll
