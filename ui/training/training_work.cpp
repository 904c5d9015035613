#include "ui/training/training_work.h"

#include "core/datasets/grouping.h"
#include "core/media/probe.h"
#include "core/runs/run_events.h"
#include "core/runs/saved_model.h"
#include "core/runs/stored_run.h"
#include "ui/widgets/banner.h"

#include <QDir>
#include <QFileInfo>
#include <QPushButton>
#include <QTemporaryDir>

namespace droll {
namespace {

/// Runs a `train` command, and returns the run that it worked on.
TrainingRun runTraining(const QStringList& arguments, const Job& job, const OnLearnEvent& onEvent, Warnings& warnings) {
    QString folder;
    warnings = runLearn(arguments, job, [&](const QString& name, const QJsonObject& fields) {
                   if (name == runPlannedEvent) {
                       folder = fields["folder"].toString();
                   }
                   onEvent(name, fields);
               }).warnings;
    return readRun(folder);
}

/// Those of `acoustic` and `face` that the study's media can give.
QStringList setsWithoutDownload(const Study& study, const Job& job) {
    bool sound = false;
    bool picture = false;
    for (const Video& video : study.videos) {
        if (video.hasMedia() && !(sound && picture)) {
            try {
                const MediaInfo media = probeMedia(video.mediaPath, job);
                sound = sound || media.hasSound;
                picture = picture || media.hasPicture;
            } catch (const Error&) {
                // The extraction says what is wrong with this file.
                continue;
            }
        }
    }
    return (sound ? QStringList{"acoustic"} : QStringList()) + (picture ? QStringList{"face"} : QStringList());
}

/// A GRU on the best-covered set, or the late fusion of one on each, whose weights leave a useless set out.
RunSettings sensibleSettings(const QString& path, const Study& study) {
    constexpr double leastCoverage = 0.1;
    constexpr qsizetype mostSets = 4;
    const FeatureStore store(path);
    const StudyFile file = StudyFile::open(path, Access::Read);
    std::vector<FeatureSetState> sets = store.list(study);
    std::ranges::stable_sort(sets, std::greater(), &FeatureSetState::coverage);
    QStringList names;
    for (const FeatureSetState& set : sets) {
        // Filling in any other set for the unrated videos would take a download, or cannot be done.
        const std::optional<FeatureRecipe> recipe = FeatureRecipe::of(set.kind);
        const bool whole =
            (recipe && !recipe->needsModel()) ||
            (set.lacking.isEmpty() && set.stale.isEmpty() && outdatedVideos(file, study, store, set.kind).isEmpty());
        if (whole && set.coverage >= leastCoverage && names.size() < mostSets) {
            names.append(set.kind.name);
        }
    }
    if (names.isEmpty()) {
        throw Error(Tr::tr("No feature set has values for enough of the study."),
                    Tr::tr("Add or locate media with sound or faces, or import features."));
    }
    std::ranges::sort(names, Bytewise());
    return {.model = names.size() > 1 ? "late-fusion" : "gru", .features = names, .values = {{"seeds", {3}}}};
}

QStringList unratedVideosOf(const Study& study) {
    QStringList names;
    for (const Video& video : study.videos) {
        if (video.hasMedia() && study.takesOf(video.name).empty()) {
            names.append(video.name);
        }
    }
    return names;
}

QString onTheTimeline(const QString& model) {
    return Tr::tr("The predictions of “%1” are on the timeline in Review.").arg(model);
}

} // namespace

TrainingWork::TrainingWork(Document& document, Learner& learner, StudyFeatures& features, Banner& banner,
                           QObject* parent)
    : QObject(parent), document_(document), learner_(learner), features_(features), banner_(banner) {}

bool TrainingWork::canTrain(const std::function<void()>& again) {
    const Study& study = *document_.study();
    const auto lacks = [this](const QString& text, const QString& button, void (TrainingWork::*signal)()) {
        banner_.showMessage(Banner::Kind::Warning, text);
        banner_.addButton(button, [this, signal] {
            banner_.hide();
            emit(this->*signal)();
        });
        return false;
    };
    const std::optional<Problem> unanalysed = document_.labels() ? std::nullopt : document_.analysisProblem();
    if (study.videos.empty()) {
        return lacks(Tr::tr("A model learns from rated videos, and the study has no videos yet."),
                     Tr::tr("Add videos…"), &TrainingWork::addVideosRequested);
    }
    if (unanalysed && study.takes.empty()) {
        return lacks(Tr::tr("A model learns from rated videos, and nobody has rated one yet."),
                     Tr::tr("Go to Annotate"), &TrainingWork::annotatePageRequested);
    }
    if (unanalysed) {
        return lacks(unanalysed->text(), Tr::tr("Go to the Study page"), &TrainingWork::studyPageRequested);
    }
    if (document_.analysis() && document_.analysis()->gold.votes.empty()) {
        return lacks(Tr::tr("A model learns from the raters' vote, and this recipe has none."),
                     Tr::tr("Choose another recipe"), &TrainingWork::goldPageRequested);
    }
    if (const std::optional<Problem> doubt = doubtfulGrouping(study)) {
        QStringList subjects;
        std::ranges::transform(study.videos, std::back_inserter(subjects), &Video::subject);
        subjects.removeDuplicates();
        lacks(doubt->cause + ' ' + Tr::tr("Subjects: %1.").arg(listSome(subjects)), Tr::tr("Set the subjects"),
              &TrainingWork::studyPageRequested);
        banner_.addButton(Tr::tr("They are right"), [this, again] {
            banner_.hide();
            document_.edit(Tr::tr("Confirm subjects"), [again](StudyFile& file, const Job&) {
                confirmSubjects(file);
                return again;
            });
        });
        return false;
    }
    banner_.hide();
    return true;
}

void TrainingWork::startTraining(const QString& title, const QStringList& arguments) {
    learner_.start({title, [this, arguments](const Job& job, const OnLearnEvent& onEvent) -> Worker::Delivery {
                        Warnings warnings;
                        const TrainingRun run = runTraining(arguments, job, onEvent, warnings);
                        return [this, run, warnings] {
                            if (!warnings.empty()) {
                                banner_.showWarnings(warnings);
                            }
                            emit predicted(run.name, run.settings.task);
                        };
                    }});
}

void TrainingWork::train(const RunSettings& settings, const QString& name) {
    if (!canTrain([this, settings, name] { train(settings, name); })) {
        return;
    }
    QStringList arguments = QStringList{"train", document_.path()} + settings.arguments();
    if (!name.isEmpty()) {
        arguments << "--name=" + name;
    }
    // Runs that differ in a setting alone may wait side by side, so each gets a title of its own.
    const QString plain = Tr::tr("Training “%1”").arg(name.isEmpty() ? settings.model : name);
    QString title = plain;
    for (int number = 2; std::ranges::count(learner_.queue(), title, &Learner::Work::title) > 0; ++number) {
        title = QString("%1 (%2)").arg(plain, QString::number(number));
    }
    startTraining(title, arguments);
}

void TrainingWork::resume(const TrainingRun& run) {
    startTraining(Tr::tr("Training “%1”").arg(run.name), run.arguments());
}

void TrainingWork::save(const TrainingRun& run, const QString& path) {
    learner_.start(Tr::tr("Training “%1” on all subjects").arg(run.name), run.arguments() << "--save=" + path,
                   [this, path](const LearnOutcome&) {
                       document_.notice({Tr::tr("The model is saved as %1. It can be applied to any study.")
                                             .arg(QDir::toNativeSeparators(path))});
                   });
}

void TrainingWork::remove(const TrainingRun& run) {
    document_.edit(Tr::tr("Remove predictions"), [this, run](StudyFile& file, const Job&) {
        removeRun(run);
        removeFromStudy(file, run);
        return [this] { emit removed(); };
    });
}

void TrainingWork::apply(const QString& path) {
    learner_.start({Tr::tr("Applying %1").arg(QFileInfo(path).fileName()),
                    [this, path, study = document_.path()](const Job& job, const OnLearnEvent&) -> Worker::Delivery {
                        const QString task = readSavedModel(path).settings.task;
                        // Under the run's own name it would replace the held-out predictions with fitted ones.
                        const QString name = Tr::tr("%1 (applied)").arg(QFileInfo(path).completeBaseName());
                        const LearnOutcome outcome = runLearn({"predict", path, study, "--name=" + name}, job);
                        return [this, name, task, outcome] {
                            emit predicted(name, task);
                            document_.notice({onTheTimeline(name)}, outcome.warnings);
                        };
                    }});
}

void TrainingWork::findHumor() {
    if (canTrain([this] { findHumor(); })) {
        learner_.start(
            {Tr::tr("Looking at the media"), [this, study = document_.study()](const Job& job, const OnLearnEvent&) {
                 return [this, sets = setsWithoutDownload(*study, job)] { extractThenTrain(sets); };
             }});
    }
}

void TrainingWork::extractThenTrain(QStringList sets) {
    if (sets.isEmpty()) {
        trainOnWhatThereIs();
        return;
    }
    const FeatureRecipe recipe = featurePreset(sets.takeFirst())->recipe;
    const StudyFeatures::Set* existing = features_.find(recipe.name);
    if (existing != nullptr && existing->kind.extraction.isEmpty()) {
        // The researcher has imported a set of this name, and extracting would replace it.
        extractThenTrain(sets);
    } else {
        features_.extract(recipe, [this, sets] { extractThenTrain(sets); });
    }
}

void TrainingWork::trainOnWhatThereIs() {
    const auto task = [this, path = document_.path(),
                       study = document_.study()](const Job& job, const OnLearnEvent& onEvent) -> Worker::Delivery {
        const QStringList unrated = study->takes.empty() ? QStringList() : unratedVideosOf(*study);
        const QTemporaryDir folder;
        const QString saved = folder.filePath("model");
        QStringList arguments = QStringList{"train", path} + sensibleSettings(path, *study).arguments();
        if (!unrated.isEmpty()) {
            arguments << "--save=" + saved;
        }
        Warnings warnings;
        const TrainingRun run = runTraining(arguments, job, onEvent, warnings);
        if (!unrated.isEmpty()) {
            const LearnOutcome outcome = runLearn({"predict", saved, path, "--unrated", "--name=" + run.name}, job);
            warnings.insert(warnings.end(), outcome.warnings.begin(), outcome.warnings.end());
        }
        return [this, run, warnings, video = unrated.value(0)] {
            emit predicted(run.name, run.settings.task);
            emit humorFound(video);
            document_.notice({onTheTimeline(run.name)}, warnings);
        };
    };
    learner_.start({Tr::tr("Learning to find humor"), task});
}

} // namespace droll
