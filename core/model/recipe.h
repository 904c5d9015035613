#pragma once

#include "core/model/scheme.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>
#include <span>
#include <variant>
#include <vector>

namespace droll {

enum class AlphaLevel : std::uint8_t { Nominal, Ordinal, Interval, Ratio };
/// In the order of AlphaLevel.
[[nodiscard]] QStringList alphaLevelNames();

/// A rater, or one of their takes, that the analysis treats as never rated.
struct Exclusion {
    QString rater;
    QString video = {}; ///< Empty for all of the rater's takes.
    QString reason = {};

    bool operator==(const Exclusion&) const = default;
};

/// Every setting that turns takes into a gold standard. docs/method.md explains each. The defaults are `passau`'s.
struct Recipe {
    /// Passau is for sparse ratings and gives windows by a vote. Continuous is for dense ones and gives frames.
    /// Aligned takes out each rater's lag first, and works on either kind.
    enum class Method : std::uint8_t { Passau, Continuous, Aligned };
    enum class Fusion : std::uint8_t { Weighted, Mean, Median };

    Method method = Method::Passau;
    bool sparse = true;    ///< Only for Aligned: whether it gives windows, as Passau does, or frames.
    double longestLag = 5; ///< Seconds: the largest difference between two raters' lags that is looked for.
    double fastestLag = 0; ///< Seconds: the fastest rater's own lag, which ratings cannot tell.

    double restLimit = 0.2;  ///< A take's median is subtracted if its magnitude is under this.
    double threshold = 0.05; ///< Smaller magnitudes become 0.
    double outlierSd = 2.5;  ///< Magnitudes are clamped this many SD above the rater's mean; 0 for no clamp.
    bool scale = true;       ///< Divide by the rater's largest magnitude.
    bool zScores = false;    ///< Standardise each rater over the whole study.
    double smoothing = 0;    ///< Seconds: the width of a centred moving average over each take.

    Fusion fusion = Fusion::Weighted;
    int smallestPanel = 5; ///< Fewer raters than this are neither weighted nor dropped.

    double panelCoverage = 0.5; ///< A voter has at least this share of the fullest take's rated frames.
    int dropOneIn = 3;          ///< One rater in this many is dropped from the vote; 0 for none.
    double voteShare = 0.5;
    int fewestVotes = 2;
    double humorFrom = 0.5;  ///< Under Aligned, a window with this probability or more is humorous.
    double windowLength = 2; ///< Seconds.
    double windowStep = 1;   ///< Seconds.

    AlphaLevel alphaLevel = AlphaLevel::Nominal;
    std::vector<Exclusion> exclusions = {};

    /// In the order of the enumerations.
    [[nodiscard]] static QStringList methodNames() { return {"passau", "continuous", "aligned"}; }
    [[nodiscard]] static QStringList fusionNames() { return {"weighted", "mean", "median"}; }

    /// The scheme matters to Aligned only, which takes the ratings of the humor scheme as sparse.
    [[nodiscard]] static Recipe standard(Method method, const Scheme& scheme = Scheme::humor());
    [[nodiscard]] static Recipe standardAligned(bool sparse);
    [[nodiscard]] static Recipe defaultFor(const Scheme& scheme);

    [[nodiscard]] QString methodName() const { return methodNames()[static_cast<int>(method)]; }
    [[nodiscard]] bool aligns() const { return method == Method::Aligned; }
    /// Whether it is for sparse ratings and gives windows.
    [[nodiscard]] bool votes() const { return method == Method::Passau || (aligns() && sparse); }
    /// Whether results are still in the study's own scale.
    [[nodiscard]] bool keepsScale() const { return !scale && !zScores; }
    /// With an empty video, whether the rater is excluded as a whole.
    [[nodiscard]] const Exclusion* exclusionOf(const QString& rater, const QString& video) const;

    [[nodiscard]] QJsonObject toJson() const;
    /// Absent fields keep the method's standard values for the scheme. Throws Error for unknown fields and values out
    /// of range.
    [[nodiscard]] static Recipe fromJson(const QJsonObject& json, const Scheme& scheme = Scheme::humor());
    bool operator==(const Recipe&) const = default;
};

/// A number of the recipe with its valid range, for the JSON form and the editor alike.
struct RecipeNumber {
    const char* key;
    std::variant<double Recipe::*, int Recipe::*> field;
    double lowest;
    double highest;

    [[nodiscard]] double get(const Recipe& recipe) const;
    void set(Recipe& recipe, double value) const;
};

/// The numbers that a recipe of this kind has. They live as long as the program.
[[nodiscard]] std::span<const RecipeNumber> recipeNumbers(const Recipe& recipe = {});

} // namespace droll
