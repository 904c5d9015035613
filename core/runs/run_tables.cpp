#include "core/runs/run_result.h"

namespace droll {
namespace {

ResultTable::Cell runScoreCell(double value, const QString& reason = {}) {
    ResultTable::Cell cell = ResultTable::Cell::decimal(value, 4);
    cell.note = reason;
    return cell;
}

/// As the paper has them: single modalities first, and the whole model last.
std::vector<VariantResult> variantsForTables(const RunResult& result) {
    std::vector<VariantResult> variants = result.variants;
    std::rotate(variants.begin(), variants.begin() + 1, variants.end());
    return variants;
}

ResultTable runSummaryTable(const RunResult& result) {
    ResultTable table{result.perception ? Tr::tr("Pearson's r over the traits") : Tr::tr("AUC over held-out subjects"),
                      {Tr::tr("Model"), Tr::tr("Mean"), Tr::tr("SD"), Tr::tr("Min"), Tr::tr("Max"),
                       Tr::tr("Above chance"), Tr::tr("Pooled")}};
    for (const VariantResult& variant : variantsForTables(result)) {
        const RunScores& scores = variant.scores;
        table.rows.push_back({{variant.name},
                              runScoreCell(scores.mean),
                              runScoreCell(scores.deviation),
                              runScoreCell(scores.lowest),
                              runScoreCell(scores.highest),
                              ResultTable::Cell::percent(scores.aboveChance),
                              runScoreCell(scores.pooled)});
    }
    return table;
}

ResultTable runDetailTable(const RunResult& result) {
    ResultTable table{result.perception ? Tr::tr("Pearson's r by trait") : Tr::tr("AUC by subject"),
                      {result.perception ? Tr::tr("Trait") : Tr::tr("Subject")}};
    for (const VariantResult& variant : variantsForTables(result)) {
        const std::vector<NamedScore>& scores = result.perception ? variant.scores.traits : variant.scores.subjects;
        table.columns.append(variant.name);
        for (std::size_t row = 0; row < scores.size(); ++row) {
            if (row == table.rows.size()) {
                table.rows.push_back({{scores[row].name}});
            }
            table.rows[row].push_back(runScoreCell(scores[row].value, scores[row].reason));
        }
    }
    return table;
}

ResultTable runPartitionTable(const RunResult& result) {
    ResultTable table{result.perception ? Tr::tr("Mean Pearson's r by partition") : Tr::tr("Pooled AUC by partition"),
                      {Tr::tr("Model"), "devel", "test"}};
    for (const VariantResult& variant : variantsForTables(result)) {
        table.rows.push_back({{variant.name}});
        for (const auto& [name, scores] : variant.partitions) {
            table.rows.back().push_back(runScoreCell(scores.pooled));
        }
    }
    return table;
}

} // namespace

std::vector<ResultTable> resultTables(const RunResult& result) {
    std::vector<ResultTable> tables{runSummaryTable(result), runDetailTable(result)};
    if (!result.scoredPartition.isEmpty()) {
        for (ResultTable& table : tables) {
            table.title += " (" + result.scoredPartition + ')';
        }
        tables.push_back(runPartitionTable(result));
    }
    return tables;
}

} // namespace droll
