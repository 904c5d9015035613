#include "core/demo/simulated_models.h"

#include "core/demo/dice.h"
#include "core/demo/script.h"
#include "core/model/logistic.h"

namespace droll::demo {
namespace {

using namespace std::chrono_literals;

struct SimulatedModel {
    const char* name;
    const char* task;
    std::optional<std::size_t> dimension; ///< Empty for humor.
    std::array<double, subjectCount> bySubject;
    std::array<double, 4> byStyle;
};

constexpr std::array<SimulatedModel, 4> simulatedModels{{
    {"simulated face", "humor", {}, {4.4, 3.2, 3.9}, {1.1, 1, 0.75, 0.45}},
    {"simulated face", "direction", 0, {1.2, 0.9, 1}, {1, 1, 1, 1}},
    {"simulated face", "sentiment", 1, {2, 1.5, 1.8}, {1, 1, 1, 1}},
    {"simulated voice", "humor", {}, {1.3, 2.8, 1.7}, {0.9, 0.8, 0.9, 1.1}},
}};

double evidenceAt(const SimulatedModel& model, const Conference& conference, Time time) {
    const Line* line = conference.lineAt(time);
    if (line == nullptr || !line->humor) {
        return 0;
    }
    const double sign = model.dimension ? cornerOf(*line->humor)[*model.dimension] : 1;
    return sign * model.bySubject[conference.subjectIndex] * model.byStyle[static_cast<std::size_t>(*line->humor)];
}

std::vector<Prediction> predictClips(const SimulatedModel& model, const Conference& conference, Dice& dice) {
    constexpr Time step = 500ms;
    // A model that has learnt from raters is as late as they are.
    constexpr Time lag = 500ms;
    std::vector<Prediction> rows;
    double evidence = 0;
    double noise = 0;
    for (const TimeRange& clip : conference.clips) {
        for (Time start = clip.start / step * step; start < clip.end; start += step) {
            evidence = std::lerp(evidence, evidenceAt(model, conference, start + step / 2 - lag), 0.7);
            noise = 0.75 * noise + dice.between(-1.6, 1.6);
            const double logit = evidence + noise - (model.dimension ? 0 : 1.8);
            if (rows.empty() || rows.back().time.end <= start) {
                rows.push_back({{start, start + step}, probabilityOfLogit(logit)});
            }
        }
    }
    return rows;
}

} // namespace

std::vector<Predictions> simulatePredictions(const std::vector<Conference>& conferences) {
    Dice dice(7);
    std::vector<Predictions> all;
    for (const SimulatedModel& model : simulatedModels) {
        Predictions& predictions = all.emplace_back(Predictions{model.name, model.task});
        for (const Conference& conference : conferences) {
            predictions.videos[conference.name] = predictClips(model, conference, dice);
        }
    }
    return all;
}

} // namespace droll::demo
