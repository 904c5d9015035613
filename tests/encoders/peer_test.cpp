#include "core/hub/model_files.h"
#include "core/hub/word_piece.h"
#include "core/media/picture_scaler.h"
#include "core/media/sound_decoder.h"
#include "tests/encoders/encoder_case.h"
#include "tests/encoders/samples.h"
#include "tests/encoders/tiny_models.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace droll {

/// Holds the encoders against transformers, which runs in the Python that DROLL_PEER_PYTHON names. It downloads 1.6 GB
/// into the Hugging Face cache. Speech and faces are real where the folder `shared` is there.
class PeerTest : public QObject {
    Q_OBJECT

    static constexpr const char* multilingual = "google-bert/bert-base-multilingual-cased";
    const QStringList texts_{
        "Der Trainer sagte: „Wir müssen größer denken!“ 😂😂 Straße, ẞ, U\u0308bung – 3:0 …",
        "Why don't skeletons fight? They haven't the guts 💀👨\u200d👩\u200d👧 (really!) $5 #lol @x",
        "¿Qué le dijo el pingüino al niño? ¡Nada, año\u00a0tras año! 🇪🇸 ❤\ufe0f 🥲",
        "笑话 ユーモア 농담 ΣΟΦΟΣ İstanbul ǅ ﬁn नमस्ते شكراً ｆｕｌｌ 𠀀𫠠",
        "\u2e43 a\u166da\u1734a\u1885",
        "a[MASK]b [SEP] [mask] [UNK]\t\r\n\x01\x7f\u0085\u200b\ufeff\ufffd\ue000 soft\u00adhyphen\u2028end",
        "",
        QString(101, 'x') + " Donaudampfschifffahrtsgesellschaftskapitän"};
    QTemporaryDir folder_;
    QJsonArray cases_;

    static bool hasShared() { return QFileInfo::exists(testing::sharedPath("data")); }

    [[nodiscard]] QString writeSound() const {
        constexpr std::size_t count = 80'000;
        std::vector<float> samples = testing::simulatedSound(hasShared() ? 0 : count);
        if (hasShared()) {
            for (SoundDecoder decoder(testing::sharedPath("data/media/acoustic_corpus.wav"), {16000, 1});
                 samples.size() < count;) {
                std::ranges::copy(decoder.next(), std::back_inserter(samples));
            }
        }
        // Silence that ends just inside a window is where rounding shows most.
        samples.insert(samples.begin(), 30'000, 0.0F);
        return testing::writeFile(folder_.filePath("sound.f32"), testing::rawBytes(samples));
    }

    [[nodiscard]] QStringList writePictures() const {
        const QImage first =
            hasShared()
                ? PictureScaler().toImage(PictureDecoder(testing::sharedPath("data/media/bbaf2n.mpg")).at(Time()))
                : QImage(testing::sourcePath("docs/review.png"));
        const QStringList paths{folder_.filePath("wide.png"), folder_.filePath("small.png")};
        first.save(paths[0]);
        first.copy(110, 100, 101, 150).save(paths[1]);
        return paths;
    }

    [[nodiscard]] static QStringList sharedTexts() {
        QStringList lines;
        for (const QFileInfo& file : QDir(testing::sharedPath("data/text")).entryInfoList({"*.csv"})) {
            lines += QString::fromUtf8(testing::readFile(file.filePath())).split('\n');
        }
        return lines;
    }

    void add(const QString& model, const QString& task, const QStringList& inputs, QJsonObject more = {}) {
        more["model"] = model;
        more["task"] = task;
        more["inputs"] = QJsonArray::fromStringList(inputs);
        cases_.append(more);
    }

    void addCases() {
        const QStringList sound{writeSound()};
        const QJsonObject windows{
            {"windows", QJsonArray{QJsonArray{0, 32'000}, QJsonArray{54'000, 48'000}, QJsonArray{60'001, 777}}}};
        const QStringList pictures = writePictures();
        const auto tiny = [&](ModelFamily family) {
            return testing::writeTinyModel(folder_.filePath(QString("tiny%1").arg(static_cast<int>(family))), family);
        };
        for (const char* model : {multilingual, "google-bert/bert-base-uncased"}) {
            add(model, "tokens", texts_ + sharedTexts());
        }
        for (const char* task : {"first", "last_four", "mean"}) {
            for (const QString& model : {QString(multilingual), tiny(ModelFamily::Bert), folder_.filePath("electra"),
                                         folder_.filePath("bert_sharded")}) {
                add(model, task, model == multilingual ? texts_.first(3) : texts_);
            }
        }
        add(folder_.filePath("xlm_roberta"), "mean",
            texts_.first(4) + sharedTexts().mid(1, 200).filter(QRegularExpression(R"(\S$)")));
        add(folder_.filePath("electra"), "tokens", texts_);
        add(folder_.filePath("electra/older"), "mean", texts_, {{"peer_model", folder_.filePath("electra")}});
        for (const QString& model : {QString("facebook/wav2vec2-base-960h"), tiny(ModelFamily::Wav2Vec2),
                                     folder_.filePath("wav2vec2_stable")}) {
            add(model, "audio", sound, windows);
            add(model, "ctc", sound, windows);
        }
        for (const char* model : {"google/vit-base-patch16-224", "microsoft/resnet-50", "timm/densenet121.tv_in1k"}) {
            add(model, "image", pictures);
        }
        for (const ModelFamily family :
             {ModelFamily::Vit, ModelFamily::Clip, ModelFamily::ResNet, ModelFamily::DenseNet}) {
            add(tiny(family), "image", pictures);
        }
        for (const char* variant :
             {"clip", "vit_unbiased", "resnet_basic", "resnet_bottleneck", "resnet18", "resnet50"}) {
            add(folder_.filePath(variant), "image", pictures);
        }
        add(folder_.filePath("clip/farl.pth"), "image", pictures, {{"peer_model", folder_.filePath("clip")}});
    }

    [[nodiscard]] static std::vector<float> tokensOf(const QJsonObject& fields) {
        const WordPiece tokenizer{ModelFiles(fields["model"].toString())};
        std::vector<float> all;
        for (const QString& text : fields["inputs"].toVariant().toStringList()) {
            std::ranges::copy(tokenizer.ids(text, SIZE_MAX), std::back_inserter(all));
        }
        return all;
    }

private slots:
    void initTestCase() {
        DROLL_SKIP_UNLESS(qgetenv("DROLL_TEST_DOWNLOADS") == "1", "DROLL_TEST_DOWNLOADS is not 1");
        const QString python = qEnvironmentVariable("DROLL_PEER_PYTHON");
        QVERIFY2(!python.isEmpty(), "DROLL_PEER_PYTHON must name a Python with transformers and timm");
        addCases();
        // Droll downloads first, so the peer also shows that it can use Droll's cache.
        for (const auto& entry : std::as_const(cases_)) {
            const QJsonObject fields = entry.toObject();
            if (const QString model = fields["model"].toString();
                QDir::isRelativePath(model) && fields["task"] != "tokens") {
                QCOMPARE(testing::errorOf([&] {
                             (void)ModelFiles(openPretrainedModel(model).pinnedName).path("model.safetensors");
                         }),
                         "");
            }
        }
        testing::writeFile(folder_.filePath("cases.json"), QJsonDocument(cases_).toJson());
        QProcess peer;
        peer.setProcessChannelMode(QProcess::ForwardedChannels);
        peer.start(python, {"-B", testing::sourcePath("benchmarks/encoders/peer.py"), folder_.path()});
        QVERIFY(peer.waitForFinished(-1) && peer.exitStatus() == QProcess::NormalExit && peer.exitCode() == 0);
    }

    void theResultsAgree_data() {
        QTest::addColumn<int>("number");
        for (int number = 0; number < cases_.size(); ++number) {
            const QJsonValue fields = cases_.at(number);
            QTest::addRow("%s %s", qPrintable(fields["model"].toString().section('/', -1)),
                          qPrintable(fields["task"].toString()))
                << number;
        }
    }

    void theResultsAgree() {
        QFETCH(int, number);
        const QJsonObject fields = cases_.at(number).toObject();
        const std::vector<float> expected = testing::readFloats(folder_.filePath(QString("%1.f32").arg(number)));
        if (fields["task"] == "tokens") {
            QVERIFY(tokensOf(fields) == expected);
            return;
        }
        for (const Precision precision : {Precision::Int16, Precision::Float32}) {
            const FeatureMatrix vectors = testing::loadCase(fields, {precision})();
            QCOMPARE(vectors.values().size(), expected.size());
            const FeatureMatrix theirs(expected, vectors.width());
            double farthest = 0;
            for (std::size_t row = 0; row < vectors.rows(); ++row) {
                const double distance = testing::relativeDistance(vectors.row(row), theirs.row(row));
                DROLL_NEAR(distance, 0, precision == Precision::Int16 ? 0.04 : fields["task"] == "image" ? 0.02 : 1e-3);
                farthest = std::max(farthest, distance);
            }
            qInfo("largest relative distance: %.1e", farthest);
        }
    }
};

DROLL_TEST(PeerTest);

} // namespace droll

#include "peer_test.moc"
