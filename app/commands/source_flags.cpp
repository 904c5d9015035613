#include "app/commands/source_flags.h"

#include "app/commands/console.h"
#include "core/model/text.h"
#include "core/tasks/settings_files.h"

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
    flags.text("--clips FILE", request.clips, "A table of video,start,end and perhaps subject");
    choiceAfterDefault(flags, "--without-clips", request.withoutClips, {"whole", "skip"},
                       "Take rated videos that have no clip whole, or leave them out");
    flags.text("--pattern '{rater}/{video}'", options.pattern, "Where paths name {rater}, {video} and {subject}");
    flags.value("--range MIN:MAX", "The scale of plain tables (default: the study's, -1:1)",
                [&options](const QString& word) { options.range = rangeFrom(word); });
    choiceAfterDefault(flags, "--layout", options.layout, {"long", "wide", "trace"}, "The shape of plain tables");
    choiceAfterDefault(flags, "--stamps", options.stamps, {"start", "end", "samples"}, "What a time stamp marks");
    choiceAfterDefault(flags, "--time-unit", options.timeUnit, {"s", "ms", "min"}, "The unit of time stamps");
}

SourceFlags::SourceFlags(Flags& flags) : scheme_(flags) {
    flags.texts("SOURCE", request_.paths, "A study, or rating files or folders");
    flags.text("--recipe " + Recipe::methodNames().join('|') + "|FILE", recipe_,
               "Default: the study's, or the scheme's standard one");
    flags.choice("--alpha", alphaLevelNames(), "The level of measurement of alpha",
                 [this](int level) { alphaLevel_ = static_cast<AlphaLevel>(level); });
    flags.texts("--exclude RATER[/VIDEO]", excluded_, "Leave out a rater, or their take of one video; may be repeated");
    declareReadingFlags(flags, request_);
}

SourceFlags::Computed SourceFlags::compute(const Job& job) const {
    ImportRequest request = request_;
    request.options.scheme = scheme_.scheme();
    const auto chooseRecipe = [&](const Study& study) {
        Recipe recipe = recipe_.isEmpty() ? study.recipe : recipeFrom(recipe_, study);
        recipe.alphaLevel = alphaLevel_.value_or(recipe.alphaLevel);
        for (const QString& word : excluded_) {
            recipe.exclusions.push_back({canonicalName(word.section('/', 0, 0)), canonicalName(word.section('/', 1))});
        }
        return recipe;
    };
    Computed computed{loadSource(request, scheme_.rate, chooseRecipe, job), {}};
    printNotes(computed.source.summary.lines());
    printWarnings(computed.source.summary.warnings);
    computed.gold = computeGoldStandard(computed.source.study, computed.source.study.recipe, job);
    printWarnings(computed.gold.warnings);
    return computed;
}

} // namespace droll
