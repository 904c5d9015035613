#pragma once

#include "core/model/series.h"

#include <memory>
#include <span>

struct svm_node;

namespace droll {

/// libsvm on a kernel matrix that is computed once and serves every subset of its examples and every cost.
class SvmSolver {
public:
    /// `kernel` is square, row by row, and `positive` has an entry per row.
    SvmSolver(std::span<const double> kernel, std::vector<bool> positive);
    ~SvmSolver();
    SvmSolver(const SvmSolver&) = delete;
    SvmSolver& operator=(const SvmSolver&) = delete;

    struct Solution {
        Series weights; ///< Per row, 0 unless it is a support vector. A higher sum of weight × kernel is positive.
        double effort =
            0; ///< Iterations times examples, which is how its time grows and is the same on every computer.
    };
    /// With classes that weigh the same. `examples` are rows of both classes.
    [[nodiscard]] Solution solve(const std::vector<std::size_t>& examples, double cost) const;

private:
    std::vector<bool> positive_;
    std::unique_ptr<svm_node[]> nodes_;
};

/// The probability 1 / (1 + exp(−slope · value − offset)).
struct PlattScaling {
    double slope = 1;
    double offset = 0;

    /// Platt (1999), with Newton's method. libsvm's own draws its folds from rand(), which threads would share. The
    /// slope stays above 0, so the order of values is kept.
    [[nodiscard]] static PlattScaling fit(const Series& values, const std::vector<bool>& positive);
};

} // namespace droll
