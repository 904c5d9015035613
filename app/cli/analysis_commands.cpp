#include "app/cli/agreement_output.h"
#include "app/cli/commands.h"
#include "app/commands/console.h"
#include "app/commands/source_flags.h"
#include "core/model/text.h"
#include "core/tasks/export_gold.h"

namespace droll {
namespace {

Command::Run declareAgreement(Flags& flags) {
    auto json = std::make_shared<bool>();
    flags.flag("--json", *json, "Print JSON");
    return [json, source = std::make_shared<SourceFlags>(flags)](const Job& job) {
        const GoldStandard gold = source->compute(job).gold;
        const Agreement agreement = computeAgreement(gold, job);
        if (*json) {
            printJson(agreementJson(gold, agreement));
        } else {
            printLines(agreementLines(gold, agreement));
        }
    };
}

Command::Run declareGold(Flags& flags) {
    auto request = std::make_shared<GoldExport>();
    flags.text("-o,--output FILE", request->path, "The table; - for the standard output");
    flags.require();
    flags.flag("--frames", request->frames, "Write the fused frames in place of windows");
    return [request, source = std::make_shared<SourceFlags>(flags)](const Job& job) {
        const auto [read, gold] = source->compute(job);
        request->inputs = read.summary.sources;
        const GoldExported written = exportGold(gold, *request, job);
        printNotes(recipeLines(gold));
        if (!written.recipePath.isEmpty()) {
            printNotes({Tr::tr("Wrote %1 (rows: %2) and %3")
                            .arg(request->path, QString::number(written.rows), written.recipePath)});
        }
    };
}

} // namespace

Commands analysisCommands() {
    return {{"agreement", "Show how far the raters agree", declareAgreement},
            {"gold", "Write the gold standard as CSV", declareGold}};
}

} // namespace droll
