#include "core/runs/run_result.h"

#include "core/runs/learn_process.h"
#include "core/tasks/whole_file.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace droll {
namespace {

/// Fields are named after the measure, "auc" or "r". Qt writes a missing number as null.
QJsonObject runScoresJson(const RunScores& scores, const QString& measure) {
    QJsonObject byName;
    QJsonObject reasons;
    QJsonArray order;
    for (const NamedScore& score : measure == "r" ? scores.traits : scores.subjects) {
        byName[score.name] = score.value;
        order.append(score.name);
        if (!score.reason.isEmpty()) {
            reasons[score.name] = score.reason;
        }
    }
    QJsonArray bySeed;
    std::ranges::copy(scores.pooledBySeed, std::back_inserter(bySeed));
    return {{measure, byName},
            {"order", order},
            {"reasons", reasons},
            {"mean_" + measure, scores.mean},
            {"sd_" + measure, scores.deviation},
            {"min_" + measure, scores.lowest},
            {"max_" + measure, scores.highest},
            {"above_chance", scores.aboveChance},
            {"pooled_" + measure, scores.pooled},
            {"pooled_by_seed", bySeed}};
}

RunScores runScoresFromJson(const QJsonObject& json, const QString& measure) {
    RunScores scores;
    for (const QString& name : json["order"].toVariant().toStringList()) {
        (measure == "r" ? scores.traits : scores.subjects)
            .push_back({name, json[measure][name].toDouble(missing), json["reasons"][name].toString()});
    }
    scores.mean = json["mean_" + measure].toDouble(missing);
    scores.deviation = json["sd_" + measure].toDouble(missing);
    scores.lowest = json["min_" + measure].toDouble(missing);
    scores.highest = json["max_" + measure].toDouble(missing);
    scores.aboveChance = json["above_chance"].toDouble(missing);
    scores.pooled = json["pooled_" + measure].toDouble(missing);
    for (const auto& value : json["pooled_by_seed"].toArray()) {
        scores.pooledBySeed.push_back(value.toDouble(missing));
    }
    return scores;
}

QJsonObject variantJson(const VariantResult& variant, const QString& measure) {
    QJsonObject json = runScoresJson(variant.scores, measure);
    json["variant"] = variant.name;
    json["features"] = QJsonArray::fromStringList(variant.features);
    QJsonObject partitions;
    for (const auto& [name, scores] : variant.partitions) {
        partitions[name] = runScoresJson(scores, measure);
    }
    json["partitions"] = partitions;
    return json;
}

VariantResult variantFromJson(const QJsonObject& json, const QString& measure) {
    VariantResult variant{
        json["variant"].toString(), json["features"].toVariant().toStringList(), runScoresFromJson(json, measure), {}};
    for (const QString& name : json["partitions"].toObject().keys()) {
        variant.partitions[name] = runScoresFromJson(json["partitions"][name].toObject(), measure);
    }
    return variant;
}

} // namespace

QJsonObject RunResult::toJson() const {
    const QString measure = perception ? "r" : "auc";
    QJsonObject json = variantJson(variants.front(), measure);
    if (perception) {
        json["auc"] = QJsonObject();
        json["mean_auc"] = QJsonValue();
        json["pooled_auc"] = QJsonValue();
    }
    QJsonArray others;
    for (const VariantResult& variant : std::span(variants).subspan(1)) {
        others.append(variantJson(variant, measure));
    }
    QJsonObject shares;
    for (const auto& [feature, share] : coverage) {
        shares[feature] = share;
    }
    QJsonArray chosen;
    for (const SearchChoice& choice : choices) {
        chosen.append(QJsonObject{{"fold", choice.fold},
                                  {"seed", choice.seed},
                                  {"member", choice.member},
                                  {"settings", settingsJson(choice.settings)},
                                  {"validation", choice.validation}});
    }
    QJsonArray problems;
    std::ranges::transform(warnings, std::back_inserter(problems), problemJson);
    json["variants"] = others;
    json["scored_partition"] = scoredPartition.isEmpty() ? QJsonValue() : QJsonValue(scoredPartition);
    json["coverage"] = shares;
    json["parameters"] = parameters;
    json["simulated"] = simulated;
    json["choices"] = chosen;
    json["warnings"] = problems;
    return json;
}

RunResult RunResult::fromJson(const QJsonObject& json) {
    RunResult result;
    result.perception = json.contains("r");
    const QString measure = result.perception ? "r" : "auc";
    result.variants.push_back(variantFromJson(json, measure));
    for (const auto& variant : json["variants"].toArray()) {
        result.variants.push_back(variantFromJson(variant.toObject(), measure));
    }
    result.scoredPartition = json["scored_partition"].toString();
    for (const QString& feature : json["coverage"].toObject().keys()) {
        result.coverage[feature] = json["coverage"][feature].toDouble();
    }
    result.parameters = json["parameters"].toInteger();
    result.simulated = json["simulated"].toBool();
    for (const auto& entry : json["choices"].toArray()) {
        const QJsonObject choice = entry.toObject();
        result.choices.push_back({choice["fold"].toString(), choice["seed"].toInt(), choice["member"].toString(),
                                  settingsFromJson(choice["settings"].toObject()),
                                  choice["validation"].toDouble(missing)});
    }
    for (const auto& warning : json["warnings"].toArray()) {
        result.warnings.push_back(problemFromJson(warning.toObject()));
    }
    return result;
}

void writeResult(const TrainingRun& run, const RunResult& result) {
    writeWholeFile(run.folder + "/result.json", QJsonDocument(result.toJson()).toJson());
}

std::optional<RunResult> readResult(const TrainingRun& run) {
    const QJsonObject json = readOwnJson(run.folder + "/result.json");
    return json.isEmpty() ? std::nullopt : std::optional(RunResult::fromJson(json));
}

} // namespace droll
