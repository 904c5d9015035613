#include "app/cli/agreement_output.h"

#include "app/commands/console.h"
#include "core/model/text.h"

namespace droll {
namespace {

QJsonObject byRater(const Panel& panel, const Series& values) {
    QJsonObject json;
    for (std::size_t rater = 0; const QString& name : panel.raters) {
        json[name] = jsonNumber(values[rater++]);
    }
    return json;
}

/// {name of the item: jsonOf(its index)}
template <class Item, class JsonOf>
QJsonObject byName(const std::vector<Item>& items, JsonOf jsonOf) {
    QJsonObject json;
    for (std::size_t index = 0; index < items.size(); ++index) {
        json[items[index].name] = jsonOf(index);
    }
    return json;
}

QJsonObject coefficientsJson(const std::function<Statistic(const DenseCoefficient&)>& valueOf) {
    QJsonObject json;
    for (const DenseCoefficient& coefficient : denseCoefficients()) {
        json[coefficient.key] = jsonNumber(valueOf(coefficient).value);
    }
    return json;
}

void addDenseJson(QJsonObject& json, const GoldStandard& gold, const Agreement& agreement) {
    json["videos"] = byName(gold.panel.videos, [&](std::size_t video) {
        return byName(gold.scheme.dimensions, [&](std::size_t d) {
            const Agreement::Dense& dense = agreement.dense[video][d];
            QJsonObject values =
                coefficientsJson([&](const DenseCoefficient& coefficient) { return coefficient.pick(dense); });
            values["complete_frames"] = static_cast<qint64>(dense.intraclass.frames);
            return values;
        });
    });
    json["mean_over_videos"] = byName(gold.scheme.dimensions, [&](std::size_t d) {
        return coefficientsJson(
            [&](const DenseCoefficient& coefficient) { return agreement.meanOverVideos(d, coefficient.pick); });
    });
}

/// A row per rater, and a column per group, of which a terminal has room for a few at a time.
QStringList raterTable(const Panel& panel, const QStringList& groups,
                       const std::function<const Series&(std::size_t)>& valuesOf) {
    constexpr qsizetype groupsPerBlock = 10;
    QStringList lines;
    for (qsizetype first = 0; first < groups.size(); first += groupsPerBlock) {
        std::vector<QStringList> rows{QStringList{""} + groups.mid(first, groupsPerBlock)};
        for (qsizetype rater = 0; rater < panel.raters.size(); ++rater) {
            QStringList row{panel.raters[rater]};
            for (qsizetype group = first; row.size() < rows[0].size(); ++group) {
                row.append(coefficientText(valuesOf(group)[rater]));
            }
            rows.push_back(row);
        }
        lines += alignedTable(rows);
    }
    return lines;
}

QStringList denseTable(const GoldStandard& gold, const Agreement& agreement, std::size_t d) {
    std::vector<QStringList> rows{{""}};
    for (const Panel::Video& video : gold.panel.videos) {
        rows.push_back({video.name});
    }
    rows.push_back({Tr::tr("mean")});
    for (const DenseCoefficient& coefficient : denseCoefficients()) {
        rows.front().append(coefficient.key);
        for (std::size_t video = 0; video < agreement.dense.size(); ++video) {
            rows[video + 1].append(coefficientText(coefficient.pick(agreement.dense[video][d]).value));
        }
        rows.back().append(coefficientText(agreement.meanOverVideos(d, coefficient.pick).value));
    }
    return alignedTable(rows);
}

} // namespace

QJsonObject agreementJson(const GoldStandard& gold, const Agreement& agreement) {
    const Panel& panel = gold.panel;
    QJsonObject alphas;
    QJsonObject undefined;
    for (const Agreement::Alpha& alpha : agreement.alphas) {
        alphas[alpha.name] = jsonNumber(alpha.value.value);
        if (!alpha.value.defined()) {
            undefined[alpha.name] = alpha.value.reason();
        }
    }
    QJsonObject json{
        {"recipe", gold.recipe.toJson()},
        {"simulated", gold.simulated},
        {"alpha", alphas},
        {"alpha_undefined", undefined},
        {"rater_alpha",
         byName(panel.subjects, [&](std::size_t subject) { return byRater(panel, agreement.raterAlphas[subject]); })},
        {"weights", byName(gold.weights,
                           [&](std::size_t group) {
                               return byName(gold.scheme.dimensions, [&](std::size_t d) {
                                   return byRater(panel, gold.weights[group].byDimension[d]);
                               });
                           })},
        {"lags", QJsonObject()}};
    if (!agreement.dense.empty()) {
        addDenseJson(json, gold, agreement);
    }
    return json;
}

QStringList recipeLines(const GoldStandard& gold) {
    QStringList lines;
    if (gold.simulated) {
        lines << Tr::tr("This study is simulated.");
    }
    lines << Tr::tr("Recipe: %1").arg(gold.recipe.methodName());
    for (const Exclusion& exclusion : gold.recipe.exclusions) {
        const QString who = exclusion.video.isEmpty() ? exclusion.rater : exclusion.rater + '/' + exclusion.video;
        lines << Tr::tr("Excluded: %1").arg(exclusion.reason.isEmpty() ? who : who + " (" + exclusion.reason + ')');
    }
    return lines;
}

QStringList agreementLines(const GoldStandard& gold, const Agreement& agreement) {
    const Panel& panel = gold.panel;
    std::vector<QStringList> alphas;
    for (const Agreement::Alpha& alpha : agreement.alphas) {
        alphas.push_back({alpha.name, alphaLevelNames()[static_cast<int>(alpha.level)],
                          alpha.value.defined() ? coefficientText(alpha.value.value)
                                                : Tr::tr("undefined: %1").arg(alpha.value.reason())});
    }
    QStringList subjects;
    std::ranges::transform(panel.subjects, std::back_inserter(subjects), &Panel::Group::name);
    QStringList groups;
    std::ranges::transform(gold.weights, std::back_inserter(groups), &GoldStandard::Weights::name);

    QStringList lines = recipeLines(gold);
    lines << "" << Tr::tr("Krippendorff's alpha") << alignedTable(alphas, 3);
    for (std::size_t d = 0; d < panel.dimensions() && !agreement.dense.empty(); ++d) {
        lines << "" << Tr::tr("Agreement on %1").arg(gold.scheme.dimensions[d].name) << denseTable(gold, agreement, d);
    }
    lines << "" << Tr::tr("Each rater's mean alpha with the others, by subject")
          << raterTable(panel, subjects,
                        [&](std::size_t subject) -> const Series& { return agreement.raterAlphas[subject]; });
    for (std::size_t d = 0; d < panel.dimensions(); ++d) {
        lines << "" << Tr::tr("Weights for %1").arg(gold.scheme.dimensions[d].name)
              << raterTable(panel, groups,
                            [&](std::size_t group) -> const Series& { return gold.weights[group].byDimension[d]; });
    }
    return lines;
}

} // namespace droll
