#include "core/hub/checkpoint.h"
#include "core/hub/model_files.h"
#include "tests/hub/model_writers.h"

#include <random>

namespace droll {

using testing::errorOf;
using testing::rawBytes;

class StoredTensorsTest : public QObject {
    Q_OBJECT

    using Sizes = std::vector<std::int64_t>;

    // What torch.save wrote of OrderedDict(n=tensor(5), w=arange(1., 8.)[1:].view(2, 3).t(),
    // h=Parameter(ones(2).half())).
    static constexpr const char* olderCheckpoint =
        "gAKKCmz8nEb5IGqoUBkugAJN6QMugAJ9cQAoWBAAAABwcm90b2NvbF92ZXJzaW9ucQFN6QNYDQAAAGxpdHRsZV9lbmRpYW5xAohYCgAA"
        "AHR5cGVfc2l6ZXNxA31xBChYBQAAAHNob3J0cQVLAlgDAAAAaW50cQZLBFgEAAAAbG9uZ3EHSwR1dS6AAmNjb2xsZWN0aW9ucwpPcmRl"
        "cmVkRGljdApxAClScQEoWAEAAABucQJjdG9yY2guX3V0aWxzCl9yZWJ1aWxkX3RlbnNvcl92MgpxAygoWAcAAABzdG9yYWdlcQRjdG9y"
        "Y2gKTG9uZ1N0b3JhZ2UKcQVYCQAAADU1NTU3ODk2MHEGWAMAAABjcHVxB0sBTnRxCFFLACkpiWgAKVJxCXRxClJxC1gBAAAAd3EMaAMo"
        "KGgEY3RvcmNoCkZsb2F0U3RvcmFnZQpxDVgJAAAANTU1NTcwMjI0cQ5oB0sHTnRxD1FLAUsDSwKGcRBLAUsDhnERiWgAKVJxEnRxE1Jx"
        "FFgBAAAAaHEVY3RvcmNoLl91dGlscwpfcmVidWlsZF9wYXJhbWV0ZXIKcRZoAygoaARjdG9yY2gKSGFsZlN0b3JhZ2UKcRdYCQAAADU1"
        "NTU2ODY3MnEYaAdLAk50cRlRSwBLAoVxGksBhXEbiWgAKVJxHHRxHVJxHohoAClScR+HcSBScSF1LoACXXEAKFgJAAAANTU1NTY4Njcy"
        "cQFYCQAAADU1NTU3MDIyNHECWAkAAAA1NTU1Nzg5NjBxA2UuAgAAAAAAAAAAPAA8BwAAAAAAAAAAAIA/AAAAQAAAQEAAAIBAAACgQAAA"
        "wEAAAOBAAQAAAAAAAAAFAAAAAAAAAA==";
    static constexpr const char* zippedPickle =
        "gAJjY29sbGVjdGlvbnMKT3JkZXJlZERpY3QKcQApUnEBKFgBAAAAbnECY3RvcmNoLl91dGlscwpfcmVidWlsZF90ZW5zb3JfdjIKcQMo"
        "KFgHAAAAc3RvcmFnZXEEY3RvcmNoCkxvbmdTdG9yYWdlCnEFWAEAAAAwcQZYAwAAAGNwdXEHSwF0cQhRSwApKYloAClScQl0cQpScQtY"
        "AQAAAHdxDGgDKChoBGN0b3JjaApGbG9hdFN0b3JhZ2UKcQ1YAQAAADFxDmgHSwd0cQ9RSwFLA0sChnEQSwFLA4ZxEYloAClScRJ0cRNS"
        "cRRYAQAAAGhxFWN0b3JjaC5fdXRpbHMKX3JlYnVpbGRfcGFyYW1ldGVyCnEWaAMoKGgEY3RvcmNoCkhhbGZTdG9yYWdlCnEXWAEAAAAy"
        "cRhoB0sCdHEZUUsASwKFcRpLAYVxG4loAClScRx0cR1ScR6IaAApUnEfh3EgUnEhdS4=";

    const testing::RawTensors three_{{"a", {{2, 3}, rawBytes<float>({1, 2, 3, 4, 5, 6})}},
                                     {"b", {{1}, rawBytes<quint16>({0x3f80}), "BF16"}},
                                     {"count", {{}, rawBytes<qint64>({7}), "I64"}}};
    QTemporaryDir folder_;

    QString write(const QByteArray& bytes) { return testing::writeFile(folder_.filePath("weights"), bytes); }

private slots:
    void safetensorsAreReadInPlace() {
        const StoredTensors tensors = readSafetensors(write(testing::safetensorsBytes(three_)));
        QCOMPARE(tensors.size(), 2U);
        QCOMPARE(tensors.at("a").shape, Sizes({2, 3}));
        QCOMPARE(tensors.at("a").strides, Sizes({3, 1}));
        QCOMPARE(tensors.at("a").bytes, three_.at("a").bytes);
        QCOMPARE(tensors.at("b").type, StoredType::BFloat16);
    }

    void shardsAreJoined() {
        const QTemporaryDir model;
        for (const char* name : {"a", "b"}) {
            testing::writeFile(model.filePath(name) + ".safetensors",
                               testing::safetensorsBytes({{name, three_.at(name)}}));
        }
        const auto read = [&] { return readModelTensors(ModelFiles(model.path())); };
        DROLL_CONTAINS(errorOf(read), "neither model.safetensors nor");
        testing::writeJson(model.filePath("model.safetensors.index.json"),
                           {{"weight_map", QJsonObject{{"a", "a.safetensors"}, {"b", "b.safetensors"}}}});
        QCOMPARE(read().size(), 2U);
        QFile::remove(model.filePath("b.safetensors"));
        DROLL_CONTAINS(errorOf(read), "no file b.safetensors");
    }

    void bothKindsOfCheckpointAreRead() {
        const QString zipped =
            testing::writeTorchArchive(folder_.filePath("zipped"), {{"data.pkl", QByteArray::fromBase64(zippedPickle)},
                                                                    {"data/0", rawBytes<qint64>({5})},
                                                                    {"data/1", rawBytes<float>({1, 2, 3, 4, 5, 6, 7})},
                                                                    {"data/2", rawBytes<quint16>({0x3c00, 0x3c00})}});
        for (const QString& path : {zipped, write(QByteArray::fromBase64(olderCheckpoint))}) {
            QCOMPARE(torchFileKind(path), TorchFileKind::Checkpoint);
            const StoredTensors tensors = readCheckpoint(path);
            QCOMPARE(tensors.size(), 2U);
            QCOMPARE(tensors.at("w").shape, Sizes({3, 2}));
            QCOMPARE(tensors.at("w").strides, Sizes({1, 3}));
            QCOMPARE(tensors.at("w").bytes, rawBytes<float>({2, 3, 4, 5, 6, 7}));
            QCOMPARE(tensors.at("h").type, StoredType::Float16);
            QCOMPARE(tensors.at("h").bytes, rawBytes<quint16>({0x3c00, 0x3c00}));
        }
    }

    void aShapeThatDoesNotFitItsBytesIsRefused() {
        for (const QJsonArray& shape : {QJsonArray{3}, QJsonArray{-1, -2}, QJsonArray{4e18, 4e18}, QJsonArray{"2"}}) {
            const QString path = write(testing::safetensorsBytes({{"a", {shape, rawBytes<float>({1, 2})}}}));
            DROLL_CONTAINS(errorOf([&] { (void)readSafetensors(path); }), "damaged");
        }
    }

    void gitsPlaceholderIsRecognised() {
        DROLL_CONTAINS(errorOf([&] { (void)readSafetensors(write("version https://git-lfs.github.com/spec/v1\n")); }),
                       "git lfs pull");
    }

    void aFileCutAnywhereIsRefusedAndAChangedOneStaysInBounds() {
        std::mt19937 random(1);
        for (const auto read : {readSafetensors, readCheckpoint}) {
            const QByteArray whole =
                read == readCheckpoint ? QByteArray::fromBase64(olderCheckpoint) : testing::safetensorsBytes(three_);
            for (qsizetype place = 0; place < whole.size(); ++place) {
                DROLL_CONTAINS(errorOf([&] { (void)read(write(whole.left(place))); }), "cut short");
                QByteArray changed = whole;
                changed[place] = static_cast<char>(random());
                StoredTensors tensors;
                (void)errorOf([&] { tensors = read(write(changed)); });
                for (const auto& [name, tensor] : tensors) {
                    std::int64_t last = 0;
                    for (std::size_t axis = 0; axis < tensor.shape.size(); ++axis) {
                        last += (tensor.shape[axis] - 1) * tensor.strides[axis];
                    }
                    QVERIFY(tensor.bytes.data() + (last + 1) * tensor.valueSize() <= tensor.file->bytes().end());
                }
            }
        }
    }
};

DROLL_TEST(StoredTensorsTest);

} // namespace droll

#include "stored_tensors_test.moc"
