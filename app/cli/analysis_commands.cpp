#include "app/cli/agreement_output.h"
#include "app/cli/commands.h"
#include "app/commands/console.h"
#include "app/commands/source_flags.h"
#include "core/analysis/lags.h"
#include "core/model/text.h"
#include "core/tasks/export_gold.h"

namespace droll {
namespace {

Command::Run declareAgreement(Flags& flags) {
    auto json = std::make_shared<bool>();
    flags.flag("--json", *json, "Print JSON");
    auto diagnose = std::make_shared<bool>();
    flags.flag("--diagnostics", *diagnose,
               "Add all intervals, alpha by subject, video and pair, lags, activity, styles and suspect takes");
    return [json, diagnose, source = std::make_shared<SourceFlags>(flags)](const Job& job) {
        const auto [read, gold] = source->compute(job);
        const Agreement agreement = computeAgreement(gold, job);
        const auto diagnostics =
            *diagnose ? std::make_unique<Diagnostics>(computeDiagnostics(read.study, gold, agreement, job)) : nullptr;
        if (*json) {
            Series lags = diagnostics ? diagnostics->lags : gold.panel.lags;
            if (lags.empty() && gold.snapshot.isEmpty()) {
                lags = estimateLags(read.study, gold.recipe, job);
            }
            printJson(agreementJson(gold, agreement, lags, diagnostics.get()));
        } else {
            printLines(agreementLines(gold, agreement, diagnostics.get()));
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
            {"gold", "Write the gold standard as CSV", declareGold},
            {"report", "Write a report as one HTML or PDF file"}};
}

} // namespace droll
