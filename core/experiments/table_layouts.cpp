#include "core/analysis/spread.h"
#include "core/experiments/paper_table.h"

#include <algorithm>

namespace droll {
namespace {

using ResultRows = std::vector<ExperimentResults::Row>;

/// ".8962", as the papers write it.
QString paperNumber(double value) {
    const QString text = ResultTable::Cell::decimal(value, 4).text;
    return text.startsWith("0.") || text.startsWith("-0.") ? QString(text).replace("0.", ".") : text;
}

PaperTable::Cell paperCell(double value) {
    return {paperNumber(value), {value}};
}

/// Marks the highest first number, where there are two or more to choose from.
void markBestCell(std::vector<PaperTable::Cell*> cells) {
    std::erase_if(cells, [](const PaperTable::Cell* cell) { return isMissing(cell->numbers[0]); });
    if (cells.size() > 1) {
        std::ranges::max(cells, {}, [](const PaperTable::Cell* cell) { return cell->numbers[0]; })->best = true;
    }
}

/// A row for each run. The best of each group is marked in the first column.
template <class MakeCells>
void listRunsAsRows(PaperTable& paper, const Experiment::Table& table, const ResultRows& results,
                    const MakeCells& cellsOf) {
    paper.rowTitle = Tr::tr("Model");
    for (std::size_t index = 0; index < results.size(); ++index) {
        const Experiment::Row& row = table.rows[index];
        paper.rows.push_back({row.group, row.name, cellsOf(results[index].result), results[index].notes});
    }
    std::map<QString, std::vector<PaperTable::Cell*>> groups;
    for (PaperTable::Row& row : paper.rows) {
        groups[row.group].push_back(row.cells.data());
    }
    for (const auto& [group, cells] : groups) {
        markBestCell(cells);
    }
}

/// Tables IV to VI of the Passau-SFCH paper.
void layOutSummary(PaperTable& paper, const Experiment::Table& table, const ResultRows& results, bool ofTraits) {
    paper.legend = ofTraits ? Tr::tr("Pearson's r over the traits, each the mean of its seeds.")
                            : Tr::tr("AUC over the held-out subjects, each the mean of its seeds.");
    paper.columns = {{{}, Tr::tr("Mean (SD)"), {"mean", "sd"}},
                     {{}, Tr::tr("Min"), {"min"}},
                     {{}, Tr::tr("Max"), {"max"}},
                     {{}, Tr::tr("Above chance"), {"above_chance"}}};
    listRunsAsRows(paper, table, results, [](const VariantResult& result) {
        const RunScores& scores = result.scores;
        const QString spread = isMissing(scores.mean) ? "" : " (±" + paperNumber(scores.deviation) + ')';
        return std::vector<PaperTable::Cell>{
            {paperNumber(scores.mean) + spread, {scores.mean, scores.deviation}},
            paperCell(scores.lowest),
            paperCell(scores.highest),
            {isMissing(scores.mean) ? paperNumber(missing) : percentText(scores.aboveChance), {scores.aboveChance}}};
    });
}

RunScores scoresIn(const VariantResult& result, const QString& partition) {
    const auto found = result.partitions.find(partition);
    return found == result.partitions.end() ? RunScores() : found->second;
}

PaperTable::Cell cellOfSeeds(const RunScores& scores, std::size_t seed) {
    if (isMissing(scores.pooled)) {
        return {paperNumber(missing), Series(3, missing)};
    }
    const Series& all = scores.pooledBySeed;
    const double deviation = deviationOfRated(all);
    return {QString("%1 (%2 ± %3)").arg(paperNumber(all[seed]), paperNumber(scores.pooled), paperNumber(deviation)),
            {all[seed], scores.pooled, deviation}};
}

/// Tables 3 and 4 of the MuSe 2024 paper.
void layOutPartitions(PaperTable& paper, const Experiment::Table& table, const ResultRows& results, bool ofTraits) {
    paper.legend = ofTraits
                       ? Tr::tr("Mean Pearson's r of the seed that is best on devel, then mean ± SD over the seeds.")
                       : Tr::tr("Pooled AUC of the seed that is best on devel, then mean ± SD over the seeds.");
    paper.columns = {{{}, "Devel", {"devel", "devel_mean", "devel_sd"}},
                     {{}, "Test", {"test", "test_mean", "test_sd"}}};
    listRunsAsRows(paper, table, results, [](const VariantResult& result) {
        const RunScores devel = scoresIn(result, "devel");
        const auto seed = static_cast<std::size_t>(std::ranges::max_element(devel.pooledBySeed, {}, orderOfScore) -
                                                   devel.pooledBySeed.begin());
        return std::vector{cellOfSeeds(devel, seed), cellOfSeeds(scoresIn(result, "test"), seed)};
    });
}

double scoreNamed(const std::vector<NamedScore>& scores, const QString& name) {
    const auto found = std::ranges::find(scores, name, &NamedScore::name);
    return found == scores.end() ? missing : found->value;
}

/// Where runs are columns, their notes are about all rows.
void noteRunsAsColumns(PaperTable& paper, const ResultRows& results) {
    for (const ExperimentResults::Row& row : results) {
        paper.notes += row.notes;
    }
    paper.notes.removeDuplicates();
}

/// A row for each subject or trait that any run has scored.
void listScoredNames(PaperTable& paper, const ResultRows& results, std::vector<NamedScore> RunScores::*list) {
    for (const ExperimentResults::Row& row : results) {
        for (const NamedScore& score : row.result.scores.*list) {
            if (std::ranges::find(paper.rows, score.name, &PaperTable::Row::name) == paper.rows.end()) {
                paper.rows.push_back({{}, score.name});
            }
        }
    }
}

/// Ranks the subjects by their best score in the columns from `first` on.
void addRankColumn(PaperTable& paper, std::size_t first, const QString& section) {
    Series best;
    for (PaperTable::Row& row : paper.rows) {
        std::vector<PaperTable::Cell*> cells;
        best.push_back(missing);
        for (PaperTable::Cell& cell : std::span(row.cells).subspan(first)) {
            cells.push_back(&cell);
            best.back() = std::fmax(best.back(), cell.numbers[0]);
        }
        markBestCell(cells);
    }
    paper.columns.push_back({section, Tr::tr("Rank"), {(section + " rank").trimmed()}});
    for (std::size_t row = 0; row < best.size(); ++row) {
        const auto ahead = std::ranges::count_if(best, [&](double other) { return other > best[row]; });
        const double rank = isMissing(best[row]) ? missing : static_cast<double>(ahead + 1);
        paper.rows[row].cells.push_back({ResultTable::Cell::decimal(rank, 0).text, {rank}});
    }
}

/// Table VII of the Passau-SFCH paper.
void layOutSubjects(PaperTable& paper, const Experiment::Table& table, const ResultRows& results) {
    paper.rowTitle = Tr::tr("Subject");
    paper.legend = table.bestOfGroups ? Tr::tr("Each subject's highest AUC in each group of runs. It is chosen on that "
                                               "subject, so it overstates what a new one would get.")
                                      : Tr::tr("Each subject's AUC, as the mean of its seeds.");
    listScoredNames(paper, results, &RunScores::subjects);
    const bool hasSections = table.rows.front().table != table.rows.back().table;
    std::size_t first = 0;
    for (std::size_t run = 0; run < results.size(); ++run) {
        const Experiment::Row& row = table.rows[run];
        const QString section = hasSections ? row.table : QString();
        const QString title = table.bestOfGroups && !row.group.isEmpty() ? row.group : row.fullName();
        const auto column = static_cast<std::size_t>(
            std::ranges::find(paper.columns.begin() + first, paper.columns.end(), title, &PaperTable::Column::title) -
            paper.columns.begin());
        if (column == paper.columns.size()) {
            paper.columns.push_back({section, title, {(section + ' ' + title).trimmed()}});
        }
        for (PaperTable::Row& subject : paper.rows) {
            subject.cells.resize(paper.columns.size(), paperCell(missing));
            subject.cells[column] = paperCell(std::fmax(subject.cells[column].numbers[0],
                                                        scoreNamed(results[run].result.scores.subjects, subject.name)));
        }
        if (run + 1 == results.size() || table.rows[run + 1].table != row.table) {
            addRankColumn(paper, first, section);
            first = paper.columns.size();
        }
    }
    noteRunsAsColumns(paper, results);
}

/// Table 2 of the MuSe 2024 paper.
void layOutTraits(PaperTable& paper, const Experiment::Table& table, const ResultRows& results) {
    const QStringList agentive{"aggressive", "arrogant",    "assertiv",    "confident",
                               "dominant",   "independent", "leader_like", "risk"};
    paper.rowTitle = Tr::tr("Trait");
    paper.legend = Tr::tr("Each trait's Pearson's r, as the mean of its seeds.");
    listScoredNames(paper, results, &RunScores::traits);
    std::ranges::sort(paper.rows, {},
                      [&](const PaperTable::Row& row) { return std::pair(!agentive.contains(row.name), row.name); });
    for (PaperTable::Row& trait : paper.rows) {
        trait.group = agentive.contains(trait.name) ? Tr::tr("Agentive") : Tr::tr("Communal");
    }
    for (std::size_t run = 0; run < results.size(); ++run) {
        for (const QString title : {"Devel", "Test"}) {
            const QString partition = title.toLower();
            paper.columns.push_back({table.rows[run].name, title, {table.rows[run].fullName() + ' ' + partition}});
            const RunScores scores = scoresIn(results[run].result, partition);
            for (PaperTable::Row& trait : paper.rows) {
                trait.cells.push_back(paperCell(scoreNamed(scores.traits, trait.name)));
            }
        }
    }
    noteRunsAsColumns(paper, results);
}

PaperTable layOutTable(const Experiment::Table& table, const ResultRows& results) {
    using enum Experiment::Table::Layout;
    const bool ofTraits = std::ranges::any_of(
        results, [](const ExperimentResults::Row& row) { return !row.result.scores.traits.empty(); });
    const bool allPartitioned = std::ranges::all_of(table.rows, [&](const Experiment::Row& row) {
        const QString& protocol = row.parts[0][0].protocol;
        return protocol == "partition" || (protocol.isEmpty() && ofTraits);
    });
    PaperTable paper{table.name, table.title};
    if (table.layout == Subjects) {
        layOutSubjects(paper, table, results);
    } else if (table.layout == Traits) {
        layOutTraits(paper, table, results);
    } else if (table.layout == Partitions || (table.layout == ByProtocol && allPartitioned)) {
        layOutPartitions(paper, table, results, ofTraits);
    } else {
        layOutSummary(paper, table, results, ofTraits);
    }
    return paper;
}

} // namespace

std::vector<PaperTable> paperTables(const Experiment& experiment, const ExperimentResults& results) {
    std::vector<PaperTable> tables;
    tables.reserve(experiment.tables.size());
    for (std::size_t index = 0; index < experiment.tables.size(); ++index) {
        tables.push_back(layOutTable(experiment.tables[index], results.rows[index]));
        if (results.simulated) {
            tables.back().notes.prepend(Tr::tr("The data are simulated."));
        }
    }
    return tables;
}

} // namespace droll
