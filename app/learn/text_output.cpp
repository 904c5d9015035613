#include "app/learn/text_output.h"

#include "app/commands/console.h"
#include "core/formats/table_writer.h"

#include <QJsonArray>

#include <cmath>

namespace droll {
namespace {

constexpr std::size_t mostInfluences = 33;

QString pushKindName(Explanation::Kind kind) {
    return QStringList{"feature", "word", "encoder"}.at(static_cast<int>(kind));
}

QJsonArray jsonNumbers(const Series& values) {
    QJsonArray array;
    std::ranges::transform(values, std::back_inserter(array), jsonNumber);
    return array;
}

QString signedPush(double push) {
    return QString::asprintf("%+.3f", push);
}

QStringList singleExplanationLines(Explanation explanation) {
    std::ranges::stable_sort(explanation.pushes, std::greater(),
                             [](const Explanation::Push& part) { return std::abs(part.push); });
    std::vector<QStringList> rows{{"", Tr::tr("Value"), Tr::tr("Push")}};
    for (const Explanation::Push& part : explanation.pushes) {
        rows.push_back({part.name, part.kind == Explanation::Kind::Feature ? coefficientText(part.value) : "",
                        signedPush(part.push)});
    }
    rows.push_back({Tr::tr("Base"), "", signedPush(explanation.base)});
    rows.push_back({Tr::tr("Log-odds"), "", signedPush(explanation.logit())});
    return QStringList{
               Tr::tr("Probability of humor: %1").arg(coefficientText(probabilityOfLogit(explanation.logit())))} +
           alignedTable(rows);
}

} // namespace

QJsonObject textScoresJson(const TextScores& scores) {
    return {{"texts", static_cast<qint64>(scores.texts)},
            {"accuracy", jsonNumber(scores.accuracy)},
            {"f1", jsonNumber(scores.f1)},
            {"auc", jsonNumber(scores.auc)},
            {"rated", static_cast<qint64>(scores.rated)},
            {"rmse", jsonNumber(scores.rmse)}};
}

QStringList textScoresLines(const std::vector<std::pair<QString, TextScores>>& rows) {
    std::vector<QStringList> cells{{"", Tr::tr("Texts"), Tr::tr("Accuracy"), "F1", "AUC", Tr::tr("Rated"), "RMSE"}};
    for (const auto& [name, scores] : rows) {
        cells.push_back({name, QString::number(scores.texts), coefficientText(scores.accuracy),
                         coefficientText(scores.f1), coefficientText(scores.auc), QString::number(scores.rated),
                         coefficientText(scores.rmse)});
    }
    return alignedTable(cells);
}

QJsonObject textModelJson(const TextModel& model) {
    return {{"model", textDesignNames().at(static_cast<int>(model.recipe.design))},
            {"encoder", model.recipe.encoder},
            {"language", model.language},
            {"features", QJsonArray::fromStringList(model.features)},
            {"parameters", model.heads.empty() ? 0 : model.heads.front().parameters},
            {"threshold", model.threshold}};
}

QJsonObject explanationsJson(const TextModel& model, const QStringList& texts,
                             const std::vector<Explanation>& explanations) {
    QJsonArray each;
    for (const Explanation& explanation : explanations) {
        QJsonArray pushes;
        for (const Explanation::Push& part : explanation.pushes) {
            pushes.append(QJsonObject{{"kind", pushKindName(part.kind)},
                                      {"name", part.name},
                                      {"value", jsonNumber(part.value)},
                                      {"push", part.push}});
        }
        each.append(QJsonObject{{"text", texts[each.size()]},
                                {"probability", jsonNumber(probabilityOfLogit(explanation.logit()))},
                                {"log_odds", jsonNumber(explanation.logit())},
                                {"base", jsonNumber(explanation.base)},
                                {"pushes", pushes}});
    }
    QJsonArray summary;
    for (const Influence& influence : summarise(explanations, mostInfluences)) {
        summary.append(QJsonObject{{"kind", pushKindName(influence.kind)},
                                   {"name", influence.name},
                                   {"mean_push", influence.meanPush},
                                   {"pushes", jsonNumbers(influence.pushes)},
                                   {"values", jsonNumbers(influence.values)}});
    }
    QJsonObject json = textModelJson(model);
    json["texts"] = each;
    json["summary"] = summary;
    if (model.recipe.design == TextDesign::Trees) {
        json["tree"] = model.tree.firstTree(model.features);
    }
    return json;
}

QStringList explanationLines(const std::vector<Explanation>& explanations) {
    if (explanations.size() == 1 && !isMissing(explanations.front().base)) {
        return singleExplanationLines(explanations.front());
    }
    std::vector<QStringList> rows{{"", Tr::tr("Mean size of its push")}};
    for (const Influence& influence : summarise(explanations, mostInfluences)) {
        rows.push_back({influence.name, coefficientText(influence.meanPush)});
    }
    return rows.size() > 1 ? alignedTable(rows) : QStringList();
}

QStringList treeLines(const QJsonObject& node, const QString& indent) {
    QStringList lines;
    for (const QString side : {"below", "above"}) {
        if (const QJsonObject child = node[side].toObject(); !child.isEmpty()) {
            const QString test = QString("%1 %2 %3")
                                     .arg(node["feature"].toString(), side == "below" ? "<" : "≥",
                                          QString::number(node["threshold"].toDouble(), 'g', 3));
            lines.append(indent + Tr::tr("%1: %2 humorous of %3")
                                      .arg(node["missing"] == side ? Tr::tr("%1 or missing").arg(test) : test,
                                           percentText(child["share"].toDouble()),
                                           QString::number(child["texts"].toInteger())));
            lines += treeLines(child, indent + "    ");
        }
    }
    return lines;
}

void writeExplanations(QIODevice& device, const std::vector<Explanation>& explanations) {
    TableWriter writer(device);
    writer.header({"row", "kind", "name", "value", "push"});
    qint64 row = 0;
    for (const Explanation& explanation : explanations) {
        writer.integer(++row).text("base").text({}).number(missing).number(explanation.base).endRow();
        for (const Explanation::Push& part : explanation.pushes) {
            writer.integer(row)
                .text(pushKindName(part.kind))
                .text(part.name)
                .number(part.value)
                .number(part.push)
                .endRow();
        }
    }
    writer.finish();
}

QJsonObject groupScoresJson(const std::vector<GroupScore>& scores) {
    QJsonObject json;
    for (const GroupScore& score : scores) {
        QJsonObject groups = json[score.model].toObject();
        groups[score.group] = textScoresJson(score.scores);
        json[score.model] = groups;
    }
    return json;
}

QStringList groupScoresLines(const std::vector<GroupScore>& scores) {
    std::vector<QStringList> rows{{Tr::tr("Model"), Tr::tr("Features"), Tr::tr("Accuracy"), "F1", "AUC"}};
    for (const char* model : {"tree", "boosted", "colbert"}) {
        for (const GroupScore& score : scores) {
            if (score.model == model) {
                rows.push_back({score.model, score.group, coefficientText(score.scores.accuracy),
                                coefficientText(score.scores.f1), coefficientText(score.scores.auc)});
            }
        }
    }
    return alignedTable(rows, 2);
}

} // namespace droll
