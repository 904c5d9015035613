#include "app/gui/report_command.h"

#include "app/commands/console.h"
#include "app/commands/source_flags.h"
#include "core/model/text.h"
#include "core/storage/load.h"
#include "ui/report/report.h"
#include "ui/widgets/theme.h"

namespace droll {
namespace {

Command::Run declareReport(Flags& flags) {
    auto request = std::make_shared<ReportRequest>();
    flags.text("STUDY", request->study, "The study");
    flags.text("-o,--output FILE", request->path, "The report, ending in .html or .pdf");
    flags.require();
    flags.text("--snapshot NAME", request->snapshot, "Report on a frozen gold standard of the study");
    return [request, recipe = std::make_shared<RecipeFlags>(flags)](const Job& job) {
        if (!recipe->nameOrFile.isEmpty() || !recipe->excluded.isEmpty() || recipe->alphaLevel) {
            if (!request->snapshot.isEmpty()) {
                throw UsageError("--snapshot: a snapshot never changes; leave out --recipe, --alpha and --exclude.");
            }
            request->recipe = recipe->recipeFor(loadOutline(StudyFile::open(request->study, Access::Read)));
        }
        // For the font of the window's reports.
        Theme::of(false).apply();
        printWarnings(writeReport(*request, job));
        printNotes({Tr::tr("Wrote %1").arg(request->path)});
    };
}

} // namespace

Command reportCommand() {
    return {"report", "Write a report as one HTML or PDF file", declareReport};
}

} // namespace droll
