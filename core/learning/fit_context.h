#pragma once

#include "core/learning/work_pool.h"
#include "core/runs/folds.h"
#include "core/runs/job_files.h"
#include "core/tensors/torch.h"

namespace droll {

class Network;
class Parameters;
using NetworkMaker = std::function<std::unique_ptr<Network>(at::Device)>;

/// What it takes to apply a member.
struct ModelContext {
    const Dataset& dataset;
    const RunSettings& settings;
    at::Device device;
    const Job& job;
    NetworkMaker ownNetwork = {}; ///< For a network that is not in the catalogue, and reads windows.
};

/// What it takes to fit one.
struct FitContext : ModelContext {
    std::size_t target;
    int seed;
    WorkPool& pool;
    /// Gets each epoch of each candidate, on the thread that fits it, without `job`, `fold` and `seed`.
    std::function<void(EpochReport)> onEpoch;

    /// Depends on the name and the job's seed alone, so a member of late fusion equals that model trained by itself.
    [[nodiscard]] std::uint64_t seedOf(const FittedMember& member) const;
};

/// Throws Error as requireDevice does.
[[nodiscard]] at::Device torchDevice(const QString& name);

/// A copy of the values, row by row.
[[nodiscard]] std::vector<float> floatsOf(const Tensor& tensor);
/// A copy of one of the member's arrays, on the processor. Throws Error if it is not of that size.
[[nodiscard]] Tensor arrayTensor(const FittedMember& member, const QString& key, at::IntArrayRef shape);

/// Copies a network's values into the member's arrays.
void storeParameters(const Parameters& parameters, FittedMember& member);
/// And back. Throws Error if they are of another network.
void loadParameters(const FittedMember& member, const Parameters& parameters);

} // namespace droll
