#include "core/demo/simulated_models.h"
#include "core/demo/simulated_raters.h"
#include "core/storage/edits.h"
#include "core/storage/load.h"
#include "core/storage/passes.h"
#include "core/tasks/evaluate.h"
#include "tests/support/testing.h"

namespace droll {

class DemoModelsTest : public QObject {
    Q_OBJECT

private slots:
    void theDemoHasTwoSimulatedModelsThatCanBeToldApart() {
        const QTemporaryDir folder;
        StudyFile file = StudyFile::create(folder.filePath("demo.droll"), Scheme::humor());
        const std::vector<demo::Conference> conferences = demo::conferences();
        const Transaction neverCommitted(file);
        for (const demo::Conference& conference : conferences) {
            putVideo(file, {.name = conference.name, .subject = conference.subject, .clips = conference.clips});
        }
        for (const Pass& pass : demo::simulatePasses(conferences)) {
            savePass(file, pass);
        }
        const Study study = loadStudy(file);
        const Evaluation evaluation =
            evaluate(study, computeGoldStandard(study, study.recipe), demo::simulatePredictions(conferences));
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
