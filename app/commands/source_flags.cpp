#include "app/commands/source_flags.h"

#include "app/commands/console.h"
#include "core/model/text.h"
#include "core/storage/load.h"
#include "core/tasks/import_labels.h"
#include "core/tasks/settings_files.h"
#include "core/tasks/snapshots.h"

namespace droll {
namespace {

/// For an enumeration whose first value means "not given", followed by `names`.
template <class Enum>
void choiceAfterDefault(Flags& flags, const QString& name, Enum& target, const QStringList& names,
                        const QString& help) {
    flags.choice(name, names, help, [&target](int index) { target = static_cast<Enum>(index + 1); });
}

ValueRange rangeFrom(const QString& word) {
    const std::optional<ValueRange> range = ValueRange::fromText(word);
    if (!range) {
        throw UsageError("--range: write the lowest and the highest value, such as 0:100 or -1:1.");
    }
    return *range;
}

} // namespace

SchemeFlags::SchemeFlags(Flags& flags) {
    flags.text("--scheme humor|valence-arousal|FILE", nameOrFile, "What is rated");
    flags.number("--rate HZ", FrameRate::lowest, FrameRate::highest, "Frames per second (default: the scheme's, 2)",
                 [this](double hertz) { rate = FrameRate(hertz); });
}

std::optional<Scheme> SchemeFlags::scheme() const {
    return nameOrFile.isEmpty() ? std::nullopt : std::optional(schemeFrom(nameOrFile));
}

void declareReadingFlags(Flags& flags, ImportRequest& request) {
    ReadOptions& options = request.options;
    flags.text("--clips FILE", request.clips, "A table of video,start,end[,subject], an ELAN file or subtitles");
    choiceAfterDefault(flags, "--without-clips", request.withoutClips, {"whole", "skip"},
                       "Take rated videos that have no clip whole, or leave them out");
    flags.text("--pattern '{rater}/{video}'", options.pattern, "Where paths name {rater}, {video} and {subject}");
    flags.value("--range MIN:MAX", "The scale of plain tables (default: the study's, -1:1)",
                [&options](const QString& word) { options.range = rangeFrom(word); });
    choiceAfterDefault(flags, "--layout", options.layout, {"long", "wide", "trace"}, "The shape of plain tables");
    choiceAfterDefault(flags, "--stamps", options.stamps, {"start", "end", "samples"}, "What a time stamp marks");
    choiceAfterDefault(flags, "--time-unit", options.timeUnit, {"s", "ms", "min"}, "The unit of time stamps");
}

RecipeFlags::RecipeFlags(Flags& flags) {
    flags.text("--recipe " + Recipe::methodNames().join('|') + "|FILE", nameOrFile,
               "Default: the study's, or the scheme's standard one");
    flags.choice("--alpha", alphaLevelNames(), "The level of measurement of alpha",
                 [this](int level) { alphaLevel = static_cast<AlphaLevel>(level); });
    flags.texts("--exclude RATER[/VIDEO]", excluded, "Leave out a rater, or their take of one video; may be repeated");
}

Recipe RecipeFlags::recipeFor(const Study& study) const {
    Recipe recipe = nameOrFile.isEmpty() ? study.recipe : recipeFrom(nameOrFile, study);
    recipe.alphaLevel = alphaLevel.value_or(recipe.alphaLevel);
    for (const QString& word : excluded) {
        recipe.exclusions.push_back({canonicalName(word.section('/', 0, 0)), canonicalName(word.section('/', 1))});
    }
    return recipe;
}

SourceFlags::SourceFlags(Flags& flags) : scheme_(flags), recipe_(flags) {
    flags.texts("SOURCE", request_.paths, "A study, or rating files or folders");
    flags.text("--snapshot NAME", snapshot_, "Use a frozen gold standard of the study");
    declareReadingFlags(flags, request_);
}

SourceFlags::Computed SourceFlags::fromSnapshot(const Job& job) const {
    if (request_.paths.size() != 1 || !StudyFile::looksLikeOne(request_.paths[0])) {
        throw UsageError("--snapshot: snapshots are kept in a study; give one study and no rating files.");
    }
    if (!recipe_.nameOrFile.isEmpty() || !recipe_.excluded.isEmpty() || !scheme_.nameOrFile.isEmpty() || scheme_.rate ||
        !request_.clips.isEmpty() || request_.withoutClips != WithoutClips::Undecided || request_.options.range) {
        throw UsageError("--snapshot: a snapshot never changes; leave out --recipe, --exclude, --scheme, --rate, "
                         "--range, --clips and --without-clips.");
    }
    const StudyFile file = StudyFile::open(request_.paths[0], Access::Read);
    Computed computed{{loadStudy(file, job), {}}, {}};
    computed.source.summary.sources = request_.paths;
    computed.gold = loadSnapshot(file, snapshot_, computed.source.study);
    computed.gold.recipe.alphaLevel = recipe_.alphaLevel.value_or(computed.gold.recipe.alphaLevel);
    computed.source.study.recipe = computed.gold.recipe;
    printNotes({Tr::tr("Snapshot: %1").arg(computed.gold.snapshot)});
    printWarnings(computed.gold.warnings);
    return computed;
}

SourceFlags::Computed SourceFlags::compute(const Job& job) const {
    if (!snapshot_.isEmpty()) {
        return fromSnapshot(job);
    }
    ImportRequest request = request_;
    request.options.scheme = scheme_.scheme();
    const auto chooseRecipe = [&](const Study& study) { return recipe_.recipeFor(study); };
    Computed computed{loadSource(request, scheme_.rate, chooseRecipe, job), {}};
    printNotes(computed.source.summary.lines());
    printWarnings(computed.source.summary.warnings);
    const bool asStored =
        !study().isEmpty() && recipe_.nameOrFile.isEmpty() && !scheme_.rate && request.clips.isEmpty();
    if (std::optional<GoldStandard> labels = asStored ? importedLabels(study(), computed.source.study) : std::nullopt) {
        computed.gold = std::move(*labels);
    } else {
        computed.gold = computeGoldStandard(computed.source.study, computed.source.study.recipe, job);
    }
    printWarnings(computed.gold.warnings);
    return computed;
}

} // namespace droll
