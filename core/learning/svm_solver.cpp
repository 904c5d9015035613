#include "core/learning/svm_solver.h"

#include "core/model/logistic.h"

#include <algorithm>
#include <array>
#include <mutex>
#include <string_view>

#include <svm.h>

namespace droll {
namespace {

/// libsvm prints a dot after every thousand iterations, or as many as there are examples, and tells no more of them.
thread_local int svmDots = 0;

void countSvmDots(const char* text) {
    svmDots += std::string_view(text) == "." ? 1 : 0;
}

} // namespace

SvmSolver::SvmSolver(std::span<const double> kernel, std::vector<bool> positive) : positive_(std::move(positive)) {
    static std::once_flag silenced;
    std::call_once(silenced, svm_set_print_string_function, countSvmDots);
    const std::size_t count = positive_.size();
    nodes_ = std::make_unique<svm_node[]>(count * (count + 2));
    svm_node* node = nodes_.get();
    for (std::size_t row = 0; row < count; ++row) {
        *node++ = {0, static_cast<double>(row + 1)};
        for (std::size_t column = 0; column < count; ++column) {
            *node++ = {static_cast<int>(column + 1), kernel[row * count + column]};
        }
        *node++ = {-1, 0};
    }
}

SvmSolver::~SvmSolver() = default;

SvmSolver::Solution SvmSolver::solve(const std::vector<std::size_t>& examples, double cost) const {
    Series labels;
    std::vector<svm_node*> rows;
    for (const std::size_t example : examples) {
        labels.push_back(positive_[example] ? 1 : -1);
        rows.push_back(&nodes_[example * (positive_.size() + 2)]);
    }
    const auto count = static_cast<double>(examples.size());
    const auto positives = static_cast<double>(std::ranges::count(labels, 1));
    std::array classes{1, -1};
    std::array classWeights{count / (2 * positives), count / (2 * (count - positives))};
    svm_parameter parameter{};
    parameter.svm_type = C_SVC;
    parameter.kernel_type = PRECOMPUTED;
    parameter.cache_size = 40;
    parameter.eps = 1e-3;
    parameter.C = cost;
    parameter.nr_weight = 2;
    parameter.weight_label = classes.data();
    parameter.weight = classWeights.data();
    parameter.shrinking = 1;
    const svm_problem problem{static_cast<int>(examples.size()), labels.data(), rows.data()};
    Solution solution{Series(positive_.size())};
    svmDots = 0;
    svm_model* model = svm_train(&problem, &parameter);
    for (int vector = 0; vector < model->l; ++vector) {
        solution.weights[examples[model->sv_indices[vector] - 1]] = model->label[0] * model->sv_coef[0][vector];
    }
    svm_free_and_destroy_model(&model);
    solution.effort = svmDots * std::min(count, 1000.0) * count;
    return solution;
}

PlattScaling PlattScaling::fit(const Series& values, const std::vector<bool>& positive) {
    constexpr double leastSlope = 0.01;
    constexpr double ridge = 1e-6;
    const auto positives = static_cast<double>(std::count(positive.begin(), positive.end(), true));
    const double negatives = static_cast<double>(positive.size()) - positives;
    PlattScaling scaling{0, std::log((positives + 1) / (negatives + 1))};
    for (int iteration = 0; iteration < 100; ++iteration) {
        double slopeGradient = 0;
        double offsetGradient = 0;
        double slopeCurvature = ridge;
        double offsetCurvature = ridge;
        double mixedCurvature = 0;
        for (std::size_t index = 0; index < values.size(); ++index) {
            const double value = values[index];
            const double wanted = positive[index] ? (positives + 1) / (positives + 2) : 1 / (negatives + 2);
            const double probability = probabilityOfLogit(scaling.slope * value + scaling.offset);
            const double spread = probability * (1 - probability);
            slopeGradient += (probability - wanted) * value;
            offsetGradient += probability - wanted;
            slopeCurvature += spread * value * value;
            mixedCurvature += spread * value;
            offsetCurvature += spread;
        }
        const double determinant = slopeCurvature * offsetCurvature - mixedCurvature * mixedCurvature;
        const double slopeStep = (offsetCurvature * slopeGradient - mixedCurvature * offsetGradient) / determinant;
        const double offsetStep = (slopeCurvature * offsetGradient - mixedCurvature * slopeGradient) / determinant;
        // The values are standardised, so a longer step than 1 would overshoot.
        const double damping = std::max(1.0, std::hypot(slopeStep, offsetStep));
        scaling.slope -= slopeStep / damping;
        scaling.offset -= offsetStep / damping;
    }
    scaling.slope = std::max(scaling.slope, leastSlope);
    return scaling;
}

} // namespace droll
