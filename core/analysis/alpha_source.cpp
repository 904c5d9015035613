#include "core/analysis/alpha_source.h"

namespace droll {
namespace {

template <class Convert>
auto converted(const Signals& ratings, Convert convert) {
    std::vector<std::vector<decltype(convert(0.0))>> rows(ratings.size());
    for (std::size_t rater = 0; rater < ratings.size(); ++rater) {
        rows[rater].resize(ratings[rater].size());
        std::ranges::transform(ratings[rater], rows[rater].begin(), convert);
    }
    return rows;
}

template <class Row>
std::vector<Row> allBut(std::vector<Row> rows, std::optional<std::size_t> rater) {
    if (rater) {
        rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(*rater));
    }
    return rows;
}

} // namespace

std::size_t AlphaSource::count(const GoldStandard& gold) {
    return gold.panel.dimensions() + (gold.recipe.votes() ? 1 : 0);
}

AlphaSource::AlphaSource(const GoldStandard& gold, std::size_t index, Columns columns,
                         std::optional<std::size_t> without) {
    const bool votes = gold.recipe.votes();
    if (votes && index == 0) {
        name_ = gold.presenceName();
        labels_ = allBut(gold.panel.presenceIn(columns), without);
        return;
    }
    const std::size_t dimension = votes ? index - 1 : index;
    name_ = gold.scheme.dimensions[dimension].name;
    level_ = gold.recipe.alphaLevel;
    const Signals ratings = allBut(gold.panel.ratings(dimension, columns), without);
    if (level_ == AlphaLevel::Nominal && votes) {
        signs_ = converted(ratings, [](double value) { return signLabel(value); });
        labels_ = {signs_.begin(), signs_.end()};
    } else if (level_ == AlphaLevel::Ratio) {
        // Only this level depends on where the scale's zero is.
        rescaled_ = converted(ratings, [scale = gold.exportScale()](double value) { return scale.fromUnit(value); });
        values_ = {rescaled_.begin(), rescaled_.end()};
    } else {
        values_ = ratings;
    }
}

Statistic AlphaSource::value() const {
    return values_.empty() ? labelAlpha(labels_) : krippendorffAlpha(values_, level_);
}

Interval AlphaSource::interval(const BootstrapUnits& units, const Bootstrap& bootstrap) const {
    const std::vector<Columns> runs = fromTheirStart(units);
    return (values_.empty() ? labelAlphaSums(labels_, runs) : alphaSums(values_, level_, runs)).intervals(bootstrap)[0];
}

} // namespace droll
