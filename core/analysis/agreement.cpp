#include "core/analysis/agreement.h"

#include "core/analysis/alpha_source.h"
#include "core/analysis/correlation.h"
#include "core/model/text.h"

namespace droll {
namespace {

/// The mean of what is defined; without any, the reason that says most.
class StatisticMean {
public:
    void add(const Statistic& statistic) {
        values_.push_back(statistic.value);
        reason_ = std::max(reason_, statistic.undefined);
    }
    [[nodiscard]] Statistic result() const {
        return anyRated(values_) ? Statistic::of(meanOfRated(values_)) : Statistic::none(reason_);
    }

private:
    Series values_;
    Statistic::Undefined reason_ = Statistic::Undefined::NoSharedFrames;
};

Agreement::Dense denseAgreement(const GoldStandard& gold, std::size_t dimension, Columns columns) {
    const Signals ratings = gold.panel.ratings(dimension, columns);
    const Statistic flat = Statistic::none(Statistic::Undefined::NoVariation);
    const Statistic alpha = AlphaSource(gold, dimension, columns).value();
    const bool varies = alpha.undefined != flat.undefined;
    StatisticMean concordance;
    StatisticMean pearson;
    for (std::size_t a = 0; a < ratings.size(); ++a) {
        for (std::size_t b = a + 1; b < ratings.size(); ++b) {
            if (const std::optional<PairMoments> moments = pairMoments(ratings[a], ratings[b])) {
                concordance.add(varies ? Statistic::of(moments->concordance()) : flat);
                const std::optional<double> r = moments->pearson();
                pearson.add(r ? Statistic::of(*r) : flat);
            }
        }
    }
    Intraclass intraclass = intraclassCorrelations(ratings);
    if (gold.recipe.zScores) {
        intraclass.withinGroup = Statistic::none(Statistic::Undefined::NoScale);
    }
    return {alpha, concordance.result(), pearson.result(), intraclass};
}

Series denseRaterAlphas(const Panel& panel, Columns columns) {
    const Series x = meanWithOthers(panel.ratings(0, columns), &PairMoments::intervalAlpha);
    Series means = panel.dimensions() > 1 ? meanWithOthers(panel.ratings(1, columns), &PairMoments::intervalAlpha) : x;
    std::ranges::transform(x, means, means.begin(), [](double a, double b) { return meanOfRated(Point{a, b}); });
    return means;
}

} // namespace

Statistic Agreement::meanOverVideos(std::size_t dimension, const std::function<Statistic(const Dense&)>& pick) const {
    StatisticMean mean;
    for (const std::vector<Dense>& video : dense) {
        mean.add(pick(video[dimension]));
    }
    return mean.result();
}

std::vector<DenseCoefficient> denseCoefficients() {
    using Dense = Agreement::Dense;
    std::vector<DenseCoefficient> coefficients{
        {"alpha", &Dense::alpha}, {"CCC", &Dense::concordance}, {"r", &Dense::pearson}};
    for (std::size_t index = 0; index < iccNames.size(); ++index) {
        coefficients.push_back(
            {iccNames[index], [index](const Dense& dense) { return dense.intraclass.coefficients[index]; }});
    }
    coefficients.push_back({"rWG", [](const Dense& dense) { return dense.intraclass.withinGroup; }});
    return coefficients;
}

Agreement computeAgreement(const GoldStandard& gold, const Job& job) {
    const Panel& panel = gold.panel;
    if (panel.raters.isEmpty()) {
        throw Error(
            Tr::tr("The snapshot “%1” holds labels alone, so there are no raters to compare.").arg(gold.snapshot),
            Tr::tr("Use it with “droll gold” or “droll evaluate”."));
    }
    const bool votes = gold.recipe.votes();
    Agreement agreement;
    agreement.alphas.resize(AlphaSource::count(gold));
    parallelFor(agreement.alphas.size(), [&](std::size_t index) {
        const AlphaSource source(gold, index, panel.all());
        agreement.alphas[index] = {source.name(), source.level(), source.value()};
    });

    agreement.raterAlphas.resize(panel.subjects.size());
    parallelFor(panel.subjects.size(), [&](std::size_t subject) {
        job.checkCancelled();
        const Columns columns = panel.subjects[subject].columns;
        agreement.raterAlphas[subject] =
            votes ? raterAlphas(panel.presenceIn(columns)) : denseRaterAlphas(panel, columns);
    });

    agreement.dense.resize(votes ? 0 : panel.videos.size());
    parallelFor(agreement.dense.size(), [&](std::size_t video) {
        job.checkCancelled();
        for (std::size_t d = 0; d < panel.dimensions(); ++d) {
            agreement.dense[video].push_back(denseAgreement(gold, d, panel.videos[video].columns));
        }
    });
    return agreement;
}

} // namespace droll
