#include "core/formats/stamps.h"

#include <algorithm>

namespace droll {
namespace {

constexpr Time longestHold = std::chrono::seconds(1);

bool withinOnePercent(Time length, Time step) {
    return std::chrono::abs(length - step) * 100 <= step;
}

} // namespace

void putInOrder(StampedRows& rows) {
    const auto stamp = [](const StampedRow& row) { return row.range.start; };
    if (std::ranges::adjacent_find(rows, std::greater_equal(), stamp) == rows.end()) {
        return;
    }
    std::ranges::stable_sort(rows, {}, stamp);
    const auto sameStamp = [&](const StampedRow& a, const StampedRow& b) { return stamp(a) == stamp(b); };
    rows.erase(rows.begin(), std::unique(rows.rbegin(), rows.rend(), sameStamp).base());
}

Spacing spacingOf(const StampedRows& rows) {
    if (rows.size() < 2) {
        return {};
    }
    std::vector<Time> steps(rows.size() - 1);
    Time least = Time::max();
    Time most{};
    for (std::size_t i = 0; i < steps.size(); ++i) {
        steps[i] = rows[i + 1].range.start - rows[i].range.start;
        least = std::min(least, steps[i]);
        most = std::max(most, steps[i]);
    }
    // The lower of two middles is a step that occurs, and a gap in few rows does not stretch it.
    const auto middle = steps.begin() + static_cast<std::ptrdiff_t>((steps.size() - 1) / 2);
    if (least != most) {
        std::ranges::nth_element(steps, middle);
    }
    return {*middle, withinOnePercent(least, *middle) && withinOnePercent(most, *middle)};
}

Stamps stampsShownBy(const StampedRows& rows, Spacing spacing) {
    if (!spacing.even) {
        return rows.size() > 1 ? Stamps::Samples : Stamps::Auto;
    }
    const Time first = rows.front().range.start;
    if (first * 100 <= spacing.step) {
        return Stamps::Start;
    }
    return withinOnePercent(first, spacing.step) ? Stamps::End : Stamps::Auto;
}

void spreadStamps(StampedRows& rows, Stamps stamps, Time step) {
    step = step > Time::zero() ? step : longestHold;
    // A bin reaches its neighbour unless a row is absent between them.
    const auto binLength = [&](Time gap) { return 2 * gap < 3 * step ? gap : step; };
    Time previous{};
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Time stamp = rows[i].range.start;
        const Time toNext = i + 1 < rows.size() ? rows[i + 1].range.start - stamp : step;
        if (stamps == Stamps::End) {
            rows[i].range = {stamp - binLength(stamp - std::exchange(previous, stamp)), stamp};
        } else {
            rows[i].range.end = stamp + (stamps == Stamps::Start ? binLength(toNext) : std::min(toNext, longestHold));
        }
    }
}

} // namespace droll
