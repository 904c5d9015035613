#include "app/cli/agreement_output.h"

#include "app/commands/console.h"
#include "app/commands/table_lines.h"
#include "core/analysis/agreement_tables.h"
#include "core/analysis/style_shares.h"
#include "core/model/text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace droll {
namespace {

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

QJsonObject estimateJson(const Estimate& estimate) {
    return {{"value", jsonNumber(estimate.value.value)}, {"interval", intervalJson(estimate.interval)}};
}

/// {name: jsonOf(its index)}
template <class JsonOf>
QJsonObject byText(const QStringList& names, JsonOf jsonOf) {
    QJsonObject json;
    for (std::size_t index = 0; const QString& name : names) {
        json[name] = jsonOf(index++);
    }
    return json;
}

QJsonObject byRater(const Panel& panel, const Series& values) {
    return byText(panel.raters, [&](std::size_t rater) { return jsonNumber(values[rater]); });
}

QJsonObject denseEstimatesJson(const GoldStandard& gold, const Diagnostics& found, std::size_t row) {
    return byName(gold.scheme.dimensions, [&](std::size_t d) {
        QJsonObject json;
        for (std::size_t index = 0; const DenseCoefficient& coefficient : denseCoefficients()) {
            json[coefficient.key] = estimateJson(found.dense[d][row][index++]);
        }
        return json;
    });
}

QJsonObject activityJson(const Activity& activity) {
    return {{"takes", static_cast<qint64>(activity.takes)},
            {"rated", jsonNumber(activity.rated)},
            {"active", jsonNumber(activity.active)},
            {"episodes_per_minute", jsonNumber(activity.episodesPerMinute)},
            {"episode_seconds", jsonNumber(activity.episodeSeconds)}};
}

QJsonArray faultsJson(const std::vector<Fault>& faults) {
    QJsonArray json;
    for (const Fault& fault : faults) {
        json.append(QJsonObject{{"kind", fault.key()},
                                {"rater", fault.rater},
                                {"video", fault.video},
                                {"start", toSeconds(fault.span.start)},
                                {"end", toSeconds(fault.span.end)},
                                {"whole_rater", fault.wholeRater},
                                {"corrected", fault.corrected},
                                {"finding", fault.finding}});
    }
    return json;
}

QJsonObject styleCountsJson(const GoldStandard& gold, const QString& subject) {
    const GoldSummary summary = summarise(gold, subject);
    QJsonObject styles;
    for (std::size_t style = 0; style < summary.byStyle.size(); ++style) {
        styles[gold.scheme.styleName(static_cast<Style>(style))] = static_cast<qint64>(summary.byStyle[style]);
    }
    return {{"known", static_cast<qint64>(summary.rows - summary.unknown)}, {"styles", styles}};
}

QJsonObject diagnosticsJson(const GoldStandard& gold, const Agreement& agreement, const Diagnostics& found) {
    const Panel& panel = gold.panel;
    const auto alphasOf = [&](const std::vector<Estimates>& rows) {
        return [&](std::size_t row) {
            return byName(agreement.alphas, [&](std::size_t index) { return estimateJson(rows[row][index]); });
        };
    };
    const auto ratersOf = [&](const Estimates& row) {
        return byText(panel.raters, [&](std::size_t rater) { return estimateJson(row[rater]); });
    };
    QJsonObject json{
        {"by_subject", byName(panel.subjects, alphasOf(found.bySubject))},
        {"by_video", byName(panel.videos, alphasOf(found.byVideo))},
        {"without_rater", byText(panel.raters, alphasOf(found.withoutRater))},
        {"rater_alpha", byName(panel.subjects, [&](std::size_t index) { return ratersOf(found.raterAlphas[index]); })},
        {"raters", ratersOf(found.pairwise.raters)},
        {"pairs", byText(panel.raters, [&](std::size_t rater) { return ratersOf(found.pairwise.pairs[rater]); })},
        {"activity", byText(panel.raters, [&](std::size_t rater) { return activityJson(found.activity[rater]); })},
        {"style_counts",
         byName(panel.subjects, [&](std::size_t index) { return styleCountsJson(gold, panel.subjects[index].name); })},
        {"faults", faultsJson(found.faults)}};
    if (!found.dense.empty()) {
        json["videos"] = byName(panel.videos, [&](std::size_t row) { return denseEstimatesJson(gold, found, row); });
        json["mean_over_videos"] = denseEstimatesJson(gold, found, panel.videos.size());
    }
    return json;
}

ResultTable lagTable(const Panel& panel) {
    ResultTable table{Tr::tr("Lags"), {Tr::tr("Rater"), Tr::tr("Lag (s)")}};
    for (const QString& rater : panel.raters) {
        table.rows.push_back({{rater}, ResultTable::Cell::decimal(panel.lags[table.rows.size()], 2)});
    }
    return table;
}

QStringList diagnosticsLines(const GoldStandard& gold, const Agreement& agreement, const Diagnostics& found) {
    QStringList lines = tableLines(subjectTable(gold, agreement, found));
    lines << tableLines(videoTable(gold, agreement, found)) << tableLines(pairTable(gold, found), 4)
          << tableLines(withoutRaterTable(gold, agreement, found)) << tableLines(raterTable(gold, found));
    if (gold.panel.dimensions() > 1) {
        lines << tableLines(styleShareTable(gold)) << tableLines(styleTable(gold));
    }
    return lines + (found.faults.empty() ? QStringList{"", Tr::tr("No take looks inverted, idle or drifting.")}
                                         : tableLines(faultTable(found)));
}

} // namespace

QJsonObject agreementJson(const GoldStandard& gold, const Agreement& agreement, const Series& lags,
                          const Diagnostics* diagnostics) {
    const Panel& panel = gold.panel;
    QJsonObject alphas;
    QJsonObject undefined;
    for (const Agreement::Alpha& alpha : agreement.alphas) {
        alphas[alpha.name] = jsonNumber(alpha.value.value);
        if (!alpha.value.defined()) {
            undefined[alpha.name] = alpha.value.reason();
        }
    }
    const Estimates estimates = estimateAlphas(gold, Resampling(gold, panel.all()));
    QJsonObject json{
        {"recipe", gold.recipe.toJson()},
        {"simulated", gold.simulated},
        {"snapshot", gold.snapshot.isEmpty() ? QJsonValue() : gold.snapshot},
        {"alpha", alphas},
        {"alpha_undefined", undefined},
        {"alpha_interval",
         byName(agreement.alphas, [&](std::size_t index) { return intervalJson(estimates[index].interval); })},
        {"rater_alpha",
         byName(panel.subjects, [&](std::size_t subject) { return byRater(panel, agreement.raterAlphas[subject]); })},
        {"weights", byName(gold.weights,
                           [&](std::size_t group) {
                               return byName(gold.scheme.dimensions, [&](std::size_t d) {
                                   return byRater(panel, gold.weights[group].byDimension[d]);
                               });
                           })},
        {"lags", lags.empty() ? QJsonObject() : byRater(panel, lags)}};
    if (!agreement.dense.empty()) {
        addDenseJson(json, gold, agreement);
    }
    if (diagnostics != nullptr) {
        json["diagnostics"] = diagnosticsJson(gold, agreement, *diagnostics);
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

QStringList agreementLines(const GoldStandard& gold, const Agreement& agreement, const Diagnostics* diagnostics) {
    const Panel& panel = gold.panel;
    const Resampling whole(gold, panel.all());
    const Estimates estimates = estimateAlphas(gold, whole);
    std::vector<QStringList> alphas;
    for (const Agreement::Alpha& alpha : agreement.alphas) {
        alphas.push_back({alpha.name, alphaLevelNames()[static_cast<int>(alpha.level)],
                          alpha.value.defined()
                              ? withInterval(coefficientText(alpha.value.value), estimates[alphas.size()].interval)
                              : Tr::tr("undefined: %1").arg(alpha.value.reason())});
    }
    const qsizetype mostColumns = diagnostics != nullptr ? 4 : 10;
    QStringList lines = recipeLines(gold);
    lines << "" << Tr::tr("Krippendorff's alpha") << alignedTable(alphas, 3) << whole.description();
    for (std::size_t d = 0; d < panel.dimensions() && !agreement.dense.empty(); ++d) {
        lines << tableLines(denseTable(gold, agreement, d, diagnostics), mostColumns);
    }
    lines << tableLines(raterAlphaTable(gold, agreement, diagnostics).transposed({}), mostColumns);
    for (std::size_t d = 0; d < panel.dimensions(); ++d) {
        lines << tableLines(weightTable(gold, d).transposed({}));
    }
    if (diagnostics != nullptr) {
        return lines + diagnosticsLines(gold, agreement, *diagnostics);
    }
    return panel.lags.empty() ? lines : lines + tableLines(lagTable(panel));
}

} // namespace droll
