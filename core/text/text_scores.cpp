#include "core/text/text_scores.h"

#include "core/analysis/metrics.h"

#include <algorithm>
#include <cmath>

namespace droll {
namespace {

std::vector<Observation> labelledPredictions(const Series& values, const Series& labels) {
    std::vector<Observation> observations;
    for (std::size_t row = 0; row < values.size(); ++row) {
        if (!isMissing(values[row]) && !isMissing(labels[row])) {
            observations.push_back({labels[row], values[row], 0});
        }
    }
    return observations;
}

} // namespace

TextScores scoreTexts(const TextPredictions& predictions, const TextLabels& labels) {
    TextScores scores;
    double hits = 0;
    double errors = 0;
    for (const Observation& text : labelledPredictions(predictions.predicted, labels.humor)) {
        ++scores.texts;
        hits += text.truth * text.value;
        errors += std::abs(text.truth - text.value);
    }
    scores.accuracy = 1 - errors / static_cast<double>(scores.texts);
    scores.f1 = 2 * hits / (2 * hits + errors);
    constexpr std::array<std::uint32_t, 1> once{1};
    scores.auc = aucMetric(labelledPredictions(predictions.probability, labels.humor))(once);
    double squares = 0;
    for (std::size_t row = 0; row < predictions.funniness.size(); ++row) {
        if (const double error = predictions.funniness[row] - labels.ratings[row];
            labels.humor[row] == 1 && !isMissing(error)) {
            ++scores.rated;
            squares += error * error;
        }
    }
    scores.rmse = std::sqrt(squares / static_cast<double>(scores.rated));
    return scores;
}

double bestF1Threshold(const Series& probabilities, const Series& labels) {
    std::vector<Observation> texts = labelledPredictions(probabilities, labels);
    std::ranges::sort(texts, std::greater(), &Observation::value);
    const auto positives = static_cast<double>(std::ranges::count(texts, 1.0, &Observation::truth));
    double threshold = 0.5;
    double best = 0;
    double hits = 0;
    for (std::size_t called = 1; called <= texts.size(); ++called) {
        hits += texts[called - 1].truth;
        const double next = called < texts.size() ? texts[called].value : 0;
        if (const double f1 = 2 * hits / (positives + static_cast<double>(called));
            f1 > best && next < texts[called - 1].value) {
            best = f1;
            threshold = (texts[called - 1].value + next) / 2;
        }
    }
    return threshold;
}

} // namespace droll
