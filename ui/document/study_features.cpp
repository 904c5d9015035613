#include "ui/document/study_features.h"

#include "core/datasets/export_features.h"
#include "core/tasks/apply_clips.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QSettings>

namespace droll {
namespace {

QStringList extractionArguments(const QString& study, const FeatureRecipe& recipe) {
    QStringList arguments{"features", study, "--set=" + recipe.name, "--json"};
    if (recipe.needsModel()) {
        const auto word = [](const QStringList& names, auto value) { return names[static_cast<int>(value)]; };
        arguments << "--model=" + recipe.model << "--input=" + word(featureInputNames(), recipe.input)
                  << "--precision=" + word(featurePrecisionNames(), recipe.precision);
        if (recipe.input == FeatureInput::Text) {
            arguments << "--pooling=" + word(featurePoolingNames(), recipe.pooling);
        }
        if (!recipe.lexicon.isEmpty()) {
            arguments << "--lexicon=" + recipe.lexicon;
        }
        if (recipe.hasWindow()) {
            arguments << "--window=" + QString::number(recipe.window);
        }
    }
    return arguments;
}

} // namespace

StudyFeatures::StudyFeatures(Document& document, Learner& learner, QObject* parent)
    : QObject(parent), document_(document), learner_(learner) {
    // The learner has the study read again after each work, so this also follows the folder of features.
    connect(&document, &Document::studyChanged, this, &StudyFeatures::refresh);
    connect(&document, &Document::opened, this, &StudyFeatures::takeStudy);
}

const StudyFeatures::Set* StudyFeatures::find(const QString& name) const {
    const auto found = std::ranges::find_if(sets_, [&](const Set& set) { return set.kind.name == name; });
    return found == sets_.end() ? nullptr : &*found;
}

QString StudyFeatures::problemOf(const QString& set, const QString& video) const {
    QStringList texts;
    if (const auto found = problems_.find(set); found != problems_.end()) {
        for (const Problem& problem : found->second) {
            if (problem.place == video) {
                texts.append(Problem{problem.cause, problem.remedy}.text());
            }
        }
    }
    return texts.join(' ');
}

void StudyFeatures::refresh() {
    worker_.runInstead(
        [this, path = document_.path(), study = document_.study()](const Job& job) -> Worker::Delivery {
            const FeatureStore store(path);
            std::vector<Set> sets;
            for (const FeatureSetState& state : store.list(*study)) {
                job.checkCancelled();
                sets.push_back({state, outdatedVideos(StudyFile::open(path, Access::Read), *study, store, state.kind)});
            }
            return [this, sets] {
                sets_ = sets;
                emit changed();
            };
        },
        [this](const Problem& problem) { emit document_.failed(problem); });
}

QString StudyFeatures::settingsKey() const {
    return "featureTracks/" + QCryptographicHash::hash(document_.path().toUtf8(), QCryptographicHash::Sha1).toHex();
}

void StudyFeatures::takeStudy() {
    sets_.clear();
    problems_.clear();
    shown_.clear();
    const QStringList names = QSettings().value(settingsKey()).toStringList();
    for (qsizetype index = 0; index + 1 < names.size(); index += 2) {
        shown_.push_back({names[index], names[index + 1]});
    }
    discardClips();
    emit changed();
}

bool StudyFeatures::isShown(const Shown& track) const {
    return std::ranges::find(shown_, track) != shown_.end();
}

void StudyFeatures::setShown(const Shown& track, bool shown) {
    if (isShown(track) == shown) {
        return;
    }
    std::erase(shown_, track);
    if (shown) {
        shown_.push_back(track);
    }
    QStringList names;
    for (const Shown& each : shown_) {
        names << each.set << each.column;
    }
    QSettings().setValue(settingsKey(), names);
    emit shownChanged();
}

void StudyFeatures::extract(const FeatureRecipe& recipe, std::function<void()> then) {
    learner_.start(
        Tr::tr("Extracting “%1”").arg(recipe.name), extractionArguments(document_.path(), recipe),
        [this, name = recipe.name, then = std::move(then)](const LearnOutcome& outcome) {
            Warnings general = problems_[name] = outcome.warnings;
            const auto ofVideos = std::erase_if(
                general, [&](const Problem& problem) { return document_.study()->video(problem.place) != nullptr; });
            QStringList lines;
            if (ofVideos > 0) {
                lines << Tr::tr("Some videos gave no “%1”. The Models page says why, under Features.").arg(name);
            }
            document_.notice(lines, general);
            emit filled(name);
            if (then) {
                then();
            }
        });
}

void StudyFeatures::import(const FeatureImport& request) {
    learner_.start({Tr::tr("Importing “%1”").arg(request.set),
                    [this, request, path = document_.path()](const Job& job, const OnLearnEvent&) {
                        return [this, name = request.set, summary = importFeatures(path, request, job)] {
                            document_.notice(summary.lines, summary.warnings);
                            emit filled(name);
                        };
                    }});
}

void StudyFeatures::exportTo(const QString& set, const QString& folder) {
    learner_.start({Tr::tr("Exporting “%1”").arg(set),
                    [this, set, folder, path = document_.path()](const Job& job, const OnLearnEvent&) {
                        return [this, folder, files = exportFeatures(path, set, folder, job).size()] {
                            document_.notice({Tr::tr("Exported to %1. Tables: %2.")
                                                  .arg(QDir::toNativeSeparators(folder), QString::number(files))});
                        };
                    }});
}

void StudyFeatures::remove(const QString& set) {
    learner_.start({Tr::tr("Removing “%1”").arg(set), [set, path = document_.path()](const Job&, const OnLearnEvent&) {
                        FeatureStore(path).remove(set);
                        return Worker::Delivery();
                    }});
}

void StudyFeatures::proposeClips() {
    learner_.start(Tr::tr("Proposing clips"), {"clips", document_.path(), "--json"},
                   [this](const LearnOutcome& outcome) {
                       proposedClips_.clear();
                       for (const auto& value : outcome.result["clips"].toArray()) {
                           const QJsonObject clip = value.toObject();
                           proposedClips_[clip["video"].toString()].push_back(
                               {fromSeconds(clip["start"].toDouble()), fromSeconds(clip["end"].toDouble())});
                       }
                       QStringList lines;
                       if (proposedClips_.empty()) {
                           lines << Tr::tr("No speech was found, so there are no clips to propose.");
                       }
                       document_.notice(lines, outcome.warnings);
                       emit proposalChanged();
                   });
}

void StudyFeatures::acceptClips(bool replace) {
    document_.edit(Tr::tr("Accept proposed clips"),
                   [this, replace, clips = proposedClips_](StudyFile& file, const Job&) {
                       applyClips(file, {clips.begin(), clips.end()}, replace);
                       return [this] {
                           discardClips();
                           document_.notice({Tr::tr("The clips are stored. Correct them in Review: drag their edges, "
                                                    "or select a stretch and press Clip.")});
                       };
                   });
}

void StudyFeatures::discardClips() {
    proposedClips_.clear();
    emit proposalChanged();
}

} // namespace droll
