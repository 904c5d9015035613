#pragma once

#include "core/encoders/workers.h"
#include "core/hub/stored_tensors.h"
#include "core/tensors/linear.h"

#include <optional>

namespace droll {

/// In a shape that is asked for, it stands for any size but 0.
inline constexpr std::int64_t anySize = -1;

struct WeightAndBias {
    Tensor weight;
    Tensor bias; ///< A linear layer's may be undefined.
};

/// A model's stored weights below some prefix of their names, as float32 on the workers' device.
/// What is missing or of another shape throws Error. Any thread may use it.
class Weights {
public:
    /// Downloads them if need be.
    Weights(const ModelFiles& files, const Workers& workers, const Job& job);

    [[nodiscard]] Weights operator/(const QString& part) const;
    [[nodiscard]] Weights operator/(std::int64_t index) const { return *this / QString::number(index); }
    /// The level that has `name`: a model with a task's head keeps its encoder one further down.
    [[nodiscard]] Weights levelWith(const QString& name) const;

    /// Whether any weight has this name or lies below it.
    [[nodiscard]] bool has(const QString& name) const;
    /// It may be the mapped file itself, so it must not be written to.
    [[nodiscard]] Tensor get(const QString& name, at::IntArrayRef shape) const;
    /// Undefined if there is none.
    [[nodiscard]] Tensor bias(std::int64_t size) const { return has("bias") ? get("bias", {size}) : Tensor(); }
    [[nodiscard]] std::vector<std::int64_t> shapeOf(const QString& name, at::IntArrayRef shape) const;
    /// Some rows of a matrix. The rest is never read from the disk.
    [[nodiscard]] Tensor rows(const QString& name, const Tensor& indices) const;

    [[nodiscard]] WeightAndBias norm(std::int64_t width) const {
        return {get("weight", {width}), get("bias", {width})};
    }
    [[nodiscard]] WeightAndBias matrix(std::int64_t out, std::int64_t in) const {
        return {get("weight", {out, in}), bias(out)};
    }

    [[nodiscard]] FrozenLinear linear(std::int64_t out, std::int64_t in) const { return linear(matrix(out, in)); }
    [[nodiscard]] FrozenLinear linear(const WeightAndBias& stored) const { return linear(stored.weight, stored.bias); }
    [[nodiscard]] FrozenLinear linear(const Tensor& weight, const Tensor& bias) const {
        return {weight.contiguous(), bias, workers_.precision()};
    }

    /// make(0) … make(count − 1), side by side.
    template <class Make>
    [[nodiscard]] auto load(std::int64_t count, const Job& job, const Make& make) const {
        std::vector<std::optional<decltype(make(count))>> made(count);
        loadEach(count, job, [&](std::size_t index) { made[index].emplace(make(static_cast<std::int64_t>(index))); });
        std::vector<decltype(make(count))> parts;
        parts.reserve(count);
        for (auto& part : made) {
            parts.push_back(std::move(part).value());
        }
        return parts;
    }

    /// Throws the Error for a weight that is missing or does not fit.
    [[noreturn]] void refuse(const QString& name) const;

private:
    [[nodiscard]] const StoredTensor& stored(const QString& name) const;
    void loadEach(std::int64_t count, const Job& job, const std::function<void(std::size_t)>& work) const;

    Workers workers_;
    std::shared_ptr<const StoredTensors> tensors_;
    QString model_;
    QString prefix_;
};

} // namespace droll
