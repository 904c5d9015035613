#include "core/analysis/late_fusion.h"

namespace droll {

double lateFusionWeight(double score, bool hasClasses) {
    const double chance = hasClasses ? 0.5 : 0;
    return score > chance ? score - chance : 0;
}

Series fuseLate(const std::vector<Series>& byModel, const Series& weights) {
    Series fused(byModel.front().size(), missing);
    for (std::size_t window = 0; window < fused.size(); ++window) {
        double total = 0;
        double present = 0;
        for (std::size_t model = 0; model < byModel.size(); ++model) {
            if (!isMissing(byModel[model][window])) {
                total += weights[model];
                ++present;
                fused[window] = 0;
            }
        }
        for (std::size_t model = 0; model < byModel.size(); ++model) {
            if (!isMissing(byModel[model][window])) {
                fused[window] += (total > 0 ? weights[model] / total : 1 / present) * byModel[model][window];
            }
        }
    }
    return fused;
}

} // namespace droll
