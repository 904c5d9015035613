#include "core/tensors/parameters.h"

#include <ATen/CPUGeneratorImpl.h>

namespace droll {

at::Generator& threadGenerator() {
    thread_local at::Generator generator = at::detail::createCPUGenerator();
    return generator;
}

void seedThread(std::uint64_t seed) {
    threadGenerator().set_current_seed(seed);
}

Tensor Parameters::uniform(const QString& name, at::IntArrayRef shape, double bound) {
    return add(name, at::empty(shape).uniform_(-bound, bound, threadGenerator()));
}

Tensor Parameters::add(const QString& name, const Tensor& initial) {
    return addState(name, initial).requires_grad_();
}

Tensor Parameters::addState(const QString& name, const Tensor& initial) {
    return entries_.emplace_back(Entry{name + '#' + QString::number(entries_.size()), initial.to(device_).contiguous()})
        .value;
}

std::vector<Tensor> Parameters::learned() const {
    std::vector<Tensor> tensors;
    for (const Entry& entry : entries_) {
        if (entry.value.requires_grad()) {
            tensors.push_back(entry.value);
        }
    }
    return tensors;
}

std::int64_t Parameters::count() const {
    std::int64_t values = 0;
    for (const Tensor& tensor : learned()) {
        values += tensor.numel();
    }
    return values;
}

Tensor dropout(const Tensor& values, double share, bool training) {
    if (!training || share == 0) {
        return values;
    }
    const Tensor kept = at::empty(values.sizes()).uniform_(0, 1, threadGenerator()).ge_(share).div_(1 - share);
    return values * kept.to(values.device());
}

} // namespace droll
