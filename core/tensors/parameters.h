#pragma once

#include "core/tensors/torch.h"

#include <QString>

#include <vector>

namespace droll {

/// The source of all chance on this thread. LibTorch's own is shared, so folds side by side would disturb each other.
[[nodiscard]] at::Generator& threadGenerator();
void seedThread(std::uint64_t seed);

/// Owns the tensors of one network. Layers keep handles to theirs, so values are only ever changed in place.
class Parameters {
public:
    struct Entry {
        QString name; ///< Unique, and the same whenever the network is built from the same settings.
        Tensor value;
    };

    explicit Parameters(at::Device device = at::kCPU) : device_(device) {}

    /// Learned, and drawn evenly from ±bound.
    Tensor uniform(const QString& name, at::IntArrayRef shape, double bound);
    /// Learned.
    Tensor add(const QString& name, const Tensor& initial);
    /// Saved with the weights but not learned, such as a running mean.
    Tensor addState(const QString& name, const Tensor& initial);

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] std::vector<Tensor> learned() const;
    /// The number of learned values.
    [[nodiscard]] std::int64_t count() const;
    [[nodiscard]] at::Device device() const { return device_; }

private:
    at::Device device_;
    std::vector<Entry> entries_;
};

/// Zeroes a share of the values and scales up the rest.
[[nodiscard]] Tensor dropout(const Tensor& values, double share, bool training);

} // namespace droll
