#include "core/model/recipe.h"

#include "core/model/json_fields.h"

#include <QJsonArray>

#include <algorithm>

namespace droll {
namespace {

std::vector<RecipeNumber> numbersOf(bool aligns, bool votes) {
    std::vector<RecipeNumber> numbers;
    const auto addIf = [&](bool wanted, std::initializer_list<RecipeNumber> more) {
        if (wanted) {
            std::ranges::copy(more, std::back_inserter(numbers));
        }
    };
    addIf(aligns, {{"longest_lag", &Recipe::longestLag, 0, 30}, {"fastest_lag", &Recipe::fastestLag, 0, 30}});
    addIf(true, {{"rest_limit", &Recipe::restLimit, 0, 1},
                 {"threshold", &Recipe::threshold, 0, 1},
                 {"outlier_sd", &Recipe::outlierSd, 0, 100},
                 {"smoothing", &Recipe::smoothing, 0, 600},
                 {"smallest_panel", &Recipe::smallestPanel, 1, 10000}});
    addIf(votes && !aligns, {{"panel_coverage", &Recipe::panelCoverage, 0, 1},
                             {"drop_one_in", &Recipe::dropOneIn, 0, 10000},
                             {"vote_share", &Recipe::voteShare, 0, 1},
                             {"fewest_votes", &Recipe::fewestVotes, 1, 10000}});
    addIf(votes && aligns, {{"humor_from", &Recipe::humorFrom, 0.01, 0.99}});
    addIf(votes,
          {{"window_length", &Recipe::windowLength, 0.01, 600}, {"window_step", &Recipe::windowStep, 0.01, 600}});
    return numbers;
}

} // namespace

QStringList alphaLevelNames() {
    return {"nominal", "ordinal", "interval", "ratio"};
}

std::span<const RecipeNumber> recipeNumbers(const Recipe& recipe) {
    static const std::array<std::vector<RecipeNumber>, 4> lists{numbersOf(false, false), numbersOf(false, true),
                                                                numbersOf(true, false), numbersOf(true, true)};
    return lists[(recipe.aligns() ? 2 : 0) + (recipe.votes() ? 1 : 0)];
}

double RecipeNumber::get(const Recipe& recipe) const {
    return std::visit([&](auto member) -> double { return recipe.*member; }, field);
}

void RecipeNumber::set(Recipe& recipe, double value) const {
    std::visit([&]<class Number>(Number Recipe::*member) { recipe.*member = static_cast<Number>(value); }, field);
}

Recipe Recipe::standard(Method method, const Scheme& scheme) {
    if (method == Method::Aligned) {
        return standardAligned(scheme.isHumor());
    }
    if (method == Method::Passau) {
        return {};
    }
    return {.method = method,
            .restLimit = 0,
            .threshold = 0,
            .outlierSd = 0,
            .scale = false,
            .smallestPanel = 1,
            .alphaLevel = AlphaLevel::Interval};
}

Recipe Recipe::standardAligned(bool sparse) {
    Recipe recipe = standard(sparse ? Method::Passau : Method::Continuous);
    recipe.method = Method::Aligned;
    recipe.sparse = sparse;
    return recipe;
}

Recipe Recipe::defaultFor(const Scheme& scheme) {
    return standard(scheme.isHumor() ? Method::Passau : Method::Continuous);
}

const Exclusion* Recipe::exclusionOf(const QString& rater, const QString& video) const {
    const auto found = std::ranges::find_if(exclusions, [&](const Exclusion& exclusion) {
        return exclusion.rater == rater && (exclusion.video.isEmpty() || exclusion.video == video);
    });
    return found == exclusions.end() ? nullptr : &*found;
}

QJsonObject Recipe::toJson() const {
    QJsonArray excluded;
    for (const Exclusion& exclusion : exclusions) {
        excluded.append(
            QJsonObject{{"rater", exclusion.rater}, {"video", exclusion.video}, {"reason", exclusion.reason}});
    }
    QJsonObject json{{"method", methodName()},
                     {"scale", scale},
                     {"z_scores", zScores},
                     {"fusion", fusionNames()[static_cast<int>(fusion)]},
                     {"alpha_level", alphaLevelNames()[static_cast<int>(alphaLevel)]},
                     {"exclusions", excluded}};
    if (aligns()) {
        json["sparse"] = sparse;
    }
    for (const RecipeNumber& number : recipeNumbers(*this)) {
        json[number.key] = number.get(*this);
    }
    return json;
}

Recipe Recipe::fromJson(const QJsonObject& json, const Scheme& scheme) {
    JsonFields fields(json);
    Method method = Method::Passau;
    fields.readChoice("method", method, methodNames());
    Recipe recipe = standard(method, scheme);
    if (recipe.aligns()) {
        fields.read("sparse", recipe.sparse);
        recipe = standardAligned(recipe.sparse);
    }
    fields.read("scale", recipe.scale);
    fields.read("z_scores", recipe.zScores);
    fields.readChoice("fusion", recipe.fusion, fusionNames());
    fields.readChoice("alpha_level", recipe.alphaLevel, alphaLevelNames());
    for (const RecipeNumber& number : recipeNumbers(recipe)) {
        std::visit(
            [&]<class Number>(Number Recipe::*member) {
                fields.read(number.key, recipe.*member, static_cast<Number>(number.lowest),
                            static_cast<Number>(number.highest));
            },
            number.field);
    }
    for (const QJsonObject& item : fields.objects("exclusions")) {
        Exclusion& exclusion = recipe.exclusions.emplace_back();
        JsonFields exclusionFields(item);
        exclusionFields.read("rater", exclusion.rater);
        exclusionFields.read("video", exclusion.video);
        exclusionFields.read("reason", exclusion.reason);
        exclusionFields.finish();
    }
    fields.finish();
    return recipe;
}

} // namespace droll
