#include "core/experiments/paper_table.h"
#include "tests/support/testing.h"

namespace droll {

class PaperTableTest : public QObject {
    Q_OBJECT

    static Experiment::Row row(const QString& group, const QString& name, const QString& table = {}) {
        return {name, group, {{RunSettings{"gru", {"a"}}}}, {}, table};
    }
    static ExperimentResults::Row ofSubjects(double first, double second) {
        ExperimentResults::Row scored;
        scored.result.scores.subjects = {{"coach01", first}, {"coach02", second}};
        return scored;
    }
    static PaperTable laidOut(const Experiment::Table& table, const std::vector<ExperimentResults::Row>& rows) {
        return paperTables({{table}, {}}, {{rows}}).at(0);
    }
    static QString cellsOf(const PaperTable::Row& row) {
        QStringList texts;
        for (const PaperTable::Cell& cell : row.cells) {
            texts.append(cell.best ? '*' + cell.text : cell.text);
        }
        return texts.join('|');
    }

private slots:
    void aSummaryKeepsMissingApartFromZero() {
        ExperimentResults::Row scored;
        scored.result.scores = {{}, {}, 0.75, 0.05, 0.4, 1, 0.9, 0.7, {}};
        const PaperTable table = laidOut({.name = "t", .title = "T", .rows = {row("G", "A"), row("G", "B")}},
                                         {scored, {{}, {"It lacks b."}}});
        QCOMPARE(cellsOf(table.rows.at(0)), ".7500 (±.0500)|.4000|1.0000|90 %");
        QCOMPARE(cellsOf(table.rows.at(1)), "–|–|–|–");
        QCOMPARE(table.footnotes(), {"B: It lacks b."});
        QCOMPARE(table.csv(), "group,name,mean,sd,min,max,above_chance,note\n"
                              "G,A,0.75,0.05,0.4,1,0.9,\n"
                              "G,B,,,,,,It lacks b.\n");
    }

    void testIsThatOfTheSeedThatIsBestOnDevel() {
        ExperimentResults::Row scored;
        scored.result.partitions["devel"].pooledBySeed = {0.6, 0.8};
        scored.result.partitions["devel"].pooled = 0.7;
        scored.result.partitions["test"].pooledBySeed = {0.3, -0.1};
        scored.result.partitions["test"].pooled = 0.1;
        const PaperTable table =
            laidOut({"t", "T", Experiment::Table::Layout::Partitions, false, {row({}, "A")}}, {scored});
        QCOMPARE(cellsOf(table.rows.at(0)), ".8000 (.7000 ± .1000)|-.1000 (.1000 ± .2000)");
        DROLL_CONTAINS(table.latex(), "$-$.1000 (.1000 $\\pm$ .2000)");
    }

    void subjectsHaveTheirBestOfEachGroupAndARankForEachTable() {
        const PaperTable table = laidOut(
            {"t",
             "T",
             Experiment::Table::Layout::Subjects,
             true,
             {row("A", "1", "humor"), row("A", "2", "humor"), row("V", "3", "humor"), row("A", "4", "sentiment")}},
            {ofSubjects(0.6, 0.9), ofSubjects(0.7, missing), ofSubjects(0.8, 0.5), ofSubjects(0.55, missing)});
        QCOMPARE(cellsOf(table.rows.at(0)), ".7000|*.8000|2|.5500|1");
        QCOMPARE(cellsOf(table.rows.at(1)), "*.9000|.5000|1|–|–");
        QVERIFY(table.csv().startsWith("group,name,humor A,humor V,humor rank,sentiment A,sentiment rank,note\n"));
        DROLL_CONTAINS(table.latex(), "& \\multicolumn{3}{c}{humor} & \\multicolumn{2}{c}{sentiment} \\\\");
    }

    void namesStayText() {
        const PaperTable table =
            laidOut({.name = "t",
                     .title = "50% #1",
                     .rows = {row("a_b", "\\input{x}&$~^"), row("a_b", "=SUM(A1)"), row("a_b", "[1]\n\nx")}},
                    {{}, {}, {}});
        DROLL_CONTAINS(table.latex(), "\\caption{50\\% \\#1.");
        DROLL_CONTAINS(table.latex(), "\\emph{a\\_b}");
        DROLL_CONTAINS(table.latex(), "\\textbackslash{}input\\{x\\}\\&\\$\\textasciitilde{}\\textasciicircum{} &");
        DROLL_CONTAINS(table.latex(), "\n{[}1{]} x &");
        DROLL_CONTAINS(table.csv(), "'=SUM(A1)");
    }
};

DROLL_TEST(PaperTableTest);

} // namespace droll

#include "paper_table_test.moc"
