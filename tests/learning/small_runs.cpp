#include "tests/learning/small_runs.h"

#include <QJsonArray>

namespace droll::testing {

RunSettings smallSettings(const QString& model, const QJsonObject& changes) {
    const bool fuses = modelInfo(model).mostModalities > 1;
    QJsonObject json{{"model", model},
                     {"features", QJsonArray::fromStringList(fuses ? simulatedSets() : QStringList{"video"})},
                     {"protocol", "partition"}};
    for (const QString& key : changes.keys()) {
        json[key] = changes[key];
    }
    RunSettings settings = RunSettings::fromJson(json);
    const SettingValues small{{"seeds", 1},
                              {"epochs", 4},
                              {"hidden", 8},
                              {"layers", 1},
                              {"heads", model == "hmf-md" ? 1 : 2},
                              {"dropout", 0.1},
                              {"learning-rate", 0.02},
                              {"batch", modelInfo(model).readsClips ? 3 : 64}};
    if (settings.defaults().contains("cost") && model == "late-fusion") {
        settings.values.insert({{"kernel", {0}}, {"cost", {0.01, 1}}});
    }
    if (model == "misa") {
        // With large steps its reconstruction loss wins, by making every window look the same.
        settings.values.insert({{"hidden", {32}}, {"learning-rate", {0.002}}, {"batch", {16}}});
    }
    const SettingGrid own = settings.defaults();
    for (const auto& [key, value] : small) {
        if (own.contains(key)) {
            settings.values.insert({key, {value}});
        }
    }
    return settings;
}

Dataset loadFor(const QString& source, const RunSettings& settings) {
    return loadDataset(RunRequest{.source = source, .settings = settings, .useCache = false}.data());
}

SmallRun::SmallRun(const QString& source, const RunSettings& settings)
    : SmallRun(loadFor(source, settings), settings) {}

SmallRun::SmallRun(Dataset changed, const RunSettings& settings)
    : dataset(std::move(changed)),
      run(planRun({.source = folder.filePath("data"), .settings = settings, .runsFolder = folder.path()}, dataset)) {}

GatheredRun SmallRun::finish(const TrainingOptions& options) const {
    runJobs(run, dataset, run.pendingJobs(), options);
    return gatherRun(run, dataset);
}

bool sameValues(const Series& a, const Series& b) {
    return std::ranges::equal(a, b, [](double x, double y) { return near(x, y, 0); });
}

void changeFeatures(Dataset::Clip& clip, const std::function<float(float)>& change) {
    for (FeatureMatrix& matrix : clip.features) {
        std::vector<float> values(matrix.values().size());
        std::ranges::transform(matrix.values(), values.begin(), change);
        matrix = FeatureMatrix(std::move(values), matrix.width());
    }
}

} // namespace droll::testing
