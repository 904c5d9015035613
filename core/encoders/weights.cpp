#include "core/encoders/weights.h"

#include "core/hub/model_files.h"

#include <algorithm>

namespace droll {
namespace {

at::ScalarType scalarTypeOf(StoredType type) {
    return type == StoredType::Float32 ? at::kFloat : type == StoredType::Float16 ? at::kHalf : at::kBFloat16;
}

/// The bytes of each value lie along a last axis, so that they need no alignment.
Tensor bytesOf(const StoredTensor& stored) {
    std::vector<std::int64_t> shape = stored.shape;
    std::vector<std::int64_t> strides = stored.strides;
    for (std::int64_t& stride : strides) {
        stride *= stored.valueSize();
    }
    shape.push_back(stored.valueSize());
    strides.push_back(1);
    return at::from_blob(
        const_cast<char*>(stored.bytes.data()), shape, strides, [keep = stored.file](void*) {}, at::kByte);
}

Tensor valuesOf(const Tensor& bytes, StoredType type, at::Device device) {
    const bool aligned = reinterpret_cast<std::uintptr_t>(bytes.data_ptr()) % sizeof(float) == 0;
    const Tensor whole = aligned ? bytes.contiguous() : bytes.clone(at::MemoryFormat::Contiguous);
    return whole.view({-1})
        .view(scalarTypeOf(type))
        .view(bytes.sizes().slice(0, bytes.dim() - 1))
        .to(device, at::kFloat);
}

/// Under the names that transformers gives today.
StoredTensors withCurrentNames(const StoredTensors& tensors) {
    StoredTensors renamed;
    for (const auto& [name, tensor] : tensors) {
        renamed.emplace(QString(name)
                            .replace("LayerNorm.gamma", "LayerNorm.weight")
                            .replace("LayerNorm.beta", "LayerNorm.bias")
                            .replace("conv.weight_g", "conv.parametrizations.weight.original0")
                            .replace("conv.weight_v", "conv.parametrizations.weight.original1"),
                        tensor);
    }
    return renamed;
}

} // namespace

Weights::Weights(const ModelFiles& files, const Workers& workers, const Job& job)
    : workers_(workers),
      tensors_(std::make_shared<const StoredTensors>(withCurrentNames(readModelTensors(files, job)))),
      model_(files.name()) {}

Weights Weights::operator/(const QString& part) const {
    Weights below = *this;
    below.prefix_ += part + '.';
    return below;
}

Weights Weights::levelWith(const QString& name) const {
    if (has(name)) {
        return *this;
    }
    const auto found =
        std::ranges::find_if(*tensors_, [&](const auto& entry) { return entry.first.endsWith('.' + name); });
    if (found == tensors_->end()) {
        refuse(name);
    }
    Weights level = *this;
    level.prefix_ = found->first.chopped(name.size());
    return level;
}

bool Weights::has(const QString& name) const {
    const QString below = prefix_ + name + '.';
    const auto next = tensors_->lower_bound(below);
    return tensors_->contains(prefix_ + name) || (next != tensors_->end() && next->first.startsWith(below));
}

const StoredTensor& Weights::stored(const QString& name) const {
    const auto found = tensors_->find(prefix_ + name);
    if (found == tensors_->end()) {
        refuse(name);
    }
    return found->second;
}

std::vector<std::int64_t> Weights::shapeOf(const QString& name, at::IntArrayRef shape) const {
    const std::vector<std::int64_t>& actual = stored(name).shape;
    const auto fits = [](std::int64_t size, std::int64_t wanted) {
        return size > 0 && (wanted == anySize || size == wanted);
    };
    if (!std::equal(actual.begin(), actual.end(), shape.begin(), shape.end(), fits)) {
        refuse(name);
    }
    return actual;
}

Tensor Weights::get(const QString& name, at::IntArrayRef shape) const {
    const StoredTensor& tensor = stored(name);
    return valuesOf(bytesOf(tensor), tensor.type, workers_.device()).view(shapeOf(name, shape));
}

Tensor Weights::rows(const QString& name, const Tensor& indices) const {
    const StoredTensor& tensor = stored(name);
    return valuesOf(bytesOf(tensor).index_select(0, indices), tensor.type, workers_.device());
}

void Weights::loadEach(std::int64_t count, const Job& job, const std::function<void(std::size_t)>& work) const {
    workers_.run(count, job, Tr::tr("Loading %1").arg(model_), work);
}

void Weights::refuse(const QString& name) const {
    throw Error(Tr::tr("The weight \"%1\" is missing, is not in floating point, or does not fit the model's settings.")
                    .arg(prefix_ + name),
                Tr::tr("Check that config.json and the weights belong together and are not quantised."), model_);
}

} // namespace droll
