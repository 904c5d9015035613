#include "core/demo/simulated_sets.h"

#include "core/datasets/simulated_features.h"

namespace droll::demo {
namespace {

/// By frame: humor, direction and sentiment.
std::vector<double> signalsOf(const Conference& conference) {
    // The labels come from raters, who are late, and a face goes on smiling after the joke.
    constexpr Time lag = std::chrono::milliseconds(500);
    const FrameRate rate;
    std::vector<double> shown;
    for (std::size_t frame = 0; rate.startOf(frame) < conference.duration; ++frame) {
        const Line* line = conference.lineAt((rate.startOf(frame) + rate.startOf(frame + 1)) / 2 - lag);
        const std::optional<Style> humor = line == nullptr ? std::nullopt : line->humor;
        const Point corner = humor ? cornerOf(*humor) : Point{0, 0};
        shown.insert(shown.end(), {humor ? 1.0 : 0.0, corner[0], corner[1]});
    }
    return shown;
}

} // namespace

void writeSimulatedSets(const FeatureStore& store, const std::vector<Conference>& conferences) {
    std::array<FeatureSimulator, 3> simulators{
        {{"audio", 12, {0.9, 0.15, 0.3}, 1}, {"text", 16, {1.0, 0.7, 0.5}, 2}, {"video", 20, {1.4, 0.1, 0.6}, 3}}};
    for (const Conference& conference : conferences) {
        const std::vector<double> shown = signalsOf(conference);
        for (FeatureSimulator& simulator : simulators) {
            if (store.kind(simulator.kind().name).value_or(simulator.kind()).simulated) {
                store.put(simulator.kind(), {conference.name}, simulator.rows(conference.subjectIndex, shown));
            }
        }
    }
}

} // namespace droll::demo
