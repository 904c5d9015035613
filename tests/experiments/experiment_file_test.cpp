#include "core/experiments/experiment.h"
#include "tests/support/testing.h"

#include <QJsonDocument>

namespace droll {

class ExperimentFileTest : public QObject {
    Q_OBJECT

    /// Single quotes stand for double ones.
    static Experiment read(QByteArray json, const SettingGrid& overrides = {}) {
        return Experiment::fromJson(QJsonDocument::fromJson(json.replace('\'', '"')).object(), "e.json", overrides);
    }
    static QString refusal(const QByteArray& json) {
        return testing::errorOf([&] { std::ignore = read(json); });
    }
    /// Of a third run, after two good ones.
    static QString refusalOfRun(const QByteArray& run) {
        return refusal("{'defaults': {'model': 'gru'}, 'tables': [{'runs': [{'name': 'A', 'features': 'a'},"
                       "{'name': 'B', 'features': 'b'}, " +
                       run + "]}]}");
    }

private slots:
    void theNearestSettingWinsAndModelsTakeOnlyTheirOwn() {
        const Experiment experiment =
            read("{'defaults': {'epochs': 9, 'seeds': 2, 'hidden': 8, 'task': 'sentiment'}, 'tables': [{'defaults': "
                 "{'epochs': 7, 'model': 'gru'}, 'runs': [{'features': 'a', 'hidden': [16, 32], 'batch': 4}, "
                 "{'features': 'a', 'model': 'svm'}]}]}",
                 {{"batch", {5}}});
        const std::vector<Experiment::Row>& rows = experiment.tables.at(0).rows;
        QCOMPARE(rows.at(0).name, "gru a");
        QVERIFY((rows[0].parts[0][0].values ==
                 SettingGrid{{"epochs", {7}}, {"seeds", {2}}, {"hidden", {16, 32}}, {"batch", {5}}}));
        QVERIFY((rows.at(1).parts[0][0].values == SettingGrid{{"seeds", {2}}}));
    }

    void aFusionTakesGroupsRunsAndSettings() {
        const Experiment experiment =
            read("{'defaults': {'model': 'gru'}, 'runs': [{'group': 'G', 'features': 'a'}, {'group': 'G', 'features': "
                 "'b'}, {'name': 'C', 'features': 'c'}, {'fuse': ['G', 'C', {'features': 'd'}]}]}");
        const Experiment::Row& fusion = experiment.tables.at(0).rows.at(3);
        QCOMPARE(fusion.name, "G + C + d");
        QCOMPARE(fusion.parts.size(), 3);
        QCOMPARE(fusion.parts[0].size(), 2);
        QCOMPARE(experiment.features(), QStringList({"a", "b", "c", "d"}));
    }

    void aFaultOfARunIsNamedWithItsPlace() {
        for (const auto& [run, cause] : std::vector<std::pair<QByteArray, QString>>{
                 {"{'features': 'c', 'epoch': 3}", "no setting “epoch”"},
                 {"{'features': 'c', 'epochs': -1}", "“-1” is no value"},
                 {"{'features': 'c', 'rank': 3}", "has no setting rank"},
                 {"{'features': 'c', 'model': 'cnn'}", "no model “cnn”"},
                 {"{'features': 'c', 'model': 'vfmm'}", "number of feature sets"},
                 {"{'features': 'a,b,c', 'model': 'vfmm', 'hidden': 30}", "attention heads"},
                 {"{'features': 'c', 'name': 'A'}", "Two runs"},
                 {"{'features': 'c', 'name': 3}", "name"},
                 {"{'features': 'c', 'variant': 'x'}", "no variant “x”"},
                 {"{'fuse': ['A']}", "2 to 6 parts"},
                 {"{'fuse': ['A', 'Z']}", "named “Z”"},
                 {"{'fuse': ['A', 'B'], 'epochs': 3}", "epochs"},
                 {"{'fuse': ['A', {'features': 'c', 'seeds': 2}]}", "differ in their task, protocol or seeds"},
                 {"{'fuse': ['A', {'features': 'b,c', 'model': 'late-fusion'}]}", "a fusion of models already"}}) {
            DROLL_CONTAINS(refusalOfRun(run), "e.json, table 1, run 3: ");
            DROLL_CONTAINS(refusalOfRun(run), cause);
        }
    }

    void aFaultAboveTheRunsIsNamedWithItsPlace() {
        const QByteArray runs = "'runs': [{'model': 'gru', 'features': 'a'}]";
        DROLL_CONTAINS(refusal("{}"), "e.json: There are no runs");
        DROLL_CONTAINS(refusal("{'tables': []}"), "e.json: There are no runs");
        DROLL_CONTAINS(refusal("{'runs': [{'features': 'a'}]}"), "e.json, run 1: The run names no model");
        DROLL_CONTAINS(refusal("{'default': {}, " + runs + '}'), "default");
        DROLL_CONTAINS(refusal("{'defaults': {'seed': 1}, " + runs + '}'), "e.json, defaults: There is no setting");
        DROLL_CONTAINS(refusal("{'aliases': {'a': 1}, " + runs + '}'), "e.json, aliases: “a” must be a name");
        DROLL_CONTAINS(refusal("{'layout': 'traits', " + runs + '}'), "does not suit the run “gru a”");
        DROLL_CONTAINS(refusal("{'groups': ['G'], " + runs + '}'), "in the group “G”");
        DROLL_CONTAINS(refusal("{'tables': [{" + runs + "}, {'of': 'x'}]}"), "e.json, table 2: No table above");
        DROLL_CONTAINS(refusal("{'tables': [{'name': 'x', " + runs + "}, {'name': 'X', 'of': 'x'}]}"),
                       "another table has it");
    }

    void aFileMayComeFromWindowsAndBrokenJsonHasItsLine() {
        const QTemporaryDir folder;
        const QString saved = testing::writeFile(
            folder.filePath("a.json"),
            "\xEF\xBB\xBF{\r\n\"runs\": [{\"name\": \"Größe\", \"model\": \"gru\", \"features\": \"a\"}]\r\n}\r\n");
        QCOMPARE(experimentFrom(saved).tables.at(0).rows.at(0).name, "Größe");
        const QString broken = testing::writeFile(folder.filePath("b.json"), "{\n\"runs\": [\n{\"model\" \"gru\"}]}");
        DROLL_CONTAINS(testing::errorOf([&] { std::ignore = experimentFrom(broken); }), "b.json, line 3");
        DROLL_CONTAINS(testing::errorOf([] { std::ignore = experimentFrom("pasau"); }), "passau-sfch");
    }

    void presetsHaveThePapersRows() {
        QStringList sizes;
        for (const QString& preset : experimentPresets()) {
            for (const Experiment::Table& table : experimentFrom(preset).tables) {
                sizes.append(QString("%1 %2").arg(table.name).arg(table.rows.size()));
            }
        }
        QCOMPARE(sizes.join(", "), "unimodal 10, fusion 14, submissions 7, humor 11, perception 7, traits 6, "
                                   "humor 18, direction 13, sentiment 13, coaches 27");
    }
};

DROLL_TEST(ExperimentFileTest);

} // namespace droll

#include "experiment_file_test.moc"
