#include "core/features/extract_features.h"

#include "core/datasets/face_files.h"
#include "core/features/checkpoints.h"
#include "core/features/face_finder.h"
#include "core/features/set_rows.h"
#include "core/linguistics/linguistic_features.h"
#include "core/storage/stored_transcripts.h"

#include <algorithm>
#include <cmath>

namespace droll {
namespace {

/// Roughly the hundredths of a second that one core needs for a second of media. Only their ratios matter.
double costOf(const OpenSet& set) {
    // A Transformer's work grows with the square of its width; 768 is a base model's.
    const double size = std::clamp(std::pow(static_cast<double>(set.kind.width) / 768, 2), 0.1, 2.0);
    switch (set.recipe.input) {
    case FeatureInput::Acoustic:
    case FeatureInput::Linguistic:
        return 1;
    case FeatureInput::Expression:
        return 0.01;
    case FeatureInput::Audio:
        return 25 * size * set.recipe.window;
    case FeatureInput::Text:
        return size;
    default:
        return 40;
    }
}

bool seesImages(const FeatureRecipe& recipe) {
    return recipe.input == FeatureInput::Face || recipe.input == FeatureInput::Picture;
}

/// The sets that are made in one go through a video: several for image models, else one.
struct ExtractionPass {
    std::vector<std::size_t> sets = {};
    std::vector<SetRows> rows = {};
    Job job = {};
};

struct VideoExtraction {
    const Video* video;
    std::optional<StudyMedia> media = {};
    std::vector<ExtractionPass> passes = {};
};

class FeatureExtraction {
public:
    FeatureExtraction(const FeatureStudy& study, const Job& job)
        : study_(study), job_(job), meter_(job), faces_(study.store) {}

    ExtractedFeatures run(const std::vector<FeatureRecipe>& recipes, const std::vector<const Video*>& videos,
                          const QString& device) {
        for (const FeatureRecipe& recipe : recipes) {
            result_.sets.push_back({{recipe.name}});
            sets_.emplace_back();
            attemptModel(sets_.size() - 1,
                         [&] { sets_.back() = std::make_unique<OpenSet>(recipe, study_.store, device, job_); });
            result_.sets.back().kind = sets_.back() ? sets_.back()->kind : result_.sets.back().kind;
            if (recipe.input == FeatureInput::Linguistic && recipe.lexicon.isEmpty()) {
                warn(noEmotionLexicon());
            }
        }
        std::vector<VideoExtraction> work;
        work.reserve(videos.size());
        for (const Video* video : videos) {
            work.push_back(plan(*video));
        }
        faces_.run();
        for (const VideoExtraction& video : work) {
            extract(video);
        }
        removeAbandonedCheckpoints(study_.store);
        return std::move(result_);
    }

private:
    void warn(const Problem& problem) {
        if (std::ranges::find(result_.warnings, problem) == result_.warnings.end()) {
            result_.warnings.push_back(problem);
        }
    }

    void fail(std::size_t set, const Problem& problem) {
        warn(problem);
        result_.sets[set].problem = result_.sets[set].problem.value_or(problem);
    }

    void attemptModel(std::size_t set, const std::function<void()>& work) {
        try {
            work();
        } catch (const Error& error) {
            warn(error.problem());
            result_.sets[set].problem = error.problem();
            result_.sets[set].modelFailed = true;
            sets_[set].reset();
        }
    }

    VideoExtraction plan(const Video& video) {
        VideoExtraction work{&video};
        ExtractionPass images;
        for (std::size_t set = 0; set < sets_.size(); ++set) {
            job_.checkCancelled();
            std::optional<SetRows> rows;
            bool current = false;
            const std::optional<Problem> problem = attemptOn(video, [&] {
                if (sets_[set]) {
                    rows = {&study_.store, sets_[set].get(),
                            extractionSourceOf(study_.file, study_.study, video, sets_[set]->recipe)};
                    current = study_.store.isCurrent(rows->set->kind, rows->source);
                    rows->frames = current ? 0 : prepare(work, set);
                }
            });
            if (problem) {
                fail(set, *problem);
            }
            if (problem || !sets_[set]) {
                result_.sets[set].failed.append(video.name);
            } else if (current) {
                result_.sets[set].cached.append(video.name);
                warnIfEmpty(*rows);
            } else {
                ExtractionPass& pass = seesImages(rows->set->recipe) ? images : work.passes.emplace_back();
                pass.sets.push_back(set);
                pass.rows.push_back(*rows);
            }
        }
        if (!images.sets.empty()) {
            work.passes.push_back(images);
        }
        for (ExtractionPass& pass : work.passes) {
            QStringList names;
            double weight = 0;
            for (const SetRows& rows : pass.rows) {
                names.append(rows.set->recipe.name);
                weight += costOf(*rows.set) * toSeconds(rows.source.rate.startOf(rows.frames));
            }
            pass.job = meter_.share(Tr::tr("Extracting %1 from %2").arg(names.join(", "), video.name), weight);
        }
        return work;
    }

    /// Checks that the video has what the set needs, and only then loads the model. Returns the number of frames.
    std::size_t prepare(VideoExtraction& work, std::size_t set) {
        const FeatureRecipe recipe = sets_[set]->recipe;
        std::size_t frames = 0;
        if (recipe.modality() == FeatureModality::Text) {
            Time end{};
            for (const Sentence& sentence : transcriptOf(*work.video).sentences) {
                end = std::max(end, sentence.time.end);
            }
            frames = framesBefore(work.video->duration.value_or(end), study_.study.scheme.rate);
        } else {
            if (!work.media) {
                work.media.emplace(study_.study, *work.video, job_);
            }
            recipe.modality() == FeatureModality::Audio ? work.media->requireSound() : work.media->requirePicture();
            frames = work.media->frames;
        }
        attemptModel(set, [&] { sets_[set]->load(job_); });
        if (sets_[set] && recipe.seesFace()) {
            faces_.plan(*work.media, loadFaceChoice(study_.file, work.video->name), meter_);
        }
        return frames;
    }

    [[nodiscard]] Transcript transcriptOf(const Video& video) const {
        std::optional<Transcript> transcript = loadTranscript(study_.file, video.name);
        if (!transcript) {
            throw Error(Tr::tr("The video has no transcript."), Tr::tr("Transcribe it, or import its transcript."));
        }
        return std::move(*transcript);
    }

    void extract(const VideoExtraction& work) {
        std::optional<SpeechAudio> audio;
        for (const ExtractionPass& pass : work.passes) {
            const std::optional<Problem> problem = attemptOn(*work.video, [&] {
                pass.job.progress({}, 0);
                const SetRows& first = pass.rows.front();
                if (first.set->recipe.modality() == FeatureModality::Text) {
                    storeSentenceRows(first, transcriptOf(*work.video), pass.job);
                } else if (first.set->recipe.modality() == FeatureModality::Video) {
                    extractPictures(work, pass);
                } else {
                    if (!audio) {
                        audio.emplace(work.media->path(), Job{job_.stop});
                    }
                    (first.set->recipe.needsModel() ? storeSoundWindowRows : storeAcousticRows)(first, *audio,
                                                                                                pass.job);
                }
            });
            for (std::size_t index = 0; index < pass.sets.size(); ++index) {
                ExtractedSet& set = result_.sets[pass.sets[index]];
                (problem ? set.failed : set.extracted).append(work.video->name);
                problem ? fail(pass.sets[index], *problem) : warnIfEmpty(pass.rows[index]);
            }
            pass.job.progress({}, 1);
        }
    }

    void extractPictures(const VideoExtraction& work, const ExtractionPass& pass) {
        const bool seesFace =
            std::ranges::any_of(pass.rows, [](const SetRows& rows) { return rows.set->recipe.seesFace(); });
        // Read after the source was, so that a click during the run leaves the rows outdated rather than wrong.
        const FaceChoice choice = loadFaceChoice(study_.file, work.video->name);
        const FaceTracks tracks = seesFace ? faces_.tracksOf(*work.media, choice, job_) : FaceTracks();
        const SubjectOnScreen subject{tracks.pictureSize, subjectFaces(tracks, choice.corrections)};
        if (pass.rows.front().set->recipe.needsModel()) {
            storeImageRows(pass.rows, *work.media, subject, pass.job);
        } else {
            storeExpressionRows(pass.rows.front(), subject);
        }
    }

    void warnIfEmpty(const SetRows& rows) {
        const std::optional<FeatureStore::Rows> stored = study_.store.read(rows.set->kind, rows.source);
        for (std::size_t frame = 0; stored && frame < stored->matrix.rows(); ++frame) {
            if (stored->matrix.has(frame)) {
                return;
            }
        }
        if (rows.set->recipe.seesFace()) {
            warn({Tr::tr("The subject's face was not found in any frame, so all frames are missing."),
                  Tr::tr("A face must be seen from the front, and fill a tenth of the picture's height."),
                  rows.source.video});
        } else {
            warn({Tr::tr("All frames are missing in the feature set “%1”.").arg(rows.set->kind.name),
                  rows.set->recipe.input == FeatureInput::Linguistic
                      ? Tr::tr("The linguistic features are for English.")
                      : Tr::tr("Check that the media and the transcript belong to this video."),
                  rows.source.video});
        }
    }

    const FeatureStudy& study_;
    const Job& job_;
    WorkMeter meter_;
    FaceFinder faces_;
    std::vector<std::unique_ptr<OpenSet>> sets_; ///< Null where the model failed.
    ExtractedFeatures result_;
};

} // namespace

ExtractedFeatures extractFeatures(const FeatureStudy& study, const std::vector<FeatureRecipe>& recipes,
                                  const std::vector<const Video*>& videos, const Job& job, const QString& device) {
    return FeatureExtraction(study, job).run(recipes, videos, device);
}

} // namespace droll
