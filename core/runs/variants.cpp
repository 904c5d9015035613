#include "core/runs/variants.h"

#include "core/analysis/correlation.h"

#include <algorithm>
#include <numeric>

namespace droll {
namespace {

void standardiseBySubject(Series& values, const Dataset& dataset, const Indices& windows) {
    const auto subjectAt = [&](std::size_t index) {
        return dataset.clips[dataset.windows[windows[index]].clip].subject;
    };
    for (std::size_t first = 0, past = 0; first < windows.size(); first = past) {
        while (past < windows.size() && subjectAt(past) == subjectAt(first)) {
            ++past;
        }
        const std::span<double> own(values.data() + first, past - first);
        const PairMoments moments = pairMoments(own, own).value_or(PairMoments{});
        for (double& value : own) {
            value = moments.varianceA > smallestVariance ? (value - moments.meanA) / std::sqrt(moments.varianceA) : 0;
        }
    }
}

} // namespace

std::vector<HmfVoter> hmfVoters(const RunSettings& settings) {
    if (settings.model != "hmf-md" || settings.value("stages") != 0 || settings.features.size() < 2) {
        return {};
    }
    if (settings.features.size() < 3) {
        return {{"Y", {}}};
    }
    return {{"Y(A,V,T)", {}}, {"Y(A,V,t)", {1}}, {"Y(a,V,t)", {0, 1}}};
}

std::vector<ModelVariant> variantsOf(const RunSettings& settings) {
    if (const std::vector<HmfVoter> voters = hmfVoters(settings); voters.size() > 1) {
        std::vector<ModelVariant> variants{{settings.model, settings.features, {0, 1, 2}}};
        for (const HmfVoter& voter : voters) {
            variants.push_back({voter.name, settings.features, {variants.size() - 1}});
        }
        return variants;
    }
    if (settings.model != "late-fusion") {
        return {{settings.model, settings.features, {0}}};
    }
    std::vector<ModelVariant> subsets;
    for (unsigned members = 1; members < 1U << settings.features.size(); ++members) {
        ModelVariant& subset = subsets.emplace_back();
        for (qsizetype modality = 0; modality < settings.features.size(); ++modality) {
            if ((members >> modality & 1U) != 0) {
                subset.features.append(settings.features[modality]);
                subset.outputs.push_back(modality);
            }
        }
        subset.name = subset.features.join(" + ");
    }
    std::ranges::stable_sort(subsets, {}, [](const ModelVariant& subset) { return subset.outputs.size(); });
    std::rotate(subsets.begin(), subsets.end() - 1, subsets.end());
    return subsets;
}

Series combineOutputs(const RunSettings& settings, const ModelVariant& variant, const FittedModel& members,
                      const ModelOutputs& outputs, const Dataset& dataset, const Indices& windows) {
    const bool fuses = settings.model == "late-fusion" && variant.outputs.size() > 1;
    Series weights(variant.outputs.size());
    if (fuses) {
        const double chance = dataset.hasClasses() ? 0.5 : 0;
        std::ranges::transform(variant.outputs, weights.begin(), [&](std::size_t output) {
            return members[output].validation > chance ? members[output].validation - chance : 0;
        });
    }
    if (std::ranges::max(weights) == 0) {
        std::ranges::fill(weights, 1);
    }
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    Series combined(windows.size());
    for (std::size_t part = 0; part < weights.size(); ++part) {
        const std::vector<float>& output = outputs[variant.outputs[part]];
        Series values(output.begin(), output.end());
        if (fuses && settings.protocol == "loso" && dataset.hasClasses()) {
            standardiseBySubject(values, dataset, windows);
        }
        for (std::size_t index = 0; index < combined.size(); ++index) {
            combined[index] += weights[part] / total * values[index];
        }
    }
    return combined;
}

} // namespace droll
