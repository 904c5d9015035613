#include "core/acoustics/blocks.h"

#include <QThread>

#include <algorithm>

namespace droll::acoustics {
namespace {

SoundBlock readSoundBlock(SpeechAudio& audio, TimeRange range) {
    constexpr Time margin = std::chrono::milliseconds(500);
    constexpr auto hop = static_cast<std::int64_t>(hopSamples);
    const std::int64_t start = std::max<std::int64_t>(0, SpeechAudio::sampleAt(range.start - margin)) / hop * hop;
    const std::span<const float> samples = audio.read(start, SpeechAudio::sampleAt(range.end + margin));
    return {start, {samples.begin(), samples.end()}};
}

} // namespace

void measureBlocks(SpeechAudio& audio, std::size_t count, const std::function<TimeRange(std::size_t)>& rangeOf,
                   const std::function<DeliverBlock(std::size_t, const SoundBlock&)>& measure, const Job& job,
                   const QString& step) {
    const auto cores = static_cast<std::size_t>(QThread::idealThreadCount());
    for (std::size_t first = 0; first < count; first += cores) {
        job.progress(step, static_cast<double>(first) / static_cast<double>(count));
        std::vector<SoundBlock> blocks(std::min(cores, count - first));
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            blocks[index] = readSoundBlock(audio, rangeOf(first + index));
        }
        std::vector<DeliverBlock> results(blocks.size());
        parallelFor(blocks.size(), [&](std::size_t index) { results[index] = measure(first + index, blocks[index]); });
        for (const DeliverBlock& deliver : results) {
            deliver();
        }
    }
    job.progress(step, 1);
}

} // namespace droll::acoustics
