#include "core/demo/demo.h"
#include "core/storage/load.h"
#include "core/tasks/evaluate.h"
#include "tests/support/testing.h"

namespace droll {

class DemoModelsTest : public QObject {
    Q_OBJECT

private slots:
    void theDemoHasTwoSimulatedModelsThatCanBeToldApart() {
        const QTemporaryDir folder;
        const StudyFile file = StudyFile::open(writeDemo(folder.path()), Access::Read);
        const Study study = loadStudy(file);
        const Evaluation evaluation =
            evaluate(study, computeGoldStandard(study, study.recipe), loadAllPredictions(file));
        QCOMPARE(evaluation.models.size(), 4);
        QVERIFY(evaluation.warnings.empty());
        for (const ModelEvaluation& model : evaluation.models) {
            QVERIFY(model.model.startsWith("simulated"));
            QVERIFY(model.scores.pooled.value > 0.6 && model.scores.pooled.value < 0.99);
        }
        QCOMPARE(evaluation.pairs.size(), 1);
        QVERIFY(evaluation.pairs[0].comparison.difference.pooled.interval.low > 0);
    }
};

DROLL_TEST(DemoModelsTest);

} // namespace droll

#include "demo_models_test.moc"
