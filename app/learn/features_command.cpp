#include "app/commands/console.h"
#include "app/commands/invocation.h"
#include "app/learn/batch.h"
#include "app/learn/commands.h"
#include "core/datasets/export_features.h"
#include "core/features/extract_features.h"
#include "core/features/set_choice.h"
#include "core/formats/file_names.h"

#include <QJsonArray>

namespace droll {
namespace {

class FeaturesInvocation {
public:
    explicit FeaturesInvocation(Flags& flags) {
        flags.text("STUDY", study_, "The study; without --set, its sets and the presets are listed");
        flags.texts("--set NAME[,NAME...]", sets_, "The feature sets to extract, such as acoustic,face");
        flags.texts("--video NAME", videos_, "Only this video; may be repeated");
        flags.text("--model ID|DIR|FILE", choice_.model,
                   "The set's model: a Hugging Face id, a folder or a TorchScript file");
        constexpr int firstOfModels = static_cast<int>(FeatureInput::Audio);
        flags.choice("--input", featureInputNames().mid(firstOfModels), "What the model gets (default: what suits it)",
                     [this](int index) { choice_.input = static_cast<FeatureInput>(firstOfModels + index); });
        flags.choice("--pooling", featurePoolingNames(), "How a text model's tokens become one vector",
                     [this](int index) { choice_.pooling = static_cast<FeaturePooling>(index); });
        flags.number("--window SECONDS", FeatureRecipe::shortestWindow, FeatureRecipe::longestWindow,
                     "How much sound around the frame the model gets",
                     [this](double seconds) { choice_.window = seconds; });
        flags.text("--lexicon FILE", choice_.lexicon, "Your copy of the NRC Emotion Lexicon, for the set linguistic");
        flags.choice("--precision", featurePrecisionNames(), "Of the model's matrix products (default: int16)",
                     [this](int index) { choice_.precision = static_cast<Precision>(index); });
        flags.text("--device cpu|cuda", device_, "Where models run (default: cpu)");
        flags.text("-o,--output DIR", output_, "Also write DIR/VIDEO.csv, or for several sets DIR/SET/VIDEO.csv");
        flags.text("--remove NAME", remove_, "Delete this feature set");
        flags.flag("--json", json_, "Print JSON");
    }

    void run(const Job& job) const {
        const QStringList names = setNames();
        const FeatureStudy study(study_);
        if (!remove_.isEmpty()) {
            study.store.remove(canonicalName(remove_));
        }
        if (names.isEmpty()) {
            list(study);
            return;
        }
        const std::vector<const Video*> videos = study.videos(videos_);
        std::vector<FeatureRecipe> recipes;
        QStringList toExport;
        for (const QString& name : names) {
            const std::optional<FeatureKind> stored = study.store.kind(name);
            if (stored && stored->extraction.isEmpty() && !output_.isEmpty() && !changesSettings()) {
                toExport.append(name);
            } else {
                SetChoice choice = choice_;
                choice.name = name;
                recipes.push_back(recipeOf(choice, study.store, job));
            }
        }
        ExtractedFeatures result = extractFeatures(study, recipes, videos, job, device_);
        const auto fruitless = std::ranges::find(result.sets, false, &ExtractedSet::hasVideos);
        if (fruitless != result.sets.end()) {
            std::erase(result.warnings, *fruitless->problem);
        }
        printWarnings(result.warnings);
        for (const ExtractedSet& set : result.sets) {
            toExport += set.hasVideos() ? QStringList{set.kind.name} : QStringList();
        }
        for (const QString& name : output_.isEmpty() ? QStringList() : toExport) {
            const QString folder = names.size() == 1 ? output_ : QDir(output_).filePath(safeFileName(name));
            printNotes({Tr::tr("Tables written to %1: %2")
                            .arg(folder, QString::number(exportFeatures(study_, name, folder, job).size()))});
        }
        report(result);
        if (fruitless != result.sets.end()) {
            throw Error(*fruitless->problem);
        }
        QStringList failed;
        for (const ExtractedSet& set : result.sets) {
            failed += set.failed;
        }
        requireNoneFailed(failed);
    }

private:
    [[nodiscard]] bool changesSettings() const {
        return !choice_.model.isEmpty() || choice_.input || choice_.pooling || choice_.window ||
               !choice_.lexicon.isEmpty();
    }

    [[nodiscard]] QStringList setNames() const {
        QStringList names = sets_.isEmpty() ? QStringList() : sets_.join(',').split(',');
        std::ranges::transform(names, names.begin(), canonicalName);
        names.removeDuplicates();
        if (names.contains(QString())) {
            throw UsageError("--set: a name is empty.");
        }
        if (names.size() != 1 && changesSettings()) {
            throw UsageError("--model, --input, --pooling, --window and --lexicon go with one name in --set.");
        }
        if (names.isEmpty() && (!output_.isEmpty() || !videos_.isEmpty() || choice_.precision)) {
            throw UsageError("Name the features with --set.");
        }
        return names;
    }

    void report(const ExtractedFeatures& result) const {
        QJsonArray sets;
        std::vector<QStringList> rows{
            {Tr::tr("Set"), Tr::tr("Width"), Tr::tr("Extracted"), Tr::tr("Up to date"), Tr::tr("Failed")}};
        for (const ExtractedSet& set : result.sets) {
            sets.append(QJsonObject{{"name", set.kind.name},
                                    {"width", static_cast<qint64>(set.kind.width)},
                                    {"extracted", QJsonArray::fromStringList(set.extracted)},
                                    {"cached", QJsonArray::fromStringList(set.cached)},
                                    {"failed", QJsonArray::fromStringList(set.failed)}});
            rows.push_back({set.kind.name, QString::number(set.kind.width), QString::number(set.extracted.size()),
                            QString::number(set.cached.size()), QString::number(set.failed.size())});
        }
        if (json_) {
            printJson({{"sets", sets}});
        } else if (!sets.isEmpty()) {
            printLines(alignedTable(rows));
        }
    }

    void list(const FeatureStudy& study) const {
        QJsonArray sets;
        std::vector<QStringList> rows{{Tr::tr("Set"), Tr::tr("Origin"), Tr::tr("Width"), Tr::tr("Videos"),
                                       Tr::tr("Out of date"), Tr::tr("Coverage")}};
        for (const FeatureSetState& state : study.store.list(study.study)) {
            QStringList stale = state.stale + outdatedVideos(study.file, study.study, study.store, state.kind);
            stale.removeDuplicates();
            QStringList current = state.videos;
            current.removeIf([&](const QString& video) { return stale.contains(video); });
            sets.append(QJsonObject{{"name", state.kind.name},
                                    {"origin", state.originName()},
                                    {"width", static_cast<qint64>(state.kind.width)},
                                    {"extraction", state.kind.extraction},
                                    {"videos", QJsonArray::fromStringList(current)},
                                    {"stale", QJsonArray::fromStringList(stale)},
                                    {"coverage", state.coverage}});
            rows.push_back({state.kind.name, state.originText(), QString::number(state.kind.width),
                            QString::number(current.size()), QString::number(stale.size()),
                            percentText(state.coverage)});
        }
        QJsonArray presetNames;
        std::vector<QStringList> presets;
        for (const FeaturePreset& preset : featurePresets()) {
            presetNames.append(preset.recipe.name);
            presets.push_back({preset.recipe.name, preset.description});
        }
        if (json_) {
            printJson({{"sets", sets}, {"presets", presetNames}});
        } else {
            printLines(
                (sets.isEmpty() ? QStringList{Tr::tr("The study has no features yet.")} : alignedTable(rows, 2)) +
                QStringList{{}, Tr::tr("To extract with --set:")} + alignedTable(presets, 2));
        }
    }

    QString study_;
    QStringList sets_;
    QStringList videos_;
    SetChoice choice_;
    QString device_ = "cpu";
    QString output_;
    QString remove_;
    bool json_ = false;
};

} // namespace

Command featuresCommand() {
    return {"features", "Extract, list or export a study's features", declareInvocation<FeaturesInvocation>};
}

} // namespace droll
