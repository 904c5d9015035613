#include "ui/report/sections.h"

#include "core/analysis/style_shares.h"
#include "core/model/scheme_words.h"
#include "core/model/text.h"
#include "core/model/version.h"
#include "ui/figures/dot_plot.h"
#include "ui/figures/score_tables.h"
#include "ui/report/methods.h"

namespace droll {
namespace {

ResultTable alphaTable(const Findings& findings) {
    ResultTable table{Tr::tr("Krippendorff's alpha"),
                      {Tr::tr("Of"), Tr::tr("Kind"), Tr::tr("Alpha"), Tr::tr("95 % interval")}};
    for (const auto& [name, level, alpha] : findings.agreement.alphas) {
        const Interval& interval = findings.diagnostics.alphas[table.rows.size()].interval;
        table.rows.push_back({{shownName(name)},
                              {alphaKind(level)},
                              ResultTable::Cell::of(alpha),
                              {alpha.defined() ? interval.text() : alpha.reason(), missing}});
    }
    return table;
}

void addSummary(Paper& paper, const Findings& findings) {
    const auto rulings =
        std::ranges::count_if(findings.study.notes, [](const Note& note) { return note.ruling.has_value(); });
    paper.addRemark(QStringList{QString("Droll ") + version(), QDate::currentDate().toString(Qt::ISODate),
                                Tr::tr("Recipe: %1").arg(findings.gold.recipe.methodName()),
                                Tr::tr("Exclusions: %1").arg(findings.gold.recipe.exclusions.size()),
                                Tr::tr("Rulings: %1").arg(rulings)}
                        .join(" · "));
    if (findings.gold.simulated) {
        paper.addWarning(Tr::tr("This study is simulated."));
    }
    if (const std::optional<Snapshot>& snapshot = findings.snapshot) {
        paper.addParagraph((snapshot->movedOn()
                                ? Tr::tr("This is the snapshot “%1” of %2. Lags, drifting sticks, notes and the human "
                                         "mark may draw on the study as it is now.")
                                : Tr::tr("This is the snapshot “%1” of %2. The study has not moved on since."))
                               .arg(snapshot->name, snapshot->made.date().toString(Qt::ISODate)));
    }
    for (const Problem& warning : findings.warnings) {
        paper.addWarning(warning.text());
    }
    paper.addSection(Tr::tr("Methods"));
    paper.addParagraph(methodsParagraph(findings));
}

void addAgreement(Paper& paper, const Findings& findings) {
    const GoldStandard& gold = findings.gold;
    const Diagnostics& found = findings.diagnostics;
    paper.addSection(Tr::tr("Agreement"));
    paper.addTable(alphaTable(findings), found.intervalMethod);
    if (gold.panel.raters.size() < 2) {
        return;
    }
    paper.addExhibit(raterAlphaExhibit(gold, findings.agreement, &found));
    paper.addExhibit(subjectExhibit(gold, findings.agreement, found));
    for (std::size_t d = 0; d < found.dense.size(); ++d) {
        paper.addTable(denseTable(gold, findings.agreement, d, &found), denseTableCaption());
    }
    paper.addSection(Tr::tr("Raters"));
    paper.addExhibit(raterExhibit(gold, found));
    paper.addExhibit(withoutRaterExhibit(gold, findings.agreement, found));
    paper.addExhibit(pairExhibit(gold, found));
    paper.addTable(raterTable(gold, found));
    paper.addTable(faultTable(found));
    if (found.faults.empty()) {
        paper.addParagraph(Tr::tr("No take looks inverted, idle or drifting."));
    }
}

ResultTable noteTable(const Study& study) {
    ResultTable table{Tr::tr("Notes and rulings"), {Tr::tr("Video"), Tr::tr("Time"), Tr::tr("Ruling"), Tr::tr("Note")}};
    for (const Note& note : study.notes) {
        QString ruling;
        if (note.ruling) {
            const QString humor = note.ruling->style == Style::Unclear
                                      ? Tr::tr("humor")
                                      : shownName(study.scheme.styleName(note.ruling->style));
            ruling = note.ruling->humor ? humor : Tr::tr("no humor");
        }
        table.rows.push_back({{note.video},
                              {Tr::tr("%1 to %2").arg(clockText(note.span.start), clockText(note.span.end))},
                              {ruling},
                              {note.text}});
    }
    return table;
}

void addGoldStandard(Paper& paper, const Findings& findings) {
    const GoldStandard& gold = findings.gold;
    paper.addSection(Tr::tr("Gold standard"));
    if (gold.panel.dimensions() > 1) {
        paper.addExhibit(styleExhibit(gold));
        paper.addTable(styleTable(gold), styleTableCaption());
    }
    for (std::size_t d = 0; d < gold.panel.dimensions(); ++d) {
        paper.addExhibit(weightExhibit(gold, d));
    }
    paper.addTable(noteTable(findings.study));
}

void addModels(Paper& paper, const Evaluation& evaluation) {
    if (evaluation.models.empty()) {
        return;
    }
    paper.addSection(Tr::tr("Models"));
    paper.addParagraph(Tr::tr("Rulings stay out of the scores. The human mark is the mean score of each rater against "
                              "the gold standard of the others."));
    for (const ModelEvaluation& model : evaluation.models) {
        const Targets& targets = *model.matching.targets;
        const ResultTable table =
            scoreResults(Tr::tr("%1 on %2").arg(model.model, shownName(targets.task)), targets, model.scores);
        paper.addExhibit({std::make_unique<DotPlot>(table, std::vector<DotPlot::Column>{{1, model.scores.mean.value}}),
                          model.matching.coverageText() + ' ' + model.matching.ruleText()});
        paper.addTable(scoreResults(Tr::tr("Scores of %1 on %2").arg(model.model, shownName(targets.task)), targets,
                                    model.scores, model.human));
    }
    for (const auto& [first, second, comparison] : evaluation.pairs) {
        const ModelEvaluation& model = evaluation.models[first];
        const Targets& targets = *model.matching.targets;
        paper.addTable(
            scoreResults(
                Tr::tr("%1 minus %2, on %3").arg(model.model, evaluation.models[second].model, shownName(targets.task)),
                targets, comparison.difference),
            Tr::tr("The paired difference, on the windows that both models cover."));
    }
}

ResultTable recipeTable(const Recipe& recipe) {
    ResultTable table{Tr::tr("Settings"), {Tr::tr("Field"), Tr::tr("Value")}};
    QJsonObject json = recipe.toJson();
    json.remove("exclusions");
    for (const QString& key : json.keys()) {
        table.rows.push_back({{key}, {json[key].toVariant().toString()}});
    }
    return table;
}

} // namespace

Paper composeReport(const Findings& findings) {
    const GoldStandard& gold = findings.gold;
    Paper paper(findings.name);
    addSummary(paper, findings);
    addAgreement(paper, findings);
    addGoldStandard(paper, findings);
    addModels(paper, findings.evaluation);
    paper.addSection(Tr::tr("Recipe"));
    paper.addTable(exclusionTable(gold.recipe));
    paper.addTable(recipeTable(gold.recipe));
    paper.addSection(Tr::tr("Appendix"));
    paper.addTable(subjectTable(gold, findings.agreement, findings.diagnostics));
    paper.addTable(videoTable(gold, findings.agreement, findings.diagnostics));
    return paper;
}

} // namespace droll
