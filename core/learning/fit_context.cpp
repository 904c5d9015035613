#include "core/learning/fit_context.h"

#include "core/tensors/parameters.h"

#include <QRegularExpression>

#include <random>

namespace droll {

std::uint64_t FitContext::seedOf(const FittedMember& member) const {
    const QByteArray words = QByteArray::number(seed) + ' ' + member.name.toUtf8();
    const std::vector<unsigned char> bytes(words.begin(), words.end());
    std::seed_seq mixed(bytes.begin(), bytes.end());
    return std::mt19937_64(mixed)();
}

at::Device torchDevice(const QString& name) {
    if (name == "cpu") {
        return at::kCPU;
    }
    if (!QRegularExpression("^cuda(:[0-9]{1,2})?$").match(name).hasMatch()) {
        throw Error(Tr::tr("There is no device “%1”.").arg(name), Tr::tr("Choose one of %1.").arg("cpu, cuda, cuda:N"));
    }
    if (!at::hasCUDA()) {
        throw Error(
            Tr::tr("CUDA is not available: this Droll was built on a LibTorch without it, or no GPU was found."),
            Tr::tr("Use the device cpu, or build Droll with Torch_DIR set to a LibTorch that has CUDA."));
    }
    const int index = name.section(':', 1).toInt();
    if (index >= static_cast<int>(at::getNumGPUs())) {
        throw Error(Tr::tr("There is no device “%1”.").arg(name), Tr::tr("GPUs are numbered from 0."));
    }
    return {at::kCUDA, static_cast<at::DeviceIndex>(index)};
}

std::vector<float> floatsOf(const Tensor& tensor) {
    const Tensor plain = tensor.detach().to(at::kCPU, at::kFloat).contiguous();
    return {plain.data_ptr<float>(), plain.data_ptr<float>() + plain.numel()};
}

Tensor arrayTensor(const FittedMember& member, const QString& key, at::IntArrayRef shape) {
    const std::vector<float>& values = member.array(key, c10::multiply_integers(shape));
    Tensor tensor = at::empty(shape, at::kFloat);
    std::ranges::copy(values, tensor.data_ptr<float>());
    return tensor;
}

void storeParameters(const Parameters& parameters, FittedMember& member) {
    for (const Parameters::Entry& entry : parameters.entries()) {
        member.arrays[entry.name] = floatsOf(entry.value);
    }
}

void loadParameters(const FittedMember& member, const Parameters& parameters) {
    const at::NoGradGuard noGradients;
    for (const Parameters::Entry& entry : parameters.entries()) {
        entry.value.copy_(arrayTensor(member, entry.name, entry.value.sizes()));
    }
}

} // namespace droll
