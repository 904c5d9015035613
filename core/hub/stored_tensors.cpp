#include "core/hub/stored_tensors.h"

#include "core/hub/checkpoint.h"
#include "core/hub/model_files.h"
#include "core/model/text.h"

#include <QJsonArray>
#include <QtEndian>

#include <algorithm>
#include <set>

namespace droll {

void StoredTensor::checkBounds() const {
    // In floating point, so that no product overflows; sizes that a file can have are exact there.
    double last = 0;
    double values = 1;
    bool valid = shape.size() == strides.size();
    for (std::size_t axis = 0; valid && axis < shape.size(); ++axis) {
        valid = shape[axis] >= 0 && strides[axis] >= 0;
        last += (static_cast<double>(shape[axis]) - 1) * static_cast<double>(strides[axis]);
        values *= static_cast<double>(shape[axis]);
    }
    const double needed = std::max(values, last + 1) * static_cast<double>(valueSize());
    if (!valid || (values > 0 && needed > static_cast<double>(bytes.size()))) {
        failAsDamaged(file->path());
    }
}

StoredTensors readSafetensors(const QString& path) {
    static const std::map<QString, StoredType> types{
        {"F32", StoredType::Float32}, {"F16", StoredType::Float16}, {"BF16", StoredType::BFloat16}};
    const auto file = std::make_shared<const MappedFile>(path);
    const QByteArrayView headerText = file->bytes(8, qFromLittleEndian<qint64>(file->bytes(0, 8).data()));
    const QJsonObject header = jsonObjectOf(QByteArray::fromRawData(headerText.data(), headerText.size()), path);
    const qint64 body = 8 + headerText.size();
    StoredTensors tensors;
    for (auto entry = header.begin(); entry != header.end(); ++entry) {
        if (entry.key() == "__metadata__") {
            continue;
        }
        const QJsonValue fields = entry.value();
        const qint64 begin = fields["data_offsets"][0].toInteger(-1);
        const qint64 end = fields["data_offsets"][1].toInteger(-1);
        if (begin < 0 || end < begin || end > file->bytes().size() - body || !fields["shape"].isArray()) {
            failAsDamaged(path);
        }
        const auto type = types.find(fields["dtype"].toString());
        if (type == types.end()) {
            continue;
        }
        const QJsonArray shape = fields["shape"].toArray();
        StoredTensor tensor{type->second, std::vector<std::int64_t>(shape.size()),
                            std::vector<std::int64_t>(shape.size()), file->bytes(body + begin, end - begin), file};
        double values = 1;
        for (qsizetype axis = shape.size() - 1; axis >= 0; --axis) {
            tensor.shape[axis] = shape[axis].toInteger(-1);
            tensor.strides[axis] = static_cast<std::int64_t>(std::clamp(values, 0.0, static_cast<double>(end)));
            values *= static_cast<double>(tensor.shape[axis]);
        }
        if (values * static_cast<double>(tensor.valueSize()) != static_cast<double>(end - begin)) {
            failAsDamaged(path);
        }
        tensor.checkBounds();
        tensors.emplace(entry.key(), std::move(tensor));
    }
    return tensors;
}

StoredTensors readModelTensors(const ModelFiles& files, const Job& job) {
    if (!files.singleFile().isEmpty()) {
        return readCheckpoint(files.singleFile());
    }
    const std::optional<QString> found = files.firstOf(
        {"model.safetensors", "model.safetensors.index.json", "pytorch_model.bin", "pytorch_model.bin.index.json"},
        job);
    if (!found) {
        throw Error(Tr::tr("The model has neither model.safetensors nor pytorch_model.bin."),
                    Tr::tr("Choose a model with weights for PyTorch."), files.name());
    }
    std::set<QString> shards;
    if (found->endsWith(".json")) {
        const QJsonObject places = files.json(*found, job)["weight_map"].toObject();
        for (const auto& place : places) {
            shards.insert(place.toString());
        }
    } else {
        shards.insert(*found);
    }
    StoredTensors tensors;
    for (const QString& shard : shards) {
        const QString path = files.path(shard, job);
        tensors.merge(shard.endsWith(".safetensors") ? readSafetensors(path) : readCheckpoint(path));
    }
    return tensors;
}

} // namespace droll
