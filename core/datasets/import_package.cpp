#include "core/datasets/feature_intake.h"
#include "core/datasets/import_features.h"
#include "core/datasets/package_dataset.h"
#include "core/formats/video_names.h"
#include "core/storage/edits.h"
#include "core/storage/load.h"

namespace droll {
namespace {

void importPackageSet(const QString& studyPath, const Study& study, const QString& package, const QString& set,
                      FeatureImportSummary& summary, const Job& job) {
    const Dataset dataset =
        loadDataset({.source = package, .features = {set}, .useCache = false, .groupingConfirmed = true}, job);
    std::map<QString, std::vector<const Dataset::Clip*>, Bytewise> byVideo;
    const QStringList known = study.videoNames();
    for (const Dataset::Clip& clip : dataset.clips) {
        if (clip.features[0].rows() > 0) {
            byVideo[videoNameFor(clip.video, known)].push_back(&clip);
        }
    }
    FeatureKind kind = dataset.modalities[0];
    kind.name = canonicalName(kind.name);
    FeatureIntake intake(studyPath, study, kind);
    for (const auto& [video, clips] : byVideo) {
        job.checkCancelled();
        std::vector<FrameRows> parts;
        for (const Dataset::Clip* clip : clips) {
            const FeatureMatrix& rows = clip->features[0];
            parts.push_back(ontoFrames(timesInVideo(timesAtRate(rows.rows(), dataset.rate.hertz()), clip->time), rows,
                                       study.scheme.rate));
        }
        intake.add(study.requireVideo(video), std::move(parts));
    }
    intake.commit(summary);
    std::ranges::copy(dataset.warnings, std::back_inserter(summary.warnings));
}

} // namespace

bool hasPackageFeatures(const QString& path) {
    const std::optional<Dataset::Layout> layout = packageLayoutOf(path);
    return layout && !packageSets(path, *layout).isEmpty();
}

FeatureImportSummary importPackageFeatures(const QString& studyPath, const QString& package, const QStringList& sets,
                                           const Job& job) {
    const Study study = loadOutline(StudyFile::open(studyPath, Access::Read));
    FeatureImportSummary summary;
    for (const QString& set : sets.isEmpty() ? featureSetsOf(package) : sets) {
        try {
            importPackageSet(studyPath, study, package, set, summary, job);
        } catch (const Error& error) {
            if (!sets.isEmpty()) {
                throw;
            }
            const Problem& problem = error.problem();
            summary.warnings.push_back({Tr::tr("The feature set “%1” was left out. %2").arg(set, problem.cause),
                                        problem.remedy, problem.place});
        }
    }
    return summary;
}

QStringList importPerceptionLabels(StudyFile& file, const QString& package, const Job& job) {
    // Only features tell how long a recording is.
    const Dataset dataset =
        loadDataset({.source = package, .features = featureSetsOf(package).mid(0, 1), .useCache = false}, job);
    Transaction transaction(file);
    const Study study = loadOutline(file);
    for (const Dataset::Clip& clip : dataset.clips) {
        if (study.video(clip.video) == nullptr) {
            putVideo(file, {clip.video, clip.video, false, clip.time.end});
        }
        QStringList traits;
        for (std::size_t target = 0; const QString& trait : dataset.targets) {
            if (const float value = dataset.label(clip.windows.first, target++); !std::isnan(value)) {
                traits.append(trait + ' ' + QString::number(value, 'f', 3));
            }
        }
        const Note note{
            .uid = "traits of " + clip.video, .video = clip.video, .span = clip.time, .text = traits.join(", ")};
        const auto isThere = [&](const Note& other) { return other.uid == note.uid && other.text == note.text; };
        if (!traits.isEmpty() && std::ranges::none_of(study.notes, isThere)) {
            putNote(file, note);
        }
    }
    transaction.commit();
    return {Tr::tr("Videos: %1").arg(dataset.clips.size()),
            Tr::tr("Each is a subject of its own, and has its traits in a note. To train on them, give the package.")};
}

} // namespace droll
