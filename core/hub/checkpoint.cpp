// LibTorch's own unpickler reads neither the OrderedDict that a state dictionary is, nor the older format.
#include "core/hub/checkpoint.h"

#include "core/hub/pickle.h"

#include <algorithm>
#include <array>
#include <minizip/unzip.h>

#include <QtEndian>

namespace droll {
namespace {

using Stretches = std::map<QByteArray, QByteArrayView>;

constexpr QByteArrayView olderFormatMagic = "\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19";

bool isZipArchive(const MappedFile& file) {
    return file.bytes().startsWith("PK\3\4");
}

/// By their names below the archive's one folder. PyTorch stores tensors uncompressed; other entries come out empty.
Stretches zipEntries(const MappedFile& file) {
    const std::unique_ptr<void, int (*)(unzFile)> zip(unzOpen64(QFile::encodeName(file.path()).constData()), unzClose);
    if (!zip) {
        failAsDamaged(file.path());
    }
    Stretches entries;
    for (int status = unzGoToFirstFile(zip.get()); status == UNZ_OK; status = unzGoToNextFile(zip.get())) {
        unz_file_info64 info{};
        std::array<char, 1024> name{};
        if (unzGetCurrentFileInfo64(zip.get(), &info, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) != UNZ_OK ||
            unzOpenCurrentFile(zip.get()) != UNZ_OK) {
            failAsDamaged(file.path());
        }
        const QByteArray path(name.data());
        entries[path.mid(path.indexOf('/') + 1)] =
            file.bytes(static_cast<qint64>(unzGetCurrentFileZStreamPos64(zip.get())),
                       info.compression_method == 0 ? static_cast<qint64>(info.uncompressed_size) : 0);
        unzCloseCurrentFile(zip.get());
    }
    return entries;
}

/// Makes tensors of what the pickle says of them.
class StateDictionary {
public:
    explicit StateDictionary(const QString& path) : file_(std::make_shared<const MappedFile>(path)) {}

    StoredTensors read() {
        if (isZipArchive(*file_)) {
            storages_ = zipEntries(*file_);
            PickleReader reader(*file_, storage("data.pkl").data() - file_->bytes().data());
            return tensorsOf(reader.next());
        }
        // A magic number, a version, facts of the system, the object, the keys of its storages, and their values.
        PickleReader reader(*file_, 0);
        for (int skipped = 0; skipped < 3; ++skipped) {
            reader.next();
        }
        const Pickled& root = reader.next();
        std::map<QByteArray, qint64> valueSizes;
        for (const Pickled& value : reader.values()) {
            if (value.kind == Pickled::Kind::Reference && item(*value.arguments, 0).text == "storage") {
                valueSizes[item(*value.arguments, 2).text] = valueSizeOf(item(*value.arguments, 1).text);
            }
        }
        const Pickled& keys = reader.next();
        qint64 position = reader.position();
        for (const Pickled* key : keys.items) {
            const auto count = qFromLittleEndian<qint64>(file_->bytes(position, 8).data());
            const QByteArrayView bytes =
                file_->bytes(position + 8, file_->bytes(0, count).size() * valueSizes[key->text]);
            storages_["data/" + key->text] = bytes;
            position += 8 + bytes.size();
        }
        return tensorsOf(root);
    }

private:
    static qint64 valueSizeOf(const QByteArray& storageType) {
        const auto among = [&](std::initializer_list<const char*> types) {
            return std::ranges::any_of(types, [&](const char* type) { return storageType.contains(type); });
        };
        return among({"Double", "Long"})              ? 8
               : among({"Half", "BFloat16", "Short"}) ? 2
               : among({"Float", "Int"})              ? 4
                                                      : 1;
    }

    [[nodiscard]] const Pickled& item(const Pickled& list, std::size_t index) const {
        if (index >= list.items.size()) {
            failAsDamaged(file_->path());
        }
        return *list.items[index];
    }

    [[nodiscard]] QByteArrayView storage(const QByteArray& name) const {
        const auto found = storages_.find(name);
        if (found == storages_.end()) {
            failAsDamaged(file_->path());
        }
        return found->second;
    }

    static std::vector<std::int64_t> numbersOf(const Pickled& list) {
        std::vector<std::int64_t> numbers(list.items.size());
        std::ranges::transform(list.items, numbers.begin(), &Pickled::number);
        return numbers;
    }

    [[nodiscard]] StoredTensors tensorsOf(const Pickled& root) const {
        static const std::map<QByteArray, StoredType> types{{"torch.FloatStorage", StoredType::Float32},
                                                            {"torch.HalfStorage", StoredType::Float16},
                                                            {"torch.BFloat16Storage", StoredType::BFloat16}};
        const auto isCallOf = [](const Pickled* value, const char* name) {
            return value->kind == Pickled::Kind::Call && value->text == name;
        };
        const Pickled* dictionary = &root;
        for (std::size_t key = 0; key + 1 < root.items.size(); key += 2) {
            dictionary = root.items[key]->text == "state_dict" ? root.items[key + 1] : dictionary;
        }
        StoredTensors tensors;
        for (std::size_t key = 0; key + 1 < dictionary->items.size(); key += 2) {
            const Pickled* value = dictionary->items[key + 1];
            if (isCallOf(value, "torch._utils._rebuild_parameter")) {
                value = &item(*value->arguments, 0);
            }
            if (!isCallOf(value, "torch._utils._rebuild_tensor_v2")) {
                continue;
            }
            // (storage, offset, shape, strides, …), where the storage is ("storage", type, key, device, count).
            const Pickled& arguments = *value->arguments;
            const Pickled* reference = item(arguments, 0).arguments;
            const auto type = reference == nullptr ? types.end() : types.find(item(*reference, 1).text);
            if (type == types.end()) {
                continue;
            }
            StoredTensor tensor{type->second, numbersOf(item(arguments, 2)), numbersOf(item(arguments, 3)),
                                storage("data/" + item(*reference, 2).text), file_};
            const std::int64_t offset = item(arguments, 1).number;
            if (offset < 0 || offset > tensor.bytes.size() / tensor.valueSize()) {
                failAsDamaged(file_->path());
            }
            tensor.bytes = tensor.bytes.sliced(offset * tensor.valueSize());
            tensor.checkBounds();
            tensors.emplace(QString::fromUtf8(dictionary->items[key]->text), std::move(tensor));
        }
        return tensors;
    }

    std::shared_ptr<const MappedFile> file_;
    Stretches storages_;
};

} // namespace

TorchFileKind torchFileKind(const QString& path) {
    const MappedFile file(path);
    if (!isZipArchive(file)) {
        const QByteArrayView start = file.bytes(0, std::min<qint64>(file.bytes().size(), 32));
        return start.contains(olderFormatMagic) ? TorchFileKind::Checkpoint : TorchFileKind::Other;
    }
    const Stretches entries = zipEntries(file);
    if (entries.contains("constants.pkl")) {
        return TorchFileKind::Script;
    }
    return entries.contains("data.pkl") ? TorchFileKind::Checkpoint : TorchFileKind::Other;
}

StoredTensors readCheckpoint(const QString& path) {
    return StateDictionary(path).read();
}

} // namespace droll
