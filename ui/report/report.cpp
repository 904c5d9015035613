#include "ui/report/report.h"

#include "core/model/text.h"
#include "core/storage/load.h"
#include "core/tasks/output_file.h"
#include "ui/report/findings.h"
#include "ui/report/paper.h"
#include "ui/report/sections.h"

namespace droll {
namespace {

Findings gatherFindings(const ReportRequest& request, const Job& job) {
    Findings findings;
    std::vector<Predictions> models;
    {
        const StudyFile file = StudyFile::open(request.study, Access::Read);
        findings.study = loadStudy(file, job);
        models = loadAllPredictions(file);
        if (!request.snapshot.isEmpty()) {
            findings.gold = loadSnapshot(file, request.snapshot, findings.study);
            const std::vector<Snapshot> snapshots = listSnapshots(file, findings.study);
            if (const auto used = std::ranges::find(snapshots, findings.gold.snapshot, &Snapshot::name);
                used != snapshots.end()) {
                findings.snapshot = *used;
            }
        }
    }
    const Study& study = findings.study;
    findings.name = QFileInfo(request.study).completeBaseName();
    if (request.snapshot.isEmpty()) {
        findings.gold = computeGoldStandard(study, request.recipe.value_or(study.recipe), job);
    }
    findings.agreement = computeAgreement(findings.gold, job);
    findings.diagnostics = computeDiagnostics(study, findings.gold, findings.agreement, job);
    findings.evaluation = evaluate(study, findings.gold, models, Rulings::LeftOut, job);
    for (const Warnings& warnings :
         {findings.gold.warnings, findings.evaluation.unscored, findings.evaluation.warnings}) {
        std::ranges::copy(warnings, std::back_inserter(findings.warnings));
    }
    return findings;
}

} // namespace

Warnings writeReport(const ReportRequest& request, const Job& job) {
    const QString format = QFileInfo(request.path).suffix().toLower();
    if (format != "html" && format != "htm" && format != "pdf") {
        throw Error(Tr::tr("A report is an HTML or a PDF file."), Tr::tr("End the name in .html or .pdf."),
                    request.path);
    }
    const Findings findings = gatherFindings(request, job);
    OutputFile file(request.path);
    const Paper paper = composeReport(findings);
    file.write(format == "pdf" ? pdfOf(paper, job) : htmlOf(paper, job));
    job.checkCancelled();
    file.commit();
    return findings.warnings;
}

} // namespace droll
