#pragma once

#include "core/encoders/pretrained_model.h"
#include "core/model/features.h"
#include "core/tensors/torch.h"

#include <functional>
#include <span>
#include <vector>

namespace droll {

/// Where an encoder computes. Separate inputs run side by side on one thread each, which wastes less than sharing
/// each product among threads.
class Workers {
public:
    /// The inputs that go through a network together, by their indices.
    using Pack = std::span<const std::size_t>;

    /// Throws Error if there is no such device.
    explicit Workers(const EncoderOptions& options);

    [[nodiscard]] at::Device device() const { return device_; }
    [[nodiscard]] Precision precision() const { return precision_; }

    /// Calls work(0) … work(count − 1) without gradients, and reports progress.
    void run(std::size_t count, const Job& job, const QString& step,
             const std::function<void(std::size_t)>& work) const;
    /// Shares out inputs that take so many rows each, in packs of about `packRows`. `work` gives a vector for each
    /// input of its pack. An input of no rows gets a missing one.
    [[nodiscard]] FeatureMatrix encode(std::span<const std::int64_t> rows, std::int64_t packRows, std::size_t width,
                                       const Job& job, const std::function<Tensor(Pack)>& work) const;
    /// The same, where `work` gives all rows of its inputs.
    [[nodiscard]] std::vector<FeatureMatrix> encodeRows(std::span<const std::int64_t> rows, std::int64_t packRows,
                                                        std::size_t width, const Job& job,
                                                        const std::function<Tensor(Pack)>& work) const;

private:
    void runPacks(std::span<const std::int64_t> rows, std::int64_t packRows, const Job& job,
                  const std::function<void(Pack)>& work) const;

    at::Device device_ = at::kCPU;
    Precision precision_;
    std::size_t threads_;
};

/// The rows of each input in a pack.
[[nodiscard]] std::vector<std::int64_t> rowsInPack(std::span<const std::int64_t> rows, Workers::Pack pack);

/// Enough to outweigh the reading of a Transformer's weights, and few enough to stay in the cache.
inline constexpr std::int64_t transformerPackRows = 400;

} // namespace droll
