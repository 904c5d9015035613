#pragma once

#include "core/encoders/workers.h"

namespace droll {

/// A TorchScript file, given one input at a time. Everything throws Error if the file does not do its part.
class ScriptedNetwork {
public:
    /// The width is found with the first of these input shapes that the file takes.
    ScriptedNetwork(const QString& path, at::Device device, const std::vector<std::vector<std::int64_t>>& trialShapes);

    [[nodiscard]] std::size_t width() const { return static_cast<std::size_t>(width_); }
    /// [1, width]
    [[nodiscard]] Tensor operator()(const Tensor& input) const;

private:
    [[nodiscard]] Tensor outputFor(const Tensor& input) const;

    QString path_;
    torch::jit::Module module_;
    std::int64_t width_ = 0;
};

} // namespace droll
