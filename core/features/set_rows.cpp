#include "core/features/set_rows.h"

#include "core/acoustics/acoustic_features.h"
#include "core/encoders/spectrum_image.h"
#include "core/faces/expression.h"
#include "core/faces/face_geometry.h"
#include "core/faces/frame_pictures.h"
#include "core/features/checkpoints.h"
#include "core/linguistics/linguistic_features.h"
#include "core/model/work_meter.h"

#include <deque>

namespace droll {
namespace {

/// A model gets this many frames at once, which bounds the memory and what an interruption loses.
constexpr std::size_t framesPerBatch = 60;

/// Writes a video's rows stretch by stretch, and computes only those that no earlier run has.
class ResumingWriter {
public:
    explicit ResumingWriter(const SetRows& rows)
        : checkpoints_(*rows.store, rows.source, "set " + rows.set->kind.name, rows.set->kind.extraction),
          writer_(*rows.store, rows.set->kind, rows.source) {}

    void append(Stretch frames, const std::function<FeatureMatrix()>& compute) {
        if (const std::optional<std::vector<float>> kept = checkpoints_.find<float>(frames)) {
            writer_.append(*kept);
            return;
        }
        const FeatureMatrix computed = compute();
        writer_.append(computed.values());
        checkpoints_.keep(frames, computed.values());
    }

    void commit() {
        writer_.commit();
        checkpoints_.clear();
    }

private:
    Checkpoints checkpoints_;
    FeatureWriter writer_;
};

Job jobOfStretch(const Job& job, Stretch stretch, std::size_t frames) {
    const auto all = static_cast<double>(frames);
    return partOfJob(job, static_cast<double>(stretch.first) / all, static_cast<double>(stretch.end()) / all);
}

FeatureMatrix encodeSound(const SetRows& rows, SpeechAudio& audio, Stretch frames, const Job& job) {
    const FrameRate rate = rows.source.rate;
    const auto samplesAround = [&](std::size_t frame) {
        const TimeRange time = windowAround(frame, rate, fromSeconds(rows.set->recipe.window));
        return std::pair(std::clamp<std::int64_t>(SpeechAudio::sampleAt(time.start), 0, audio.size()),
                         std::clamp<std::int64_t>(SpeechAudio::sampleAt(time.end), 0, audio.size()));
    };
    const std::int64_t origin = samplesAround(frames.first).first;
    const std::span<const float> samples = audio.read(origin, samplesAround(frames.end() - 1).second);
    std::vector<SampleWindow> windows;
    for (std::size_t frame = frames.first; frame < frames.end(); ++frame) {
        const auto [first, end] = samplesAround(frame);
        const SampleWindow window{static_cast<std::size_t>(first - origin), static_cast<std::size_t>(end - first)};
        const bool heard =
            frame < audio.frameCount(rate) && !isDigitalSilence(samples.subspan(window.first, window.count));
        windows.push_back({window.first, heard ? window.count : 0});
    }
    if (rows.set->audio) {
        return rows.set->audio->encode(samples, windows, job);
    }
    std::vector<QImage> spectra(windows.size());
    parallelFor(windows.size(), [&](std::size_t index) {
        spectra[index] = spectrumImage(samples.subspan(windows[index].first, windows[index].count));
    });
    return rows.set->image->encode(spectra, job, ImageFraming::Whole);
}

/// What the image models see of some frames. Null where there is nothing to see.
struct FrameImages {
    std::vector<QImage> faces;
    std::vector<QImage> pictures;
};

FrameImages imagesOf(std::span<const SetRows> sets, FramePictures& video, QSize size, const SubjectOnScreen& subject,
                     Stretch frames) {
    // Still three times what the models take, and a batch of them fits in memory whatever was filmed.
    constexpr int longestSide = 960;
    const QSize reduced = size.boundedTo(size.scaled(longestSide, longestSide, Qt::KeepAspectRatio)).expandedTo({1, 1});
    const auto faceSets = std::ranges::count_if(sets, [](const SetRows& rows) { return rows.set->recipe.seesFace(); });
    FrameImages images{std::vector<QImage>(frames.count), std::vector<QImage>(frames.count)};
    for (std::size_t index = 0; index < frames.count; ++index) {
        const std::size_t frame = frames.first + index;
        if (const SeenFace* face = faceSets > 0 && frame < subject.faces.size() ? subject.faces[frame] : nullptr) {
            images.faces[index] = faceCrop(video.at(frame), face->landmarks, subject.pictureSize);
        }
        if (faceSets < std::ssize(sets)) {
            images.pictures[index] = video.at(frame, reduced);
        }
    }
    return images;
}

TextPooling textPoolingOf(FeaturePooling pooling) {
    return std::array{TextPooling::First, TextPooling::FirstOfLastFour, TextPooling::Mean}.at(
        static_cast<std::size_t>(pooling));
}

FeatureMatrix sentenceVectors(const OpenSet& set, const QStringList& texts, const Job& job) {
    if (set.recipe.input == FeatureInput::Text) {
        return set.text->encode(texts, textPoolingOf(set.recipe.pooling), 0, job);
    }
    const auto wordVectors = [&](const QStringList& words) { return set.text->wordVectors(words); };
    return linguisticFeaturesOf(texts, set.lexicon, wordVectors, job).values;
}

} // namespace

void storeAcousticRows(const SetRows& rows, SpeechAudio& audio, const Job& job) {
    FeatureWriter writer(*rows.store, rows.set->kind, rows.source);
    const auto append = [&](std::size_t frame, std::span<const float> row) {
        if (frame < rows.frames) {
            writer.append(row);
        }
    };
    extractAcoustic(audio, rows.source.rate, append, job);
    writer.appendMissing(rows.frames - std::min(rows.frames, audio.frameCount(rows.source.rate)));
    writer.commit();
}

void storeSoundWindowRows(const SetRows& rows, SpeechAudio& audio, const Job& job) {
    ResumingWriter writer(rows);
    for (const Stretch& frames : stretchesOf(rows.frames, rows.source.rate, framesPerBatch)) {
        writer.append(frames, [&] { return encodeSound(rows, audio, frames, jobOfStretch(job, frames, rows.frames)); });
    }
    writer.commit();
}

void storeExpressionRows(const SetRows& rows, const SubjectOnScreen& subject) {
    FeatureWriter writer(*rows.store, rows.set->kind, rows.source);
    for (const SeenFace* face : subject.faces) {
        if (face == nullptr) {
            writer.appendMissing(1);
        } else {
            writer.append(ExpressionMeasures::of(face->landmarks).row());
        }
    }
    writer.commit();
}

void storeImageRows(std::span<const SetRows> sets, const StudyMedia& media, const SubjectOnScreen& subject,
                    const Job& job) {
    std::deque<ResumingWriter> writers(sets.begin(), sets.end());
    FramePictures video(media.path(), media.source.rate, {job.stop});
    for (const Stretch& frames : stretchesOf(media.frames, media.source.rate, framesPerBatch)) {
        std::optional<FrameImages> images;
        for (std::size_t index = 0; index < sets.size(); ++index) {
            writers[index].append(frames, [&] {
                if (!images) {
                    images = imagesOf(sets, video, media.info.displaySize, subject, frames);
                }
                const OpenSet& set = *sets[index].set;
                return set.image->encode(
                    set.recipe.seesFace() ? images->faces : images->pictures,
                    jobOfStretch(jobOfStretch(job, frames, media.frames), {index, 1}, sets.size()));
            });
        }
    }
    std::ranges::for_each(writers, &ResumingWriter::commit);
}

void storeSentenceRows(const SetRows& rows, const Transcript& transcript, const Job& job) {
    // The model is faster the more sentences it gets, and these are some hundreds at most.
    constexpr std::size_t framesAtOnce = 1200;
    const FrameRate rate = rows.source.rate;
    const std::size_t width = rows.set->kind.width;
    ResumingWriter writer(rows);
    const auto encode = [&](Stretch frames) {
        QStringList texts;
        std::vector<Stretch> covered;
        for (const Sentence& sentence : transcript.sentences) {
            const std::size_t first = std::max(rate.frameAt(sentence.time.start), frames.first);
            const std::size_t end = std::min(framesBefore(sentence.time.end, rate), frames.end());
            if (first < end) {
                texts.append(sentence.text());
                covered.push_back({first - frames.first, end - first});
            }
        }
        const FeatureMatrix vectors = sentenceVectors(*rows.set, texts, jobOfStretch(job, frames, rows.frames));
        std::vector<float> sums(frames.count * width);
        std::vector<float> counts(sums.size());
        for (std::size_t sentence = 0; sentence < covered.size(); ++sentence) {
            for (std::size_t frame = covered[sentence].first; frame < covered[sentence].end(); ++frame) {
                for (std::size_t place = frame * width; const float value : vectors.row(sentence)) {
                    sums[place] += isMissing(value) ? 0 : value;
                    counts[place++] += isMissing(value) ? 0 : 1;
                }
            }
        }
        for (std::size_t index = 0; index < sums.size(); ++index) {
            sums[index] = counts[index] > 0 ? sums[index] / counts[index] : static_cast<float>(missing);
        }
        return FeatureMatrix(std::move(sums), width);
    };
    for (std::size_t first = 0; first < rows.frames; first += framesAtOnce) {
        const Stretch frames{first, std::min(framesAtOnce, rows.frames - first)};
        writer.append(frames, [&] { return encode(frames); });
    }
    writer.commit();
}

} // namespace droll
