#include "core/networks/sequences.h"

#include <algorithm>
#include <numbers>

namespace droll {
namespace {

/// make(sequence, place in it) for each step.
template <typename Make>
auto forEachStep(std::span<const Stretch> sequences, const Make& make) {
    std::vector<decltype(make(sequences[0], 0))> values;
    values.reserve(sequences.size() * sequences[0].count);
    for (const Stretch& sequence : sequences) {
        for (std::size_t place = 0; place < sequence.count; ++place) {
            values.push_back(make(sequence, place));
        }
    }
    return values;
}

template <typename Make>
Tensor numberSteps(std::span<const Stretch> sequences, const Make& make) {
    return at::tensor(forEachStep(sequences, [&](const Stretch& sequence, std::size_t place) {
        return static_cast<std::int64_t>(make(sequence, place));
    }));
}

Tensor stepRows(std::span<const Stretch> sequences) {
    return numberSteps(sequences, [](const Stretch& sequence, std::size_t place) { return sequence.first + place; });
}

} // namespace

std::int64_t longestOf(std::span<const Stretch> sequences) {
    return static_cast<std::int64_t>(std::ranges::max(sequences, {}, &Stretch::count).count);
}

std::vector<Stretch> endToEnd(std::span<const Stretch> sequences) {
    std::vector<Stretch> packed;
    packed.reserve(sequences.size());
    for (const Stretch& sequence : sequences) {
        packed.push_back({packed.empty() ? 0 : packed.back().end(), sequence.count});
    }
    return packed;
}

std::vector<Stretch> lastRows(std::span<const Stretch> sequences) {
    std::vector<Stretch> rows;
    rows.reserve(sequences.size());
    for (const Stretch& sequence : sequences) {
        rows.push_back({sequence.end() - 1, 1});
    }
    return rows;
}

std::vector<Stretch> wholeSequences(std::span<const Stretch> sequences) {
    return forEachStep(sequences, [](const Stretch& sequence, std::size_t) { return sequence; });
}

std::vector<Stretch> bandsOf(std::span<const Stretch> sequences, std::size_t reach) {
    return forEachStep(sequences, [reach](const Stretch& sequence, std::size_t place) {
        const std::size_t from = place - std::min(place, reach);
        return Stretch{sequence.first + from, std::min(place + reach + 1, sequence.count) - from};
    });
}

Tensor paddedRows(std::span<const Stretch> sequences) {
    const std::int64_t longest = longestOf(sequences);
    Tensor rows = at::empty({static_cast<std::int64_t>(sequences.size()), longest}, at::kLong);
    std::int64_t* row = rows.data_ptr<std::int64_t>();
    for (const Stretch& sequence : sequences) {
        for (std::int64_t place = 0; place < longest; ++place) {
            *row++ = std::min(static_cast<std::int64_t>(sequence.first) + place,
                              static_cast<std::int64_t>(sequence.end()) - 1);
        }
    }
    return rows;
}

Tensor placesOf(std::span<const Stretch> sequences) {
    return numberSteps(sequences, [](const Stretch&, std::size_t place) { return place; });
}

Tensor stepsOf(const Tensor& rows, std::span<const Stretch> sequences) {
    const std::vector<Stretch> packed = endToEnd(sequences);
    if (std::ranges::equal(packed, sequences) && packed.back().end() == static_cast<std::size_t>(rows.size(0))) {
        return rows;
    }
    return rows.index_select(0, stepRows(sequences).to(rows.device()));
}

Tensor repeatedOver(const Tensor& values, std::span<const Stretch> sequences) {
    const Tensor owners =
        numberSteps(sequences, [&](const Stretch& sequence, std::size_t) { return &sequence - sequences.data(); });
    return values.index_select(0, owners.to(values.device()));
}

Tensor meansOf(const Tensor& rows, std::span<const Stretch> sequences) {
    constexpr int mean = 1;
    const Tensor starts = placesOf(sequences).eq(0).nonzero().flatten();
    return std::get<0>(
        at::embedding_bag(rows, stepRows(sequences).to(rows.device()), starts.to(rows.device()), false, mean));
}

Tensor maximaOf(const Tensor& rows, std::span<const Stretch> sequences) {
    const Tensor padded = paddedRows(sequences).to(rows.device());
    // As an image with its channels last, for which LibTorch pools many times faster than it takes `max`.
    const Tensor image = rows.index_select(0, padded.flatten()).view({1, padded.size(0), padded.size(1), -1});
    return at::max_pool2d(image.permute({0, 3, 1, 2}), {1, padded.size(1)}).permute({0, 2, 3, 1}).flatten(0, 2);
}

Tensor sinusoidalPositions(std::span<const Stretch> sequences, std::int64_t width) {
    // In float32 the angle of a long clip's last frame would be off in its third decimal.
    const Tensor columns = at::arange(width, at::kDouble);
    const Tensor odd = columns.fmod(2);
    const Tensor rates = at::pow(10000.0, (odd - columns) / width);
    const Tensor angles = at::addr(odd * (std::numbers::pi / 2), at::arange(longestOf(sequences), at::kDouble), rates);
    return angles.sin().to(at::kFloat).index_select(0, placesOf(sequences));
}

} // namespace droll
