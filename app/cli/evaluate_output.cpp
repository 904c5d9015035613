#include "app/cli/evaluate_output.h"

#include "app/commands/console.h"
#include "app/commands/table_lines.h"

#include <QJsonArray>
#include <QJsonObject>

namespace droll {
namespace {

QJsonValue countJson(std::size_t count) {
    return static_cast<qint64>(count);
}

/// `auc`, `mean_auc` and `pooled_auc`, or the same of `ccc`, each with the suffix.
QJsonObject scoreFields(const Targets& targets, const Scores& scores, const QString& suffix,
                        const std::function<QJsonValue(const Score&)>& pick) {
    QJsonObject subjects;
    for (std::size_t subject = 0; subject < scores.subjects.size(); ++subject) {
        subjects[targets.subjects[subject].name] = pick(scores.subjects[subject]);
    }
    const QString key = targets.metricName().toLower() + suffix;
    return {{key, subjects}, {"mean_" + key, pick(scores.mean)}, {"pooled_" + key, pick(scores.pooled)}};
}

void addFields(QJsonObject& json, const QJsonObject& more) {
    for (auto field = more.begin(); field != more.end(); ++field) {
        json[field.key()] = field.value();
    }
}

QJsonObject scoreValuesJson(const Targets& targets, const Scores& scores) {
    return scoreFields(targets, scores, {}, [](const Score& score) { return jsonNumber(score.value); });
}

QJsonObject scoresJson(const Targets& targets, const Scores& scores) {
    QJsonObject json = scoreValuesJson(targets, scores);
    addFields(json, scoreFields(targets, scores, "_interval",
                                [](const Score& score) { return intervalJson(score.interval); }));
    QJsonObject reasons;
    for (std::size_t subject = 0; subject < scores.subjects.size(); ++subject) {
        if (const QString& reason = scores.subjects[subject].reason; !reason.isEmpty()) {
            reasons[targets.subjects[subject].name] = reason;
        }
    }
    json["undefined"] = reasons;
    json["windows_scored"] = countJson(scores.pooled.windows);
    return json;
}

QJsonObject thresholdJson(const GoldStandard& gold, const ModelEvaluation& model) {
    const Confusion confusion = confusionAt(model.curve, model.threshold);
    QJsonObject styles;
    const auto byStyle = recallByStyle(model.matching, model.threshold);
    for (std::size_t style = 0; style < byStyle.size(); ++style) {
        styles[gold.scheme.styleName(static_cast<Style>(style))] = jsonNumber(byStyle[style].recall());
    }
    return {{"value", model.threshold},
            {"hits", countJson(confusion.hits)},
            {"misses", countJson(confusion.misses())},
            {"false_alarms", countJson(confusion.falseAlarms)},
            {"precision", jsonNumber(confusion.precision())},
            {"recall", jsonNumber(confusion.recall())},
            {"f1", jsonNumber(confusion.f1())},
            {"recall_by_style", styles}};
}

QJsonObject modelJson(const GoldStandard& gold, const ModelEvaluation& model) {
    const Matching& matching = model.matching;
    const Targets& targets = *matching.targets;
    QJsonObject human = scoreValuesJson(targets, model.human.average);
    QJsonObject raters;
    for (const auto& [name, scores] : model.human.raters) {
        raters[name] = scoreValuesJson(targets, scores);
    }
    human["raters"] = raters;
    QJsonObject json = scoresJson(targets, model.scores);
    addFields(json, {{"model", model.model},
                     {"task", targets.task},
                     {"rule", matching.rule == Matching::Rule::Window ? "window" : "overlap"},
                     {"windows", countJson(matching.scorable)},
                     {"coverage", matching.share()},
                     {"unknown_videos", QJsonArray::fromStringList(model.unknownVideos)},
                     {"with_rulings", targets.rulings == Rulings::Applied},
                     {"human", human}});
    if (targets.hasClasses()) {
        json["average_precision"] = jsonNumber(averagePrecision(model.curve));
        json["threshold"] = thresholdJson(gold, model);
    }
    return json;
}

/// A row for each subject, the mean and the pooled score, then the reasons for those that are undefined.
QStringList scoreLines(const Targets& targets, const QStringList& header, const Scores& scores,
                       const std::function<QStringList(std::size_t row)>& cells) {
    std::vector<QStringList> rows{QStringList(Tr::tr("Subject")) + header};
    QStringList reasons;
    const QStringList names = scoreRowNames(targets);
    for (qsizetype row = 0; row < names.size(); ++row) {
        rows.push_back(QStringList(names[row]) + cells(row));
        if (const QString& reason = scores.row(row).reason; !reason.isEmpty()) {
            reasons.append(names[row] + ": " + reason);
        }
    }
    return alignedTable(rows) + reasons;
}

QStringList modelLines(const GoldStandard& gold, const ModelEvaluation& model) {
    const Targets& targets = *model.matching.targets;
    QStringList lines{Tr::tr("%1, predicting %2").arg(model.model, targets.task), model.matching.ruleText(),
                      model.matching.coverageText(), QString()};
    lines +=
        scoreLines(targets, {targets.metricName(), Tr::tr("95 % interval"), Tr::tr("Human mark"), Tr::tr("Scored")},
                   model.scores, [&](std::size_t row) -> QStringList {
                       const Score& score = model.scores.row(row);
                       return {coefficientText(score.value), score.interval.text(),
                               coefficientText(model.human.average.row(row).value), QString::number(score.windows)};
                   });
    if (!targets.hasClasses()) {
        return lines;
    }
    const Confusion confusion = confusionAt(model.curve, model.threshold);
    QStringList styles;
    const auto byStyle = recallByStyle(model.matching, model.threshold);
    for (std::size_t style = 0; style < byStyle.size(); ++style) {
        if (byStyle[style].positives > 0) {
            styles.append(gold.scheme.styleName(static_cast<Style>(style)) + ' ' +
                          coefficientText(byStyle[style].recall()));
        }
    }
    lines += {QString(), Tr::tr("Average precision: %1").arg(coefficientText(averagePrecision(model.curve))),
              (targets.kind == Targets::Kind::Humor
                   ? Tr::tr("At the threshold %1, which has the best F1 on these data: precision %2, recall %3, F1 %4")
                   : Tr::tr("At the threshold %1: precision %2, recall %3, F1 %4"))
                  .arg(QString::number(model.threshold, 'g', 4), coefficientText(confusion.precision()),
                       coefficientText(confusion.recall()), coefficientText(confusion.f1()))};
    if (!styles.isEmpty()) {
        lines.append(Tr::tr("Recall by style: %1").arg(styles.join(", ")));
    }
    return lines;
}

QStringList pairLines(const Evaluation& evaluation, const Evaluation::Pair& pair) {
    const QString& first = evaluation.models[pair.first].model;
    const QString& second = evaluation.models[pair.second].model;
    const Targets& targets = *evaluation.models[pair.first].matching.targets;
    const ModelComparison& comparison = pair.comparison;
    return QStringList{Tr::tr("%1 minus %2 at %3, where both predict").arg(first, second, targets.task), QString()} +
           scoreLines(targets, {first, second, Tr::tr("Difference"), Tr::tr("95 % interval"), Tr::tr("Scored")},
                      comparison.difference, [&](std::size_t row) -> QStringList {
                          const Score& difference = comparison.difference.row(row);
                          return {coefficientText(comparison.first.row(row).value),
                                  coefficientText(comparison.second.row(row).value), coefficientText(difference.value),
                                  difference.interval.text(), QString::number(difference.windows)};
                      });
}

} // namespace

QJsonObject evaluationJson(const GoldStandard& gold, const Evaluation& evaluation) {
    QJsonArray models;
    for (const ModelEvaluation& model : evaluation.models) {
        models.append(modelJson(gold, model));
    }
    QJsonArray differences;
    for (const auto& [first, second, comparison] : evaluation.pairs) {
        const Targets& targets = *evaluation.models[first].matching.targets;
        QJsonObject difference = scoresJson(targets, comparison.difference);
        addFields(difference, {{"first", evaluation.models[first].model},
                               {"second", evaluation.models[second].model},
                               {"task", targets.task}});
        differences.append(difference);
    }
    QJsonObject json = models.first().toObject();
    addFields(json, {{"models", models},
                     {"differences", differences},
                     {"recipe", gold.recipe.toJson()},
                     {"snapshot", gold.snapshot.isEmpty() ? QJsonValue() : gold.snapshot},
                     {"simulated", gold.simulated}});
    return json;
}

QStringList evaluationLines(const GoldStandard& gold, const Evaluation& evaluation) {
    QStringList lines{
        gold.snapshot.isEmpty()
            ? Tr::tr("Gold standard: recipe %1.").arg(gold.recipe.methodName())
            : Tr::tr("Gold standard: snapshot “%1”, recipe %2.").arg(gold.snapshot, gold.recipe.methodName())};
    if (gold.simulated) {
        lines.append(Tr::tr("The study is simulated."));
    }
    if (gold.hasRulings()) {
        lines.append(evaluation.models.front().matching.targets->rulings == Rulings::Applied
                         ? Tr::tr("The researcher's rulings are applied.")
                         : Tr::tr("The researcher's rulings are left out; --with-rulings applies them."));
    }
    for (const ModelEvaluation& model : evaluation.models) {
        lines += QStringList(QString()) + modelLines(gold, model);
    }
    for (const Evaluation::Pair& pair : evaluation.pairs) {
        lines += QStringList(QString()) + pairLines(evaluation, pair);
    }
    return lines;
}

} // namespace droll
