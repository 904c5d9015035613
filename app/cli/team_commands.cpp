#include "app/cli/commands.h"
#include "app/commands/console.h"
#include "core/storage/edits.h"
#include "core/tasks/merge.h"
#include "core/tasks/pack.h"

namespace droll {
namespace {

Command::Run declarePack(Flags& flags) {
    auto study = std::make_shared<QString>();
    auto request = std::make_shared<PackRequest>();
    flags.text("STUDY", *study, "The .droll file");
    flags.text("--rater NAME", request->rater, "Who the pack is for");
    flags.require();
    flags.text("-o,--output DIR", request->folder, "The pack: a new or an empty folder");
    flags.require();
    flags.flag("--media", request->media, "Copy the media into the pack");
    flags.texts("--videos NAME", request->videos, "Assign these videos to the rater (default: those assigned, or all)");
    flags.texts("[VIDEO]", request->videos, "More videos, after --videos");
    return [study, request](const Job& job) {
        StudyFile file = StudyFile::open(*study, request->videos.isEmpty() ? Access::Read : Access::Write);
        const PackSummary summary = makePack(file, *request, job);
        if (!request->videos.isEmpty()) {
            putAssignment(file, summary.rater, summary.videos);
        }
        printLines(summary.lines());
        printWarnings(summary.warnings);
    };
}

Command::Run declareMerge(Flags& flags) {
    auto study = std::make_shared<QString>();
    auto packs = std::make_shared<QStringList>();
    flags.text("STUDY", *study, "The .droll file");
    flags.texts("PACK", *packs, "Packs, each as its folder or its .droll file");
    return [study, packs](const Job& job) {
        StudyFile file = StudyFile::open(*study, Access::Write);
        const MergeSummary summary = mergePacks(file, *packs, job);
        printLines(summary.lines());
        printWarnings(summary.warnings);
    };
}

} // namespace

Commands teamCommands() {
    return {{"pack", "Write a folder for one rater to work in", declarePack},
            {"merge", "Take raters' packs back", declareMerge}};
}

} // namespace droll
