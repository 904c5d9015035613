#include "core/analysis/style_shares.h"

#include "core/model/scheme_words.h"
#include "core/model/text.h"

namespace droll {
namespace {

/// Missing if the whole is 0.
double shareOf(std::size_t part, std::size_t whole) {
    return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole) : missing;
}

std::vector<ResultTable::Cell> styleRow(const QString& name, const std::vector<GoldSummary>& subjects,
                                        const std::function<bool(Style)>& counts) {
    using Cell = ResultTable::Cell;
    std::size_t part = 0;
    std::size_t whole = 0;
    Series shares;
    for (const GoldSummary& subject : subjects) {
        std::size_t own = 0;
        std::size_t all = 0;
        for (const Style style : quadrantStyles) {
            const std::size_t count = subject.byStyle[static_cast<std::size_t>(style)];
            own += counts(style) ? count : 0;
            all += count;
        }
        part += own;
        whole += all;
        if (all > 0) {
            shares.push_back(shareOf(own, all));
        }
    }
    const double mean = meanOfRated(shares);
    double squares = 0;
    for (const double share : shares) {
        squares += (share - mean) * (share - mean);
    }
    return {{name},
            Cell::decimal(static_cast<double>(part), 0),
            Cell::percent(shareOf(part, whole)),
            Cell::percent(mean),
            Cell::percent(shares.size() > 1 ? std::sqrt(squares / static_cast<double>(shares.size() - 1)) : missing)};
}

} // namespace

ResultTable styleShareTable(const GoldStandard& gold) {
    ResultTable table{gold.recipe.votes() ? Tr::tr("Share of each subject's windows, by style")
                                          : Tr::tr("Share of each subject's frames, by quadrant"),
                      {Tr::tr("Subject")}};
    for (std::size_t style = 0; style < GoldSummary().byStyle.size(); ++style) {
        table.columns.append(shownName(gold.scheme.styleName(static_cast<Style>(style))));
    }
    table.columns.append(Tr::tr("Total"));
    for (const Panel::Group& subject : gold.panel.subjects) {
        const GoldSummary summary = summarise(gold, subject.name);
        const std::size_t known = summary.rows - summary.unknown;
        table.rows.push_back({{subject.name}});
        for (const std::size_t count : summary.byStyle) {
            table.rows.back().push_back(ResultTable::Cell::percent(shareOf(count, known)));
        }
        table.rows.back().push_back(ResultTable::Cell::percent(shareOf(summary.styled(), known)));
    }
    return table;
}

ResultTable styleTable(const GoldStandard& gold) {
    ResultTable table{Tr::tr("Styles"),
                      {Tr::tr("Style"), gold.recipe.votes() ? Tr::tr("Windows") : Tr::tr("Frames"), Tr::tr("Share"),
                       Tr::tr("Mean of subjects"), Tr::tr("SD")}};
    std::vector<GoldSummary> subjects;
    std::ranges::transform(gold.panel.subjects, std::back_inserter(subjects),
                           [&](const Panel::Group& subject) { return summarise(gold, subject.name); });
    for (const Style quadrant : quadrantStyles) {
        table.rows.push_back(styleRow(shownName(gold.scheme.styleName(quadrant)), subjects,
                                      [&](Style style) { return style == quadrant; }));
    }
    for (std::size_t d = 0; d < gold.scheme.dimensions.size(); ++d) {
        const Dimension& dimension = gold.scheme.dimensions[d];
        for (const bool high : {false, true}) {
            const QString& pole = high ? dimension.highPole : dimension.lowPole;
            const QString side = high ? Tr::tr("high") : Tr::tr("low");
            table.rows.push_back(styleRow(shownName(dimension.name) + ": " + (pole.isEmpty() ? side : shownName(pole)),
                                          subjects, [&](Style style) { return (cornerOf(style)[d] > 0) == high; }));
        }
    }
    return table;
}

} // namespace droll
