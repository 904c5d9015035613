#include "core/text/funniness.h"

#include "core/text/text_folds.h"

#include <algorithm>

namespace droll {
namespace {

NgramModel fitVoteRidge(const TextInputs& inputs, const TextLabels& labels, const Indices& rows) {
    const Indices rated = ratedAmong(rows, labels);
    const auto whereRated = [&](const Series& values) {
        Series kept(values.size(), missing);
        putAt(kept, rated, valuesAt(values, rated));
        return kept;
    };
    // The more clearly a text is a joke, the funnier it is found, and that much all texts can teach.
    const bool hasVotes =
        !std::ranges::all_of(labels.voteShares.front(), [](double share) { return isMissing(share); });
    std::vector<Series> targets{whereRated(labels.ratings), hasVotes ? labels.voteShares.front() : labels.humor};
    for (std::size_t stars = 1; hasVotes && stars < TextLabels::voteKinds; ++stars) {
        targets.push_back(whereRated(labels.voteShares[stars]));
    }
    return fitNgramRidge(inputs.ngrams, rows, targets);
}

/// `ridgeOf(index)` is the ridge that speaks for rows[index].
FeatureMatrix correctionInputs(const TextInputs& inputs, const Indices& rows,
                               const std::function<const NgramModel&(std::size_t)>& ridgeOf) {
    const FeatureMatrix dense = inputs.dense();
    std::vector<float> values;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const NgramModel& ridge = ridgeOf(index);
        for (std::size_t target = 0; target < ridge.weights.size(); ++target) {
            values.push_back(static_cast<float>(ridge.predict(inputs.ngrams[rows[index]], target)));
        }
        std::ranges::copy(dense.row(rows[index]), std::back_inserter(values));
    }
    const std::size_t width = values.size() / std::max<std::size_t>(rows.size(), 1);
    return {std::move(values), width};
}

} // namespace

Indices ratedAmong(const Indices& rows, const TextLabels& labels) {
    return rowsWhere(rows, [&](std::size_t row) { return labels.humor[row] == 1 && !isMissing(labels.ratings[row]); });
}

FeatureMatrix funninessInputs(const TextInputs& inputs, const TextLabels& labels, const Indices& rows, WorkPool& pool) {
    std::vector<NgramModel> ridges(4);
    // By content, so that copies of a text fall into one fold.
    const auto foldOf = [&](std::size_t row) {
        std::size_t sum = 0;
        for (const NgramCount& ngram : inputs.ngrams[row]) {
            sum += ngram.column;
        }
        return sum % ridges.size();
    };
    pool.each(ridges.size(), [&](std::size_t fold) {
        ridges[fold] =
            fitVoteRidge(inputs, labels, rowsWhere(rows, [&](std::size_t row) { return foldOf(row) != fold; }));
    });
    const Indices rated = ratedAmong(rows, labels);
    return correctionInputs(inputs, rated,
                            [&](std::size_t index) -> const NgramModel& { return ridges[foldOf(rated[index])]; });
}

FunninessModel FunninessModel::fit(const TextInputs& inputs, const TextLabels& labels, const Indices& rows,
                                   WorkPool& pool, const Job& job) {
    const FeatureMatrix known = funninessInputs(inputs, labels, rows, pool);
    Series lacking = valuesAt(labels.ratings, ratedAmong(rows, labels));
    const auto range = std::ranges::minmax(lacking);
    for (std::size_t index = 0; index < lacking.size(); ++index) {
        lacking[index] -= known.row(index).front();
    }
    return {fitVoteRidge(inputs, labels, rows),
            BoostedTrees::fit(BoostedTrees::Purpose::Correct, known, firstRows(lacking.size()), lacking, job),
            range.min, range.max};
}

Series FunninessModel::predict(const TextInputs& inputs, const Indices& rows) const {
    const FeatureMatrix known = correctionInputs(inputs, rows, [&](std::size_t) -> const NgramModel& { return ridge; });
    Series ratings = trees.predict(known, firstRows(rows.size()));
    for (std::size_t index = 0; index < rows.size(); ++index) {
        ratings[index] = std::clamp(ratings[index] + known.row(index).front(), lowest, highest);
    }
    return ratings;
}

} // namespace droll
