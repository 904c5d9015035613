#include "core/learning/apply.h"
#include "core/runs/run_scores.h"
#include "tests/learning/small_runs.h"

namespace droll {
using namespace testing;

class SavedModelTest : public QObject {
    Q_OBJECT

    QTemporaryDir dir_;
    QString package_;

    static SavedModel trainedOnEveryone(const SmallRun& small) {
        runJobs(small.run, small.dataset, {small.run.foldJobs()});
        return savedModelOf(small.run, small.dataset);
    }

private slots:
    void initTestCase() {
        package_ = writePassauPackage(dir_.filePath("package"), {.subjects = 3, .clips = 6, .strength = 2});
    }

    void everyKindOfModelSurvivesItsFile_data() {
        QTest::addColumn<QString>("model");
        for (const ModelInfo& model : modelCatalogue()) {
            QTest::newRow(qPrintable(model.name)) << model.name;
        }
    }
    void everyKindOfModelSurvivesItsFile() {
        QFETCH(QString, model);
        const SmallRun small(package_,
                             smallSettings(model, {{"task", modelInfo(model).tasks.front()}, {"protocol", "loso"}}));
        const SavedModel trained = trainedOnEveryone(small);
        writeSavedModel(dir_.filePath("model"), trained);
        const SavedModel read = readSavedModel(dir_.filePath("model"));
        QCOMPARE(read.modalities, small.dataset.modalities);
        QCOMPARE(read.subjects.size(), 3);
        QCOMPARE(read.windows().windowLength, 2);
        QCOMPARE(read.windows().windowStep, 1);
        const Series values = applyModel(read, small.dataset);
        QVERIFY(sameValues(values, applyModel(trained, small.dataset)));
        QVERIFY(scoreSubjects(small.dataset, {0, 1, 2}, {values}).mean > 0.8);
    }

    void otherFeaturesAreRefused() {
        const SmallRun small(package_, smallSettings("gru", {{"protocol", "loso"}, {"epochs", 1}}));
        SavedModel model = trainedOnEveryone(small);
        model.modalities[0].extraction = {{"layer", 1}};
        const auto errorWith = [&](const std::function<void(Dataset&)>& change) {
            Dataset dataset = small.dataset;
            change(dataset);
            return errorOf([&] { std::ignore = applyModel(model, dataset); });
        };
        QCOMPARE(errorWith([](Dataset& dataset) { dataset.modalities[0].name = "renamed"; }), "");
        DROLL_CONTAINS(errorWith([](Dataset& dataset) { dataset.modalities[0].width = 9; }),
                       "is 9 wide, and the model was trained on a width of 10");
        DROLL_CONTAINS(errorWith([](Dataset& dataset) { dataset.rate = FrameRate(4); }), "2 frames a second");
        DROLL_CONTAINS(errorWith([](Dataset& dataset) { dataset.modalities.clear(); }), "needs these feature sets");
        DROLL_CONTAINS(errorWith([](Dataset& dataset) {
                           dataset.modalities[0].extraction = {{"layer", 2}};
                       }),
                       "another way");
    }

    void aDamagedFileIsRefused() {
        const SmallRun small(package_, smallSettings("gru", {{"protocol", "loso"}, {"epochs", 1}}));
        SavedModel model = trainedOnEveryone(small);
        const QString path = dir_.filePath("damaged");
        writeSavedModel(path, model);
        const QByteArray whole = readFile(path);
        for (qsizetype at = 0; at < whole.size(); at += 97) {
            QByteArray flipped = whole;
            flipped[at] = static_cast<char>(whole[at] ^ 1);
            for (const QByteArray& bytes : {flipped, whole.left(at)}) {
                DROLL_CONTAINS(errorOf([&] { std::ignore = readSavedModel(writeFile(path, bytes)); }), "damaged");
            }
        }
        model.fitted[0][0].arrays.begin()->second.pop_back();
        writeSavedModel(path, model);
        DROLL_CONTAINS(errorOf([&] { std::ignore = applyModel(readSavedModel(path), small.dataset); }), "damaged");
    }
};

DROLL_TEST(SavedModelTest);

} // namespace droll

#include "saved_model_test.moc"
