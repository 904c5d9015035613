#include "app/cli/commands.h"
#include "app/commands/console.h"
#include "core/storage/load.h"
#include "core/tasks/export_study.h"
#include "core/tasks/export_transcripts.h"
#include "core/tasks/settings_files.h"
#include "core/transcripts/captions.h"

namespace droll {
namespace {

Command::Run declareExport(Flags& flags) {
    struct Arguments {
        QString study;
        QString recipe;
        ExportRequest request;
    };
    auto given = std::make_shared<Arguments>();
    QStringList formats;
    std::ranges::transform(exportFormats(), std::back_inserter(formats), &ExportFormat::name);
    formats += transcriptFormats();
    flags.text("STUDY", given->study, "The .droll file");
    flags.choice("--format", formats,
                 "darma, long and nova hold ratings; srt, vtt and txt the transcripts; the others the gold standard",
                 [given, formats](int index) { given->request.format = formats[index]; });
    flags.require();
    flags.text("-o,--output DIR", given->request.folder, "The folder to write into");
    flags.require();
    flags.text("--recipe NAME|FILE", given->recipe, "For the gold standard (default: the study's)");
    return [given](const Job& job) {
        if (transcriptFormats().contains(given->request.format)) {
            printLines(exportTranscripts(StudyFile::open(given->study, Access::Read), given->request, job).lines());
            return;
        }
        Study study = loadStudy(StudyFile::open(given->study, Access::Read), job);
        if (!given->recipe.isEmpty()) {
            study.recipe = recipeFrom(given->recipe, study);
        }
        const ExportSummary summary = exportStudy(study, given->request, job);
        printLines(summary.lines());
        printWarnings(summary.warnings);
    };
}

} // namespace

Command exportCommand() {
    return {"export", "Write the study in another tool's format", declareExport};
}

} // namespace droll
