#pragma once

#include "core/hub/mapped_file.h"
#include "core/model/job.h"

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

namespace droll {

class ModelFiles;

enum class StoredType : std::uint8_t { Float32, Float16, BFloat16 };

/// Little-endian values in a mapped file. They all lie inside it, and need not be aligned.
struct StoredTensor {
    StoredType type = StoredType::Float32;
    std::vector<std::int64_t> shape = {};
    std::vector<std::int64_t> strides = {}; ///< In values.
    QByteArrayView bytes = {};
    std::shared_ptr<const MappedFile> file = {};

    [[nodiscard]] std::int64_t valueSize() const { return type == StoredType::Float32 ? 4 : 2; }
    /// Throws Error unless the shape and strides stay within the bytes.
    void checkBounds() const;
};

/// By name. Tensors of other types, such as counters, are left out.
using StoredTensors = std::map<QString, StoredTensor>;

// They all throw Error.
[[nodiscard]] StoredTensors readSafetensors(const QString& path);
/// From safetensors or else pytorch_model.bin, whole or in shards, which are downloaded if need be.
[[nodiscard]] StoredTensors readModelTensors(const ModelFiles& files, const Job& job = {});

} // namespace droll
