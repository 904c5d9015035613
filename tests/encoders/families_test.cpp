#include "tests/encoders/encoder_case.h"
#include "tests/encoders/samples.h"
#include "tests/encoders/tiny_models.h"

namespace droll {

/// The expected values are the last four that benchmarks/encoders/peer.py gave with transformers 5.27 and timm 1.0.
class FamiliesTest : public QObject {
    Q_OBJECT

private slots:
    void eachGivesWhatTransformersGives_data() {
        QTest::addColumn<int>("family");
        QTest::addColumn<QString>("task");
        QTest::addColumn<QList<float>>("expected");
        const auto add = [](const char* name, ModelFamily family, const char* task, const QList<float>& expected) {
            QTest::addRow("%s %s", name, task) << static_cast<int>(family) << task << expected;
        };
        add("BERT", ModelFamily::Bert, "first", {-0.77238F, -0.68057F, 0.49861F, -0.90609F});
        add("BERT", ModelFamily::Bert, "last_four", {-0.50441F, -1.59311F, 0.76580F, 0.04770F});
        add("BERT", ModelFamily::Bert, "mean", {-1.04066F, -0.98544F, 0.28512F, -1.13495F});
        add("Wav2Vec2", ModelFamily::Wav2Vec2, "audio", {-2.96529F, -0.94858F, 1.12619F, -0.07098F});
        add("Wav2Vec2", ModelFamily::Wav2Vec2, "ctc", {-5.38379F, -3.74696F, -6.13925F, -3.32073F});
        add("ViT", ModelFamily::Vit, "image", {0.24198F, 0.64608F, 0.91015F, 0.01445F});
        add("CLIP", ModelFamily::Clip, "image", {0.73996F, -0.79734F, 0.74832F, 2.15085F});
        add("ResNet", ModelFamily::ResNet, "image", {0.13523F, 0.46463F, 2.46353F, 0.00398F});
        add("DenseNet", ModelFamily::DenseNet, "image", {0.02623F, 0.01211F, 0.21279F, 0.00718F});
    }

    void eachGivesWhatTransformersGives() {
        QFETCH(int, family);
        QFETCH(QString, task);
        QFETCH(QList<float>, expected);
        const QTemporaryDir folder;
        const QString name = testing::writeTinyModel(folder.path(), static_cast<ModelFamily>(family));
        const PretrainedModel model = openPretrainedModel(name);
        QCOMPARE(static_cast<int>(model.family), family);
        QJsonArray inputs{"Hi.", "Why so serious, coach?"};
        if (model.takesAudio()) {
            inputs = {testing::writeFile(folder.filePath("sound"), testing::rawBytes(testing::simulatedSound(40'000)))};
        } else if (model.takesImages()) {
            QVERIFY(testing::simulatedPicture(97, 60).save(folder.filePath("picture.png")));
            inputs = {folder.filePath("picture.png")};
        }
        const QJsonObject fields{{"model", name},
                                 {"task", task},
                                 {"inputs", inputs},
                                 {"windows", QJsonArray{QJsonArray{0, 8000}, QJsonArray{8000, 32'000}}}};
        for (const Precision precision : {Precision::Int16, Precision::Float32}) {
            const FeatureMatrix vectors = testing::loadCase(fields, {precision})();
            QVERIFY(task == "ctc" || vectors.width() == model.width);
            DROLL_NEAR(testing::relativeDistance(vectors.values().last(4), expected), 0, 2e-3);
        }
    }
};

DROLL_TEST(FamiliesTest);

} // namespace droll

#include "families_test.moc"
