#include "core/speech/listening.h"

#include "core/acoustics/voice_activity.h"

#include <QThread>

#include <algorithm>
#include <limits>

using namespace std::chrono_literals;

namespace droll::speech {
namespace {

constexpr Time longestChunk = 20s;
constexpr Time chunkOverlap = 4s;

/// The steps first..end−1.
struct Chunk {
    std::int64_t first = 0;
    std::int64_t end = 0;
};

std::vector<Chunk> planChunks(SpeechAudio& audio, const SpeechModel& model, const Job& job) {
    constexpr Time shortestSkipped = 3s;
    constexpr Time padding = 600ms;
    const std::int64_t overlap = model.stepsIn(chunkOverlap);
    const std::int64_t longestAdvance = model.stepsIn(longestChunk) - overlap;
    std::vector<Chunk> chunks;
    for (const TimeRange& stretch : findAudibleStretches(audio, Job{job.stop}, shortestSkipped)) {
        const std::int64_t first = model.stepsIn(std::max(Time::zero(), stretch.start - padding));
        const std::int64_t advance = model.stepsIn(std::min(audio.duration(), stretch.end + padding)) - first - overlap;
        const std::int64_t count = std::max<std::int64_t>(1, (advance + longestAdvance - 1) / longestAdvance);
        for (std::int64_t index = 0; index < count; ++index) {
            chunks.push_back({first + advance * index / count, first + advance * (index + 1) / count + overlap});
        }
    }
    return chunks;
}

struct HeardChunk {
    std::int64_t first = 0;
    FeatureMatrix rows;

    [[nodiscard]] std::int64_t end() const { return first + static_cast<std::int64_t>(rows.rows()); }
    [[nodiscard]] std::span<const float> at(std::int64_t step) const {
        return rows.row(static_cast<std::size_t>(step - first));
    }
};

/// Where to change from one chunk to the next. Two chunks may hear a letter a step or two apart, so a seam next to
/// one would double or drop it. It goes where both are surest of hearing none, away from their ends.
std::int64_t seamBetween(const HeardChunk& early, const HeardChunk& late, std::size_t blank) {
    constexpr std::int64_t reach = 8;
    const std::int64_t margin = (early.end() - late.first) / 4;
    if (margin < reach) {
        return early.end();
    }
    std::int64_t seam = late.first + margin;
    float mostQuiet = -std::numeric_limits<float>::infinity();
    for (std::int64_t step = seam; step < early.end() - margin; ++step) {
        float quiet = 0;
        float weight = 1;
        for (std::int64_t distance = 0; distance < reach; ++distance) {
            for (const std::int64_t near : {step - 1 - distance, step + distance}) {
                quiet += weight * (early.at(near)[blank] + late.at(near)[blank]);
            }
            weight /= 4;
        }
        if (quiet > mostQuiet) {
            mostQuiet = quiet;
            seam = step;
        }
    }
    return seam;
}

std::vector<FeatureMatrix> hearChunks(SpeechAudio& audio, const SpeechModel& model, std::span<const Chunk> chunks,
                                      const Job& job) {
    std::vector<float> samples;
    std::vector<SampleWindow> windows;
    windows.reserve(chunks.size());
    for (const Chunk& chunk : chunks) {
        const std::span<const float> own = audio.read(chunk.first * model.step, chunk.end * model.step);
        windows.push_back({samples.size(), own.size()});
        samples.insert(samples.end(), own.begin(), own.end());
    }
    return model.logProbabilities(samples, windows, Job{job.stop});
}

} // namespace

void listen(SpeechAudio& audio, const SpeechModel& model, const OnStep& onStep, const Job& job,
            const QString& activity) {
    job.progress(activity, 0);
    const std::vector<Chunk> chunks = planChunks(audio, model, job);
    const auto cores = static_cast<std::size_t>(QThread::idealThreadCount());
    HeardChunk held;
    std::int64_t next = 0;
    const auto passOn = [&](std::int64_t end) {
        for (next = std::max(next, held.first); next < end; ++next) {
            onStep(next, held.at(next));
        }
    };
    for (std::size_t done = 0; done < chunks.size();) {
        const auto batch = std::span(chunks).subspan(done, std::min(cores, chunks.size() - done));
        for (FeatureMatrix& rows : hearChunks(audio, model, batch, job)) {
            HeardChunk heard{chunks[done++].first, std::move(rows)};
            passOn(seamBetween(held, heard, model.alphabet.blank));
            held = std::move(heard);
        }
        job.progress(activity, static_cast<double>(done) / static_cast<double>(chunks.size()));
    }
    passOn(held.end());
}

} // namespace droll::speech
