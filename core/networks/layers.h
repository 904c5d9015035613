#pragma once

#include "core/model/dataset.h"
#include "core/tensors/linear.h"

#include <span>

namespace droll {

class LayerNorm {
public:
    LayerNorm(Parameters& parameters, const QString& name, std::int64_t width);
    [[nodiscard]] Tensor operator()(const Tensor& rows) const;

private:
    Tensor gain_;
    Tensor bias_;
};

/// Outside training, and for a single row, which has no spread, it uses the running statistics.
class BatchNorm {
public:
    BatchNorm(Parameters& parameters, const QString& name, std::int64_t width);
    [[nodiscard]] Tensor operator()(const Tensor& rows, bool training);

private:
    Tensor gain_;
    Tensor bias_;
    Tensor mean_;
    Tensor variance_;
};

/// Over time, with kernel 3 and no bias. Beyond a clip's edges lie zeros.
class ClipConvolution {
public:
    ClipConvolution(Parameters& parameters, const QString& name, std::int64_t in, std::int64_t out);
    /// The clips cover the rows, in order.
    [[nodiscard]] Tensor operator()(const Tensor& frames, std::span<const Stretch> clips) const;

private:
    Tensor weight_; ///< [3·out, in]: for the frame before, this one and the next.
};

/// Attention, residual, layer norm, feed-forward, residual, layer norm (Vaswani et al. 2017).
class TransformerLayer {
public:
    /// What is added to the attention's result.
    enum class Residual : std::uint8_t { Queries, Keys };
    struct Shape {
        std::int64_t width = 0;
        std::int64_t attention = 0; ///< The width of all heads together.
        int heads = 1;
        std::int64_t feedForward = 0;
        double dropout = 0;
        Residual residual = Residual::Queries;
    };

    /// Throws Error unless the heads divide the attention's width.
    TransformerLayer(Parameters& parameters, const QString& name, const Shape& shape);

    /// Row i of `queries` sees the rows seen[i] of `keys`.
    [[nodiscard]] Tensor operator()(const Tensor& queries, const Tensor& keys, std::span<const Stretch> seen,
                                    bool training) const;

private:
    Shape shape_;
    Linear query_;
    Linear memory_;
    Linear mixed_;
    LayerNorm firstNorm_;
    Linear expand_;
    Linear contract_;
    LayerNorm secondNorm_;
};

/// Dropout, then a linear layer to one score per row.
class ScoreHead {
public:
    ScoreHead(Parameters& parameters, std::int64_t in, double share)
        : out_(parameters, "score", in, 1), share_(share) {}
    [[nodiscard]] Tensor operator()(const Tensor& rows, bool training) const {
        return out_(droll::dropout(rows, share_, training)).squeeze(1);
    }

private:
    Linear out_;
    double share_;
};

/// The matrices side by side. A single one is not copied.
[[nodiscard]] Tensor sideBySide(const std::vector<Tensor>& matrices);

} // namespace droll
