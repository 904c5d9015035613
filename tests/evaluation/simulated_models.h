#pragma once

#include "core/analysis/scores.h"
#include "tests/evaluation/rated_study.h"

#include <numbers>
#include <random>

namespace droll::testing {

/// Studies whose true AUC is known, and whose neighbouring windows are far from independent. A model's value is its
/// strength on humorous windows, plus standard normal noise that drifts over some ten seconds and is shifted by video.
class SimulatedModels {
public:
    struct Design {
        int subjects;
        int videosEach;
        int seconds;
        double videoShare; ///< Of the noise's variance.
    };

    static constexpr std::array strengths{1.3, 1.0};

    [[nodiscard]] static double trueAuc(std::size_t model) { return std::erfc(-strengths[model] / 2) / 2; }

    SimulatedModels(const Design& design, unsigned seed) : random_(seed) {
        LetterTakes takes;
        for (int video = 0; video < design.subjects * design.videosEach; ++video) {
            QString letters;
            for (bool humor = false; letters.size() < 2 * design.seconds; letters += humor ? 'a' : '.') {
                humor = uniform() < (humor ? 0.8 : 0.015);
            }
            takes[QString("s%1_%2").arg(video % design.subjects).arg(video)] = QStringList{letters};
        }
        gold = computeGoldStandard(studyOfLetters(takes), {});
        const auto targets = std::make_shared<Targets>(targetsOf(gold, {}));
        const Series shared = noise(*targets, design.videoShare);
        for (std::size_t model = 0; model < models.size(); ++model) {
            models[model] = {.targets = targets, .values = noise(*targets, design.videoShare)};
            for (std::size_t window = 0; window < shared.size(); ++window) {
                double& value = models[model].values[window];
                value = (value + shared[window]) / std::numbers::sqrt2 + strengths[model] * targets->truth[window];
            }
        }
    }

    GoldStandard gold;
    std::array<Matching, 2> models;

private:
    // The standard's distributions differ from library to library; its generator does not.
    double uniform() { return (static_cast<double>(random_()) + 0.5) / 4294967296.0; }
    double normal() {
        const double radius = std::sqrt(-2 * std::log(uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

    Series noise(const Targets& targets, double videoShare) {
        constexpr double memory = 0.8;
        Series values;
        for (const Targets::Group& video : targets.videos) {
            const double shift = normal();
            double drift = normal();
            for (std::size_t window = 0; window < video.windows.count; ++window) {
                drift = memory * drift + std::sqrt(1 - memory * memory) * normal();
                values.push_back(std::sqrt(videoShare) * shift + std::sqrt(1 - videoShare) * drift);
            }
        }
        return values;
    }

    std::mt19937 random_;
};

} // namespace droll::testing
