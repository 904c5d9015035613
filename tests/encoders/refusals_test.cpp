#include "core/encoders/audio_encoder.h"
#include "core/encoders/image_encoder.h"
#include "core/encoders/text_encoder.h"
#include "tests/encoders/samples.h"
#include "tests/encoders/tiny_models.h"

#include <array>

namespace droll {

using testing::errorOf;

class RefusalsTest : public QObject {
    Q_OBJECT

    template <class Encoder>
    static QString errorLoading(const QString& name, const EncoderOptions& options = {}) {
        return errorOf([&] { const Encoder encoder(openPretrainedModel(name), options); });
    }

    static void change(const QString& path, const QString& key, const QJsonValue& value) {
        QJsonObject fields = QJsonDocument::fromJson(testing::readFile(path)).object();
        fields[key] = value;
        testing::writeJson(path, fields);
    }

private slots:
    void whatCannotRunIsRefusedFromItsSettingsAlone() {
        const QTemporaryDir folder;
        const auto errorFor = [&](const QByteArray& config) {
            testing::writeFile(folder.filePath("config.json"), config);
            return errorOf([&] { (void)openPretrainedModel(folder.path()); });
        };
        QCOMPARE(errorFor(R"({"model_type": "bert"})"), "");
        DROLL_CONTAINS(errorFor(R"({"model_type": "roberta"})"), "architecture \"roberta\"");
        DROLL_CONTAINS(errorFor(R"({"architecture": "resnet50d"})"), "architecture \"resnet50d\"");
        DROLL_CONTAINS(errorFor(R"({"architecture": "resnet50", "model_args": {"output_stride": 8}})"),
                       "output_stride");
        DROLL_CONTAINS(errorFor(R"({"model_type": "bert", "position_embedding_type": "relative_key"})"),
                       "is \"relative_key\"");
        DROLL_CONTAINS(errorFor(R"({"model_type": "vit", "hidden_act": "silu"})"), "hidden_act");
        DROLL_CONTAINS(errorFor(R"({"model_type": "vit", "num_attention_heads": 0})"), "num_attention_heads");
        DROLL_CONTAINS(errorFor(R"({"model_type": "wav2vec2", "add_adapter": true})"), "add_adapter");
        DROLL_CONTAINS(errorFor(R"({"model_type": "wav2vec2", "conv_stride": []})"), "conv_stride");
        DROLL_CONTAINS(errorFor(R"({"model_type": "be)"), "cut short");
    }

    void aModelForAnotherMediumOrDeviceIsRefused() {
        const QTemporaryDir folder;
        const QString bert = testing::writeTinyModel(folder.filePath("bert"), ModelFamily::Bert);
        const QString speech = testing::writeTinyModel(folder.filePath("speech"), ModelFamily::Wav2Vec2);
        DROLL_CONTAINS(errorLoading<AudioEncoder>(bert), "takes no sound");
        DROLL_CONTAINS(errorLoading<ImageEncoder>(bert), "takes no pictures");
        DROLL_CONTAINS(errorLoading<CtcEncoder>(bert), "cannot transcribe");
        DROLL_CONTAINS(errorLoading<TextEncoder>(speech), "takes no text");
        DROLL_CONTAINS(errorLoading<TextEncoder>(bert, {.device = "abacus"}), "no device \"abacus\"");
        DROLL_CONTAINS(errorLoading<TextEncoder>(bert, {.device = "cuda:99"}), "no device \"cuda:99\"");
        QFile::remove(speech + "/vocab.json");
        DROLL_CONTAINS(errorLoading<CtcEncoder>(speech), "cannot transcribe");
        change(speech + "/preprocessor_config.json", "sampling_rate", 8000);
        DROLL_CONTAINS(errorLoading<AudioEncoder>(speech), "\"sampling_rate\" is 8000");
    }

    void filesThatDoNotBelongTogetherAreRefused() {
        const QTemporaryDir folder;
        const auto errorAfter = [&](const QString& file, const QString& key, const QJsonValue& value) {
            change(testing::writeTinyModel(folder.path(), ModelFamily::Vit) + file, key, value);
            return errorLoading<ImageEncoder>(folder.path());
        };
        DROLL_CONTAINS(errorAfter("/config.json", "hidden_size", 48), "does not fit");
        DROLL_CONTAINS(errorAfter("/config.json", "num_hidden_layers", 2'000'000'000), "encoder.layer.");
        DROLL_CONTAINS(errorAfter("/preprocessor_config.json", "size", 64), "position_embeddings");
        DROLL_CONTAINS(errorAfter("/preprocessor_config.json", "size", -1), "\"size\"");
        QFile::remove(folder.filePath("preprocessor_config.json"));
        DROLL_CONTAINS(errorLoading<ImageEncoder>(folder.path()), "no file preprocessor_config.json");
        testing::writeTinyModel(folder.path(), ModelFamily::Bert);
        testing::writeJson(folder.filePath("added_tokens.json"), {{"goal", 5000}});
        DROLL_CONTAINS(errorLoading<TextEncoder>(folder.path()), "word_embeddings");
    }

    void aScriptThatDoesNotDoItsPartIsNamed() {
        const QTemporaryDir folder;
        const auto script = [&](const QByteArray& expression) {
            return testing::writeTorchScript(folder.filePath("own.pt"), expression);
        };
        DROLL_CONTAINS(errorLoading<ImageEncoder>(script("torch.not_invented_yet(x)")), "cannot load");
        DROLL_CONTAINS(errorLoading<ImageEncoder>(script("torch.view(x, [5])")),
                       "shape [1, 3, 224, 224] (RuntimeError");
        DROLL_CONTAINS(errorOf([&] {
                           (void)AudioEncoder(openPretrainedModel(script("x")))
                               .encode(testing::simulatedSound(500), std::array{SampleWindow{0, 500}});
                       }),
                       "changes with its input");
        DROLL_CONTAINS(errorLoading<ImageEncoder>(testing::writeFile(folder.filePath("notes"), "")),
                       "neither TorchScript");
    }
};

DROLL_TEST(RefusalsTest);

} // namespace droll

#include "refusals_test.moc"
