#include "core/compute/activate_values.h"
#include "core/compute/layer_steps.h"

#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/compute/layer_steps_kernels.cpp"
#include <hwy/foreach_target.h>
// It must follow foreach_target.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace droll::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::ScalableTag<float>;
constexpr std::size_t floatLanes = hn::MaxLanes(Floats());
constexpr std::size_t queriesAtOnce = 6;
constexpr std::size_t panelWidth = 2 * floatLanes;

constexpr std::size_t wholePanels(std::size_t count) {
    return (count + panelWidth - 1) / panelWidth * panelWidth;
}

/// queriesAtOnce rows times a matrix that is stored as [panels][depth][panelWidth].
HWY_NOINLINE void multiplyPanels(const float* left, std::size_t leftStep, const float* panels, std::size_t depth,
                                 std::size_t columns, float* result) {
    const Floats floats;
    for (std::size_t column = 0; column < columns; column += panelWidth) {
        hn::Vec<Floats> first[queriesAtOnce];
        hn::Vec<Floats> second[queriesAtOnce];
#pragma GCC unroll 6
        for (std::size_t row = 0; row < queriesAtOnce; ++row) {
            first[row] = second[row] = hn::Zero(floats);
        }
        for (std::size_t index = 0; index < depth; ++index, panels += panelWidth) {
            const auto firstRight = hn::LoadU(floats, panels);
            const auto secondRight = hn::LoadU(floats, panels + floatLanes);
#pragma GCC unroll 6
            for (std::size_t row = 0; row < queriesAtOnce; ++row) {
                const auto value = hn::Set(floats, left[row * leftStep + index]);
                first[row] = hn::MulAdd(value, firstRight, first[row]);
                second[row] = hn::MulAdd(value, secondRight, second[row]);
            }
        }
#pragma GCC unroll 6
        for (std::size_t row = 0; row < queriesAtOnce; ++row) {
            hn::StoreU(first[row], floats, result + row * columns + column);
            hn::StoreU(second[row], floats, result + row * columns + column + floatLanes);
        }
    }
}

/// Turns `count` scores into unnormalised weights, and gives their sum. There is room for whole panels.
HWY_INLINE float exponentiate(float* scores, std::size_t count) {
    const Floats floats;
    const std::size_t padded = wholePanels(count);
    std::fill(scores + count, scores + padded, -1e30F);
    auto highest = hn::LoadU(floats, scores);
    for (std::size_t index = floatLanes; index < padded; index += floatLanes) {
        highest = hn::Max(highest, hn::LoadU(floats, scores + index));
    }
    const float peak = hn::GetLane(hn::MaxOfLanes(floats, highest));
    float sum = 0;
    // The floor keeps products with the weights clear of denormal numbers, which are slow.
#pragma omp simd reduction(+ : sum)
    for (std::size_t index = 0; index < padded; ++index) {
        const float score = scores[index] - peak;
        scores[index] = quickExp(score < -50.0F ? -50.0F : score);
        sum += scores[index];
    }
    return sum;
}

void attendWithinOn(InRows queries, InRows keys, InRows values, std::size_t heads, OutRows result) {
    const std::size_t size = keys.columns / heads;
    const std::size_t length = keys.rows;
    const std::size_t paddedSize = wholePanels(size);
    const std::size_t paddedLength = wholePanels(length);
    const float scale = 1 / std::sqrt(static_cast<float>(size));
    std::vector<float> memory(paddedLength * size + paddedSize * length +
                              queriesAtOnce * (size + paddedLength + paddedSize));
    float* keyPanels = memory.data();
    float* valuePanels = keyPanels + paddedLength * size;
    float* scores = valuePanels + paddedSize * length;
    float* mixed = scores + queriesAtOnce * paddedLength;
    float* asking = mixed + queriesAtOnce * paddedSize;
    for (std::size_t start = 0; start < keys.columns; start += size) {
        for (std::size_t row = 0; row < length; ++row) {
            float* key = keyPanels + row / panelWidth * panelWidth * size + row % panelWidth;
            for (std::size_t index = 0; index < size; ++index) {
                key[index * panelWidth] = keys.row(row)[start + index];
            }
            for (std::size_t index = 0; index < size; index += panelWidth) {
                const float* from = values.row(row) + start + index;
                float* to = valuePanels + index * length + row * panelWidth;
                if (index + panelWidth <= size) {
                    hwy::CopyBytes<panelWidth * sizeof(float)>(from, to);
                } else {
                    std::copy_n(from, size - index, to);
                }
            }
        }
        for (std::size_t top = 0; top < queries.rows; top += queriesAtOnce) {
            const std::size_t count = std::min(queriesAtOnce, queries.rows - top);
            for (std::size_t row = 0; row < count; ++row) {
                const float* query = queries.row(top + row) + start;
#pragma omp simd
                for (std::size_t index = 0; index < size; ++index) {
                    asking[row * size + index] = query[index] * scale;
                }
            }
            multiplyPanels(asking, size, keyPanels, size, paddedLength, scores);
            float shares[queriesAtOnce];
            for (std::size_t row = 0; row < count; ++row) {
                shares[row] = 1 / exponentiate(scores + row * paddedLength, length);
            }
            multiplyPanels(scores, paddedLength, valuePanels, length, paddedSize, mixed);
            for (std::size_t row = 0; row < count; ++row) {
                float* target = result.row(top + row) + start;
#pragma omp simd
                for (std::size_t index = 0; index < size; ++index) {
                    target[index] = mixed[row * paddedSize + index] * shares[row];
                }
            }
        }
    }
}

void normaliseRowsOn(InRows input, const float* gains, const float* shifts, float epsilon, Activation activation,
                     OutRows result) {
    const std::size_t count = input.columns;
    for (std::size_t row = 0; row < input.rows; ++row) {
        const float* values = input.row(row);
        float* target = result.row(row);
        float sum = 0;
#pragma omp simd reduction(+ : sum)
        for (std::size_t index = 0; index < count; ++index) {
            sum += values[index];
        }
        const float mean = sum / static_cast<float>(count);
        float squares = 0;
#pragma omp simd reduction(+ : squares)
        for (std::size_t index = 0; index < count; ++index) {
            squares += (values[index] - mean) * (values[index] - mean);
        }
        const float scale = 1 / std::sqrt(squares / static_cast<float>(count) + epsilon);
#pragma omp simd
        for (std::size_t index = 0; index < count; ++index) {
            target[index] = (values[index] - mean) * scale * gains[index] + shifts[index];
        }
        activateValues(target, count, activation);
    }
}

void scaleAndRectifyOn(InRows input, const float* gains, const float* shifts, OutRows result) {
    for (std::size_t row = 0; row < input.rows; ++row) {
        const float* values = input.row(row);
        float* target = result.row(row);
#pragma omp simd
        for (std::size_t index = 0; index < input.columns; ++index) {
            const float value = values[index] * gains[index] + shifts[index];
            target[index] = value < 0 ? 0 : value;
        }
    }
}

void sumTapsOn(InRows taps, std::size_t width, std::size_t kernel, const float* bias, InRows addend,
               Activation activation, OutRows result) {
    const Floats floats;
    const std::size_t channels = result.columns;
    const std::size_t height = result.rows / width;
    std::vector<const float*> terms(kernel * kernel + 1);
    for (std::size_t y = 0; y < height; ++y) {
        for (std::size_t x = 0; x < width; ++x) {
            std::size_t count = 0;
            for (std::size_t down = 0; down < kernel; ++down) {
                for (std::size_t right = 0; right < kernel; ++right) {
                    // Places before the first wrap around to beyond the last.
                    const std::size_t line = y + down - kernel / 2;
                    const std::size_t column = x + right - kernel / 2;
                    if (line < height && column < width) {
                        terms[count++] = taps.row(line * width + column) + (down * kernel + right) * channels;
                    }
                }
            }
            if (addend.data != nullptr) {
                terms[count++] = addend.row(y * width + x);
            }
            float* target = result.row(y * width + x);
            std::size_t channel = 0;
            for (; channel + panelWidth <= channels; channel += panelWidth) {
                auto first = hn::LoadU(floats, bias + channel);
                auto second = hn::LoadU(floats, bias + channel + floatLanes);
                for (std::size_t term = 0; term < count; ++term) {
                    first = hn::Add(first, hn::LoadU(floats, terms[term] + channel));
                    second = hn::Add(second, hn::LoadU(floats, terms[term] + channel + floatLanes));
                }
                hn::StoreU(first, floats, target + channel);
                hn::StoreU(second, floats, target + channel + floatLanes);
            }
            for (; channel < channels; ++channel) {
                target[channel] = bias[channel];
                for (std::size_t term = 0; term < count; ++term) {
                    target[channel] += terms[term][channel];
                }
            }
            activateValues(target, channels, activation);
        }
    }
}

} // namespace droll::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace droll {

HWY_EXPORT(attendWithinOn);
HWY_EXPORT(normaliseRowsOn);
HWY_EXPORT(scaleAndRectifyOn);
HWY_EXPORT(sumTapsOn);

void attendWithin(InRows queries, InRows keys, InRows values, std::size_t heads, OutRows result) {
    HWY_DYNAMIC_DISPATCH(attendWithinOn)(queries, keys, values, heads, result);
}

void normaliseRows(InRows input, const float* gains, const float* shifts, float epsilon, Activation activation,
                   OutRows result) {
    HWY_DYNAMIC_DISPATCH(normaliseRowsOn)(input, gains, shifts, epsilon, activation, result);
}

void scaleAndRectify(InRows input, const float* gains, const float* shifts, OutRows result) {
    HWY_DYNAMIC_DISPATCH(scaleAndRectifyOn)(input, gains, shifts, result);
}

void sumTaps(InRows taps, std::size_t width, std::size_t kernel, const float* bias, InRows addend,
             Activation activation, OutRows result) {
    HWY_DYNAMIC_DISPATCH(sumTapsOn)(taps, width, kernel, bias, addend, activation, result);
}

} // namespace droll
#endif
