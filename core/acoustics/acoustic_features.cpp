#include "core/acoustics/acoustic_features.h"

#include "core/acoustics/blocks.h"
#include "core/acoustics/parameters.h"
#include "core/model/text.h"

#include <algorithm>

namespace droll {
namespace {

/// The rows of the frames first..end−1, one after the other.
std::vector<float> acousticRows(const acoustics::SoundBlock& block, FrameRate frames, std::size_t first,
                                std::size_t end) {
    const acoustics::Contours contours = acoustics::measureContours(block.samples);
    const auto placeOf = [&](Time time) {
        return static_cast<std::size_t>(
            std::clamp<std::int64_t>(SpeechAudio::sampleAt(time) - block.start, 0, std::ssize(block.samples)));
    };
    std::vector<float> rows;
    rows.reserve((end - first) * acousticWidth);
    for (std::size_t frame = first; frame < end; ++frame) {
        const TimeRange window = windowAround(frame, frames, acousticWindow);
        const std::size_t start = placeOf(window.start);
        const std::size_t length = placeOf(window.end) - start;
        const bool missing = isDigitalSilence(std::span(block.samples).subspan(start, length));
        const std::size_t nearestHop = (start + acoustics::hopSamples / 2) / acoustics::hopSamples;
        acoustics::appendParameters(contours, nearestHop, missing ? 0 : length, rows);
    }
    return rows;
}

} // namespace

QStringList acousticColumns() {
    return acoustics::parameterNames();
}

void extractAcoustic(SpeechAudio& audio, FrameRate frames, const OnAcousticRow& onRow, const Job& job) {
    const std::size_t count = audio.frameCount(frames);
    const std::size_t perBlock = frames.framesIn(toSeconds(acoustics::blockLength));
    const auto endOf = [&](std::size_t block) { return std::min(count, (block + 1) * perBlock); };
    const auto rangeOf = [&](std::size_t block) {
        return TimeRange{windowAround(block * perBlock, frames, acousticWindow).start,
                         windowAround(endOf(block) - 1, frames, acousticWindow).end};
    };
    const auto measure = [&](std::size_t block, const acoustics::SoundBlock& sound) {
        const std::size_t first = block * perBlock;
        return [&onRow, first, rows = acousticRows(sound, frames, first, endOf(block))] {
            for (std::size_t row = 0; row < rows.size() / acousticWidth; ++row) {
                onRow(first + row, std::span(rows).subspan(row * acousticWidth, acousticWidth));
            }
        };
    };
    acoustics::measureBlocks(audio, (count + perBlock - 1) / perBlock, rangeOf, measure, job,
                             Tr::tr("Measuring the voice"));
}

} // namespace droll
