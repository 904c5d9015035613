#include "core/encoders/audio_encoder.h"
#include "core/encoders/image_encoder.h"
#include "core/encoders/spectrum_image.h"
#include "core/encoders/text_encoder.h"
#include "tests/encoders/samples.h"
#include "tests/encoders/tiny_models.h"

#include <array>
#include <numbers>

namespace droll {

using testing::relativeDistance;

class InputsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    [[nodiscard]] PretrainedModel tiny(ModelFamily family) const {
        return openPretrainedModel(
            testing::writeTinyModel(folder_.filePath(QString::number(static_cast<int>(family))), family));
    }

    [[nodiscard]] PretrainedModel script(const QByteArray& expression) const {
        return openPretrainedModel(testing::writeTorchScript(folder_.filePath("script.pt"), expression));
    }

private slots:
    void aTextsVectorDoesNotDependOnItsCompany() {
        const PretrainedModel model = tiny(ModelFamily::Bert);
        const TextEncoder encoder(model, {.threads = 2});
        std::mt19937 random(1);
        QStringList texts(60);
        for (QString& text : texts) {
            text = QString("so, what? ").repeated(8).mid(random() % 10, random() % 70);
        }
        for (const TextPooling pooling : {TextPooling::First, TextPooling::FirstOfLastFour, TextPooling::Mean}) {
            const FeatureMatrix all = encoder.encode(texts, pooling);
            for (qsizetype text = 0; text < texts.size(); text += 7) {
                DROLL_NEAR(relativeDistance(encoder.encode({texts[text]}, pooling).values(), all.row(text)), 0, 1e-5);
            }
        }
        QCOMPARE(encoder.encode({}, TextPooling::First).rows(), 0U);
    }

    void longTextsAreCut() {
        const TextEncoder encoder(tiny(ModelFamily::Bert));
        const FeatureMatrix cut = encoder.encode({"a b c d e"}, TextPooling::Mean, 4);
        QCOMPARE(relativeDistance(cut.values(), encoder.encode({"a b"}, TextPooling::Mean).values()), 0.0);
        QCOMPARE(encoder.tokenStates({QString("a ").repeated(500)}, 1, 1000)[0].rows(), 64U);
    }

    void layersAndTokensAgreeWithThePooledVectors() {
        const TextEncoder encoder(tiny(ModelFamily::Bert));
        const QStringList texts{"no", "yes"};
        const std::size_t width = encoder.width();
        const FeatureMatrix layers = encoder.encodeLayers(texts, std::array{encoder.layerCount(), 2});
        QCOMPARE(relativeDistance(layers.row(1).first(width), encoder.encode(texts, TextPooling::Mean).row(1)), 0.0);
        const FeatureMatrix tokens = encoder.tokenStates(texts, 2)[1];
        QCOMPARE(tokens.rows(), 5U);
        std::vector<float> mean(width);
        for (std::size_t index = 0; index < tokens.values().size(); ++index) {
            mean[index % width] += tokens.values()[index] / 5;
        }
        DROLL_NEAR(relativeDistance(layers.row(1).last(width), mean), 0, 1e-5);
    }

    void aWordsVectorIsTheMeanOfItsKnownPieces() {
        const FeatureMatrix words = TextEncoder(tiny(ModelFamily::Bert)).wordVectors({"a", "b", "a 7 b", "7", ""});
        DROLL_NEAR(words.row(2)[3], (words.row(0)[3] + words.row(1)[3]) / 2, 1e-6);
        QVERIFY(words.has(0) && !words.has(3) && !words.has(4));
    }

    void aWindowHearsOnlyItself() {
        const AudioEncoder encoder(tiny(ModelFamily::Wav2Vec2));
        std::vector<float> samples = testing::simulatedSound(60'000);
        std::fill_n(samples.begin(), 8000, 0.0F);
        const std::vector<SampleWindow> windows{{0, 8000}, {0, 32'000}, {8000, 32'000}, {50'000, 399}, {59'600, 400}};
        const FeatureMatrix all = encoder.encode(samples, windows);
        QVERIFY(all.has(0) && !all.has(3) && all.has(4));
        const FeatureMatrix alone = encoder.encode(std::span(samples).subspan(8000), std::array{windows[1]});
        DROLL_NEAR(relativeDistance(alone.values(), all.row(2)), 0, 1e-5);
    }

    void ctcGivesProbabilitiesForEachStep() {
        const CtcEncoder encoder(tiny(ModelFamily::Wav2Vec2));
        QCOMPARE(encoder.step(), 320U);
        QCOMPARE(encoder.span(), 400U);
        QCOMPARE(encoder.alphabet().symbols.mid(3, 3).join(' '), "<unk> | A");
        const std::vector<SampleWindow> windows{{0, 399}, {0, 719}, {0, 720}};
        const auto results = encoder.logProbabilities(testing::simulatedSound(720), windows);
        for (std::size_t window = 0; window < windows.size(); ++window) {
            QCOMPARE(results[window].rows(), window);
        }
        const std::span<const float> row = results[2].row(1);
        DROLL_NEAR(std::accumulate(row.begin(), row.end(), 0.0, [](double sum, float x) { return sum + std::exp(x); }),
                   1, 1e-5);
    }

    void picturesMayBeOfAnyShapeAndFormat() {
        const QImage picture = testing::simulatedPicture(50, 70);
        const std::vector<QImage> images{picture,
                                         {},
                                         picture.convertToFormat(QImage::Format_BGR888),
                                         picture.convertToFormat(QImage::Format_Grayscale8),
                                         picture.copy(0, 0, 1, 1),
                                         testing::simulatedPicture(3000, 2)};
        for (const ModelFamily family :
             {ModelFamily::Vit, ModelFamily::Clip, ModelFamily::ResNet, ModelFamily::DenseNet}) {
            const FeatureMatrix vectors = ImageEncoder(tiny(family)).encode(images);
            QVERIFY(!vectors.has(1) && vectors.has(3) && vectors.has(4) && vectors.has(5));
            DROLL_NEAR(relativeDistance(vectors.row(2), vectors.row(0)), 0, 1e-5);
        }
    }

    void onlyWholeFramingSeesTheEdges() {
        const ImageEncoder encoder(tiny(ModelFamily::DenseNet));
        std::vector<QImage> images(2, testing::simulatedPicture(400, 400));
        std::fill_n(images[1].bits(), 4 * images[1].bytesPerLine(), 0xff);
        const FeatureMatrix cropped = encoder.encode(images);
        const FeatureMatrix whole = encoder.encode(images, {}, ImageFraming::Whole);
        QCOMPARE(relativeDistance(cropped.row(0), cropped.row(1)), 0.0);
        QVERIFY(relativeDistance(whole.row(0), whole.row(1)) > 0);
    }

    void aScriptGetsPicturesAsTheFileBesideItSays() {
        std::array images{QImage(9, 9, QImage::Format_RGB32)};
        images[0].fill(qRgb(255, 51, 0));
        const ImageEncoder usual(script("torch.mean(x, [2, 3])"));
        DROLL_NEAR(usual.encode(images).row(0)[1], (0.2 - 0.456) / 0.224, 1e-4);
        testing::writeJson(folder_.filePath("preprocessor_config.json"),
                           {{"size", 2}, {"image_mean", 0.5}, {"image_std", 0.5}});
        const ImageEncoder told(script("x"));
        QCOMPARE(told.width(), 12U);
        DROLL_NEAR(told.encode(images).row(0)[4], -0.6, 1e-6);
    }

    void aScriptsOutputOverTimeIsAveragedAndInfinityIsMissing() {
        std::vector<float> samples(1000, 0.5F);
        std::fill_n(samples.begin(), 500, 0.0F);
        const std::vector<SampleWindow> windows{{250, 500}, {0, 500}};
        QCOMPARE(AudioEncoder(script("torch.unsqueeze(x, 2)")).encode(samples, windows).row(0)[0], 0.25F);
        QVERIFY(!AudioEncoder(script("torch.reciprocal(torch.sum(x))")).encode(samples, windows).has(1));
    }

    void encodingReportsProgressAndStopsWhenAsked() {
        const ImageEncoder encoder(tiny(ModelFamily::Vit), {.threads = 1});
        std::stop_source source;
        double reached = 0;
        const Job job{source.get_token(), [&](const QString&, double done) {
                          reached = done;
                          source.request_stop();
                      }};
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 (void)encoder.encode(std::vector(40, testing::simulatedPicture(9, 9)), job));
        QVERIFY(reached > 0 && reached < 0.5);
    }

    void aToneLiesInItsPlaceInTheSpectrum() {
        std::vector<float> samples(16'000);
        for (std::size_t index = 8000; index < samples.size(); ++index) {
            samples[index] = static_cast<float>(std::sin(2 * std::numbers::pi * static_cast<double>(index) / 8));
        }
        const QImage image = spectrumImage(samples);
        QCOMPARE(image.size(), QSize(227, 227));
        // 2 kHz is three fifths of the way up, in the brightest colour; silence has the darkest.
        QCOMPARE(image.pixelColor(200, 91), QColor(253, 231, 36));
        QCOMPARE(image.pixelColor(20, 91), QColor(68, 1, 84));
        QVERIFY(image.pixelColor(200, 180).green() < 128);
        QCOMPARE(spectrumImage(std::span(samples).first(512)).pixelColor(9, 9), QColor(68, 1, 84));
        QVERIFY(spectrumImage(std::span(samples).first(511)).isNull());
    }
};

DROLL_TEST(InputsTest);

} // namespace droll

#include "inputs_test.moc"
