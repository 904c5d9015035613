#include "core/analysis/agreement_tables.h"

#include "core/model/scheme_words.h"
#include "core/model/text.h"

namespace droll {
namespace {

using ResultRow = std::vector<ResultTable::Cell>;

void appendEstimates(ResultRow& row, std::span<const Estimate> estimates) {
    for (const auto& [statistic, interval] : estimates) {
        row.push_back(ResultTable::Cell::of(statistic));
        row.back().interval = interval;
    }
}

ResultRow estimateRow(const QString& name, std::span<const Estimate> estimates) {
    ResultRow row{{name}};
    appendEstimates(row, estimates);
    return row;
}

ResultRow coefficientRow(const QString& name, const Series& values) {
    ResultRow row{{name}};
    for (const double value : values) {
        row.push_back(ResultTable::Cell::decimal(value, 3));
    }
    return row;
}

QStringList alphaNames(const Agreement& agreement) {
    QStringList names;
    std::ranges::transform(agreement.alphas, std::back_inserter(names), shownName, &Agreement::Alpha::name);
    return names;
}

} // namespace

ResultTable raterAlphaTable(const GoldStandard& gold, const Agreement& agreement, const Diagnostics* diagnostics) {
    ResultTable table{Tr::tr("Each rater's mean alpha with the others, by subject"),
                      QStringList{Tr::tr("Subject")} + gold.panel.raters};
    for (std::size_t subject = 0; subject < gold.panel.subjects.size(); ++subject) {
        const QString& name = gold.panel.subjects[subject].name;
        table.rows.push_back(diagnostics != nullptr ? estimateRow(name, diagnostics->raterAlphas[subject])
                                                    : coefficientRow(name, agreement.raterAlphas[subject]));
    }
    return table;
}

ResultTable weightTable(const GoldStandard& gold, std::size_t dimension) {
    ResultTable table{Tr::tr("Weights for %1").arg(shownName(gold.scheme.dimensions[dimension].name)),
                      QStringList{gold.recipe.votes() ? Tr::tr("Subject") : Tr::tr("Video")} + gold.panel.raters};
    for (const GoldStandard::Weights& weights : gold.weights) {
        table.rows.push_back(coefficientRow(weights.name, weights.byDimension[dimension]));
    }
    return table;
}

ResultTable denseTable(const GoldStandard& gold, const Agreement& agreement, std::size_t dimension,
                       const Diagnostics* diagnostics) {
    const std::vector<DenseCoefficient> coefficients = denseCoefficients();
    ResultTable table{Tr::tr("Agreement on %1").arg(shownName(gold.scheme.dimensions[dimension].name)),
                      {Tr::tr("Video")}};
    std::ranges::transform(coefficients, std::back_inserter(table.columns), &DenseCoefficient::key);
    const std::size_t videos = gold.panel.videos.size();
    for (std::size_t index = 0; index <= videos; ++index) {
        ResultRow& row = table.rows.emplace_back();
        row.push_back({index < videos ? gold.panel.videos[index].name : Tr::tr("mean")});
        if (diagnostics != nullptr) {
            appendEstimates(row, diagnostics->dense[dimension][index]);
            continue;
        }
        for (const DenseCoefficient& coefficient : coefficients) {
            row.push_back(ResultTable::Cell::of(index < videos
                                                    ? coefficient.pick(agreement.dense[index][dimension])
                                                    : agreement.meanOverVideos(dimension, coefficient.pick)));
        }
    }
    return table;
}

ResultTable subjectTable(const GoldStandard& gold, const Agreement& agreement, const Diagnostics& found) {
    ResultTable table{Tr::tr("Alpha by subject"), QStringList{Tr::tr("Subject")} + alphaNames(agreement)};
    for (const Panel::Group& subject : gold.panel.subjects) {
        table.rows.push_back(estimateRow(subject.name, found.bySubject[table.rows.size()]));
    }
    return table;
}

ResultTable videoTable(const GoldStandard& gold, const Agreement& agreement, const Diagnostics& found) {
    ResultTable table{Tr::tr("Alpha by video"), QStringList{Tr::tr("Video")} + alphaNames(agreement)};
    for (const Panel::Video& video : gold.panel.videos) {
        table.rows.push_back(estimateRow(video.name, found.byVideo[table.rows.size()]));
    }
    return table;
}

ResultTable pairTable(const GoldStandard& gold, const Diagnostics& found) {
    ResultTable table{Tr::tr("Alpha of each pair of raters"), QStringList{Tr::tr("Rater")} + gold.panel.raters};
    for (std::size_t rater = 0; const QString& name : gold.panel.raters) {
        table.rows.push_back(estimateRow(name, found.pairwise.pairs[rater]));
        table.rows.back()[++rater] = {{}, missing};
    }
    return table;
}

ResultTable raterTable(const GoldStandard& gold, const Diagnostics& found) {
    using Cell = ResultTable::Cell;
    ResultTable table{Tr::tr("Raters"),
                      {Tr::tr("Rater"), Tr::tr("Mean alpha"), Tr::tr("Lag (s)"), Tr::tr("Takes"), Tr::tr("Rated"),
                       Tr::tr("Off centre"), Tr::tr("Episodes a minute"), Tr::tr("Episode (s)")}};
    for (std::size_t rater = 0; const QString& name : gold.panel.raters) {
        const Activity& activity = found.activity[rater];
        ResultRow row = estimateRow(name, {&found.pairwise.raters[rater], 1});
        row.insert(row.end(),
                   {Cell::decimal(found.lags[rater], 2), Cell::decimal(static_cast<double>(activity.takes), 0),
                    Cell::percent(activity.rated), Cell::percent(activity.active),
                    Cell::decimal(activity.episodesPerMinute, 2), Cell::decimal(activity.episodeSeconds, 1)});
        table.rows.push_back(std::move(row));
        ++rater;
    }
    return table;
}

ResultTable withoutRaterTable(const GoldStandard& gold, const Agreement& agreement, const Diagnostics& found) {
    ResultTable table{Tr::tr("Alpha without each rater"), {Tr::tr("Without")}};
    for (const QString& name : alphaNames(agreement)) {
        table.columns << name << Tr::tr("%1 change").arg(name);
    }
    for (const QString& name : gold.panel.raters) {
        ResultRow row{{name}};
        for (std::size_t index = 0; const Estimate& estimate : found.withoutRater[table.rows.size()]) {
            appendEstimates(row, {&estimate, 1});
            const double change = estimate.value.value - agreement.alphas[index++].value.value;
            row.push_back({(change > 0 ? "+" : "") + coefficientText(change), change});
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

ResultTable faultTable(const Diagnostics& found) {
    ResultTable table{Tr::tr("Suspect takes"), {Tr::tr("Rater"), Tr::tr("Video"), Tr::tr("Sign"), Tr::tr("Evidence")}};
    for (const Fault& fault : found.faults) {
        table.rows.push_back(
            {{fault.rater}, {fault.wholeRater ? Tr::tr("all videos") : fault.video}, {fault.title()}, {fault.finding}});
    }
    return table;
}

ResultTable exclusionTable(const Recipe& recipe) {
    ResultTable table{Tr::tr("Exclusions"), {Tr::tr("Rater"), Tr::tr("Video"), Tr::tr("Reason")}};
    for (const auto& [rater, video, reason] : recipe.exclusions) {
        table.rows.push_back({{rater}, {video.isEmpty() ? Tr::tr("all videos") : video}, {reason}});
    }
    return table;
}

QString alphaKind(AlphaLevel level) {
    return std::array{Tr::tr("nominal alpha"), Tr::tr("ordinal alpha"), Tr::tr("interval alpha"),
                      Tr::tr("ratio alpha")}[static_cast<std::size_t>(level)];
}

} // namespace droll
