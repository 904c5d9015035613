#include "core/model/job.h"
#include "core/model/recipe.h"
#include "core/model/text.h"
#include "tests/support/testing.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace droll {

class SettingsTest : public QObject {
    Q_OBJECT

    static QJsonObject parsed(const QByteArray& text) { return QJsonDocument::fromJson(text).object(); }

private slots:
    void aRecipeKeepsItsMethodsDefaults() {
        Recipe expected = Recipe::standard(Recipe::Method::Continuous);
        expected.fusion = Recipe::Fusion::Median;
        QCOMPARE(Recipe::fromJson(parsed(R"({"method": "continuous", "fusion": "Median"})")), expected);
    }

    void everyNumberOfARecipeSurvivesJson() {
        Recipe recipe;
        for (const RecipeNumber& number : recipeNumbers()) {
            number.set(recipe, number.highest);
            QCOMPARE(number.get(Recipe::fromJson(recipe.toJson())), number.highest);
        }
    }

    void aMistypedRecipeIsRefused() {
        const auto errorFor = [](const QByteArray& text) {
            return testing::errorOf([&] { std::ignore = Recipe::fromJson(parsed(text)); });
        };
        DROLL_CONTAINS(errorFor(R"({"treshold": 0.1})"), "no field “treshold”");
        DROLL_CONTAINS(errorFor(R"({"threshold": "0.1"})"), "without quotes");
        DROLL_CONTAINS(errorFor(R"({"threshold": 5})"), "from 0 to 1");
        DROLL_CONTAINS(errorFor(R"({"fewest_votes": 2.5})"), "whole number");
        DROLL_CONTAINS(errorFor(R"({"method": "pasau"})"), "passau, continuous");
    }

    void labelsChooseTheScheme() {
        QCOMPARE(Scheme::withDimensions({"Sentiment", "DIRECTION"}), Scheme::humor());
        const Scheme own = Scheme::withDimensions({"Communion", "Agency"});
        QCOMPARE(Scheme::fromJson(own.toJson()), own);
        QCOMPARE(own.styleName(styleOf({1, -1})), "high communion, low agency");
        QCOMPARE(Scheme::humor().styleName(styleOf({1, -1})), "aggressive");
        QCOMPARE(Scheme::humor().styleName(styleOf({0, -1})), "unclear");
        const QJsonObject twice = parsed(R"({"dimensions": [{"name": "a"}, {"name": "A"}]})");
        DROLL_CONTAINS(testing::errorOf([&] { std::ignore = Scheme::fromJson(twice); }), "different names");
    }

    void namesSortByTheirBytes() {
        const QStringList sorted{"P10", "P2", "a", "é", "\uFF21", "\U0001F600"};
        QVERIFY(std::is_sorted(sorted.begin(), sorted.end(), Bytewise()));
    }

    void parallelWorkReportsItsFirstFailure() {
        const auto failFromSeven = [](std::size_t index) {
            if (index >= 7) {
                throw Error(QString::number(index), {});
            }
        };
        for (int round = 0; round < 50; ++round) {
            QCOMPARE(testing::errorOf([&] { parallelFor(100, failFromSeven); }), "7");
        }
    }
};

DROLL_TEST(SettingsTest);

} // namespace droll

#include "settings_test.moc"
