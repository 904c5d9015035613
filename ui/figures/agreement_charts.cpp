#include "ui/figures/agreement_charts.h"

#include "core/analysis/style_shares.h"
#include "core/model/text.h"
#include "ui/figures/dot_plot.h"
#include "ui/figures/heat_map.h"
#include "ui/figures/style_bars.h"

namespace droll {
namespace {

/// `stride` is how many columns the table has per alpha.
std::unique_ptr<Chart> alphaPlot(ResultTable table, const Agreement& agreement, std::size_t stride) {
    std::vector<DotPlot::Column> columns;
    columns.reserve(agreement.alphas.size());
    for (const Agreement::Alpha& alpha : agreement.alphas) {
        columns.push_back({1 + stride * columns.size(), alpha.value.value});
    }
    return std::make_unique<DotPlot>(std::move(table), std::move(columns));
}

QString pairAlphaKind(const GoldStandard& gold) {
    return gold.recipe.votes()
               ? Tr::tr("Nominal alpha on whether the stick was moved; 0 is chance.")
               : Tr::tr(
                     "Interval alpha, averaged over the dimensions; a steady offset between raters takes it below 0.");
}

} // namespace

Exhibit raterAlphaExhibit(const GoldStandard& gold, const Agreement& agreement, const Diagnostics* found) {
    return {std::make_unique<HeatMap>(raterAlphaTable(gold, agreement, found)),
            pairAlphaKind(gold) + ' ' +
                Tr::tr("A low column is a rater who differs, a low row a subject who is hard to rate.")};
}

Exhibit weightExhibit(const GoldStandard& gold, std::size_t dimension) {
    return {std::make_unique<HeatMap>(weightTable(gold, dimension)),
            gold.recipe.fusion == Recipe::Fusion::Weighted
                ? Tr::tr("Each rater's share in the gold standard. A row sums to 1.")
                : Tr::tr("This recipe does not weight the raters.")};
}

Exhibit subjectExhibit(const GoldStandard& gold, const Agreement& agreement, const Diagnostics& found) {
    return {alphaPlot(subjectTable(gold, agreement, found), agreement, 1),
            Tr::tr("With 95 % intervals where a subject has enough ratings. The dashed line is the whole study.")};
}

Exhibit withoutRaterExhibit(const GoldStandard& gold, const Agreement& agreement, const Diagnostics& found) {
    return {alphaPlot(withoutRaterTable(gold, agreement, found), agreement, 2),
            Tr::tr("The dashed line is alpha with everyone. Right of it are the raters who lower it.")};
}

Exhibit raterExhibit(const GoldStandard& gold, const Diagnostics& found) {
    ResultTable table = raterTable(gold, found);
    table.title = Tr::tr("Each rater's agreement and lag");
    return {
        std::make_unique<DotPlot>(std::move(table), std::vector<DotPlot::Column>{{1}, {2}}),
        Tr::tr(
            "The mean of the rater's pairwise alphas, and how late they react. Ratings show only how lags differ: the "
            "quickest rater's comes from the recipe or the reaction test, and is otherwise 0.")};
}

Exhibit pairExhibit(const GoldStandard& gold, const Diagnostics& found) {
    return {std::make_unique<HeatMap>(pairTable(gold, found)), pairAlphaKind(gold)};
}

Exhibit styleExhibit(const GoldStandard& gold) {
    return {std::make_unique<StyleBars>(styleShareTable(gold)),
            gold.hasRulings() ? Tr::tr("In the gold standard after the rulings. What nobody rated is left out.")
                              : Tr::tr("In the gold standard. What nobody rated is left out.")};
}

QString styleTableCaption() {
    return Tr::tr("Shares of all that lies in a quadrant, over the study and as the subjects' mean and standard "
                  "deviation.");
}

QString denseTableCaption() {
    return Tr::tr("CCC and r are means over pairs of raters. The ICCs and rWG use the frames that everyone rated.");
}

} // namespace droll
