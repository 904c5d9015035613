#include "ui/report/methods.h"

#include "core/analysis/agreement_tables.h"
#include "core/model/decimals.h"
#include "core/model/scheme_words.h"
#include "core/model/text.h"
#include "core/model/version.h"

namespace droll {
namespace {

QStringList shownNames(const Scheme& scheme) {
    QStringList names = scheme.dimensionNames();
    std::ranges::transform(names, names.begin(), shownName);
    return names;
}

QStringList dataSentences(const Findings& findings) {
    const GoldStandard& gold = findings.gold;
    const Panel& panel = gold.panel;
    QStringList sentences;
    if (gold.simulated) {
        sentences << Tr::tr("The study is simulated.");
    }
    sentences << Tr::tr("The ratings of %1 were continuous in time and binned at %2 Hz (raters: %3; videos: %4; "
                        "subjects: %5).")
                     .arg(shownNames(gold.scheme).join(Tr::tr(" and ")), QString::number(gold.scheme.rate.hertz()),
                          QString::number(panel.raters.size()), QString::number(panel.videos.size()),
                          QString::number(panel.subjects.size()));
    sentences << (findings.study.hasClips()
                      ? Tr::tr("Only the clips in which the subject speaks were analysed, %1 minutes in all.")
                      : Tr::tr("The videos were analysed whole, %1 minutes in all."))
                     .arg(decimalText(toSeconds(gold.scheme.rate.startOf(panel.width)) / 60, 'f', 1));
    if (const std::vector<Exclusion>& exclusions = gold.recipe.exclusions; !exclusions.empty()) {
        const auto raters = std::ranges::count(exclusions, QString(), &Exclusion::video);
        sentences << Tr::tr("Some ratings were excluded beforehand (whole raters: %1; single takes: %2).")
                         .arg(raters)
                         .arg(std::ssize(exclusions) - raters);
    }
    return sentences;
}

QStringList cleaningSentences(const Recipe& recipe) {
    QStringList sentences;
    const auto sayIfUsed = [&](double number, const QString& sentence) {
        if (number > 0) {
            sentences << sentence.arg(number);
        }
    };
    sayIfUsed(recipe.restLimit, Tr::tr("On a scale from −1 to 1, each take's median was subtracted as the stick's "
                                       "resting position where its magnitude was under %1."));
    sayIfUsed(recipe.smoothing, Tr::tr("Each take was smoothed by a centred moving average of %1 s."));
    sayIfUsed(recipe.threshold, Tr::tr("Magnitudes under %1 were set to 0."));
    sayIfUsed(recipe.outlierSd, Tr::tr("Each rater's non-zero magnitudes were clamped %1 SD above their mean."));
    if (recipe.scale) {
        sentences << Tr::tr("Each rater's values were divided by their largest magnitude.");
    }
    if (recipe.zScores) {
        sentences << Tr::tr("Each rater's values were standardised over the whole study.");
    }
    return sentences;
}

QStringList lagSentences(const Panel& panel) {
    Series lags = panel.lags;
    std::erase_if(lags, [](double lag) { return isMissing(lag); });
    if (lags.empty()) {
        return {};
    }
    return {Tr::tr("Each rater's reaction lag was estimated from their cross-correlation with the others (%1 to %2 s) "
                   "and taken out, before agreement was computed.")
                .arg(decimalText(std::ranges::min(lags), 'f', 2))
                .arg(decimalText(std::ranges::max(lags), 'f', 2))};
}

QString estimateText(const Estimate& estimate) {
    if (!estimate.value.defined()) {
        return Tr::tr("undefined");
    }
    const QString value = coefficientText(estimate.value.value);
    return estimate.interval.defined() ? value + " (" + estimate.interval.text() + ')' : value;
}

QStringList agreementSentences(const Findings& findings) {
    const GoldStandard& gold = findings.gold;
    QStringList alphas;
    for (const Agreement::Alpha& alpha : findings.agreement.alphas) {
        const QString value = estimateText(findings.diagnostics.alphas[alphas.size()]);
        if (gold.recipe.votes() && alphas.isEmpty()) {
            alphas << Tr::tr("%1 on whether the stick was moved").arg(value);
        } else if (gold.recipe.votes() && alpha.level == AlphaLevel::Nominal) {
            alphas << Tr::tr("%1 on the sign of %2").arg(value, shownName(alpha.name));
        } else {
            alphas << Tr::tr("%1 on %2 (%3)").arg(value, shownName(alpha.name), alphaKind(alpha.level));
        }
    }
    QStringList sentences{Tr::tr("Krippendorff's alpha was %1.").arg(alphas.join(", "))};
    const std::vector<DenseCoefficient> coefficients = denseCoefficients();
    for (std::size_t d = 0; d < findings.diagnostics.dense.size(); ++d) {
        const auto mean = [&](const QString& key) {
            const auto index = std::ranges::find(coefficients, key, &DenseCoefficient::key) - coefficients.begin();
            return estimateText(findings.diagnostics.dense[d].back()[index]);
        };
        sentences << Tr::tr("Within videos, %1 had a mean pairwise CCC of %2 and a mean ICC(A,k) of %3.")
                         .arg(shownName(gold.scheme.dimensions[d].name), mean("CCC"), mean("ICC(A,k)"));
    }
    return sentences << findings.diagnostics.intervalMethod;
}

QString fusionSentence(const GoldStandard& gold) {
    const Recipe& recipe = gold.recipe;
    if (recipe.fusion == Recipe::Fusion::Median) {
        return Tr::tr("The gold standard is the raters' median in each frame.");
    }
    if (recipe.fusion == Recipe::Fusion::Mean || gold.panel.raters.size() < std::max(recipe.smallestPanel, 2)) {
        return Tr::tr("The gold standard is the raters' mean in each frame.");
    }
    if (recipe.aligns() && !recipe.votes()) {
        return Tr::tr(
            "The gold standard is the raters' mean, weighted per video and dimension by their mean concordance (CCC) "
            "with the others, divided by their mean squared distance from the others' mean.");
    }
    return recipe.votes() ? Tr::tr("The gold standard is the raters' mean, weighted per subject and dimension by their "
                                   "concordance (CCC) with the others in value and in magnitude, after Christ et al., "
                                   "“Towards Multimodal Prediction of Spontaneous Humor”.")
                          : Tr::tr("The gold standard is the raters' mean, weighted per video and dimension by their "
                                   "mean concordance (CCC) with the others.");
}

QStringList voteSentences(const GoldStandard& gold) {
    const Recipe& recipe = gold.recipe;
    std::map<std::size_t, std::size_t> videosByVoters;
    for (const GoldStandard::Vote& vote : gold.votes) {
        ++videosByVoters[vote.voters.size()];
    }
    const auto [voters, videos] =
        *std::ranges::max_element(videosByVoters, {}, [](const auto& entry) { return entry.second; });
    QStringList sentences;
    if (recipe.dropOneIn > 0 && gold.panel.raters.size() >= std::max(recipe.smallestPanel, recipe.dropOneIn)) {
        sentences << Tr::tr("In each video the least agreeing raters, one in %1, had no vote.").arg(recipe.dropOneIn);
    }
    sentences << Tr::tr("A window counted as humorous if at least %1 of %2 voters moved the stick in it.")
                     .arg(votesNeeded(voters, recipe))
                     .arg(voters);
    if (videos < gold.votes.size()) {
        sentences << Tr::tr("Where takes were missing (videos: %1), the number of voters and votes was adjusted.")
                         .arg(gold.votes.size() - videos);
    }
    return sentences;
}

QStringList probabilitySentences(const GoldStandard& gold) {
    if (isMissing(gold.momentLength)) {
        return {Tr::tr("Nothing could be learned about the raters, so a window counted as humorous if anyone moved the "
                       "stick in it.")};
    }
    return {Tr::tr("A window counted as humorous from a probability of %1, in a model of humorous moments whose length "
                   "(%2 s on average) and whose hit and false-alarm rates per rater were learned from the ratings by "
                   "expectation-maximisation.")
                .arg(gold.recipe.humorFrom)
                .arg(decimalText(gold.momentLength, 'f', 1))};
}

QStringList resultSentences(const GoldStandard& gold) {
    const GoldSummary summary = summarise(gold);
    const std::size_t known = summary.rows - summary.unknown;
    if (!gold.recipe.votes() || known == 0) {
        return {};
    }
    QStringList sentences{
        Tr::tr("Of %1 labelled windows, %2 (%3) were humorous.")
            .arg(QString::number(known), QString::number(summary.styled()),
                 ResultTable::Cell::percent(static_cast<double>(summary.styled()) / static_cast<double>(known)).text)};
    std::size_t ruled = 0;
    for (const GoldStandard::Vote& vote : gold.votes) {
        ruled += vote.ruled.size();
    }
    if (ruled > 0) {
        sentences
            << Tr::tr("That includes the researcher's rulings (windows: %1), which entered no coefficient.").arg(ruled);
    }
    return sentences;
}

} // namespace

QString methodsParagraph(const Findings& findings) {
    const GoldStandard& gold = findings.gold;
    QStringList sentences = dataSentences(findings) + lagSentences(gold.panel) + cleaningSentences(gold.recipe) +
                            agreementSentences(findings);
    sentences << fusionSentence(gold);
    if (gold.recipe.votes()) {
        const auto inWholeFrames = [rate = gold.scheme.rate](double seconds) {
            return toSeconds(rate.startOf(rate.framesIn(seconds)));
        };
        sentences << Tr::tr("Windows of %1 s started every %2 s.")
                         .arg(inWholeFrames(gold.recipe.windowLength))
                         .arg(inWholeFrames(gold.recipe.windowStep));
        sentences << (gold.recipe.aligns() ? probabilitySentences(gold) : voteSentences(gold));
    }
    sentences << resultSentences(gold)
              << Tr::tr("All was computed with Droll %1 and its recipe “%2”.").arg(version(), gold.recipe.methodName());
    return sentences.join(' ');
}

} // namespace droll
