#include "core/runs/variants.h"

#include "core/analysis/late_fusion.h"
#include "core/analysis/spread.h"

#include <algorithm>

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
        standardise({values.data() + first, past - first});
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
    Series weights;
    std::vector<Series> parts;
    for (const std::size_t output : variant.outputs) {
        weights.push_back(fuses ? lateFusionWeight(members[output].validation, dataset.hasClasses()) : 1);
        parts.emplace_back(outputs[output].begin(), outputs[output].end());
        if (fuses && settings.protocol == "loso" && dataset.hasClasses()) {
            standardiseBySubject(parts.back(), dataset, windows);
        }
    }
    return fuseLate(parts, weights);
}

} // namespace droll
