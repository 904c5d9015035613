#pragma once

#include "core/analysis/moment_model.h"

namespace droll {

/// Weighted sums for a mean and a variance.
struct Sums {
    double weight = 0;
    double values = 0;
    double squares = 0;

    void add(double value, double by, double variance = 0) {
        weight += by;
        values += by * value;
        squares += by * (value * value + variance);
    }
    void add(const Sums& other, double by = 1) {
        weight += by * other.weight;
        values += by * other.values;
        squares += by * other.squares;
    }
    [[nodiscard]] double squaresAround(double mean) const { return squares - mean * (2 * values - mean * weight); }
};

/// A sum and what it is to be divided by.
struct Quotient {
    double sum = 0;
    double count = 0;

    void add(const Quotient& other) {
        sum += other.sum;
        count += other.count;
    }
    /// As if `guess` had been seen `weight` times more.
    [[nodiscard]] double towards(double guess, double weight) const {
        return (sum + guess * weight) / (count + weight);
    }
};

/// Expected counts under a model, from which the next model is made.
struct MomentTally {
    struct Rater {
        double hits = 0;
        BySalience chances{}; ///< Moments that they were free to react to.
        Quotient falseAlarms; ///< By seconds.
    };

    std::vector<Rater> raters;
    Quotient momentRate;
    BySalience hits{};
    Quotient startVariance;
    Quotient lengthVariance;
    Quotient strayLengths;
    Quotient signsRight;
    Sums momentLength;
    Sums falseAlarmLength;
};

struct ExpectedMoments {
    MomentTally tally; ///< Its raters are the video's.
    std::vector<Moment> moments;
};

/// The expectation step for one video: weighs the ways to divide its reactions into moments and false alarms.
///
/// In the order of their starts, a moment's reactions are a run with perhaps some false alarms in between. A beam
/// search from each reaction finds the likely runs, and a forward-backward pass sums over all sequences of them.
[[nodiscard]] ExpectedMoments explain(const VideoReactions& video, const MomentModel& model);

} // namespace droll
