#include "core/analysis/alpha.h"
#include "core/analysis/correlation.h"
#include "core/analysis/icc.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <random>

namespace droll {

class CoefficientsTest : public QObject {
    Q_OBJECT

    using Table = std::vector<Series>;

    static QJsonArray knownAnswers(const QString& kind) {
        return QJsonDocument::fromJson(testing::readFile(testing::sourcePath("tests/data/known-answers.json")))[kind]
            .toArray();
    }

    static Series seriesOf(const QJsonValue& json) {
        Series series;
        for (const auto& value : json.toArray()) {
            series.push_back(value.toDouble(missing));
        }
        return series;
    }

    static Table tableOf(const QJsonValue& json) {
        Table table;
        for (const auto& row : json.toArray()) {
            table.push_back(seriesOf(row));
        }
        return table;
    }

    static Signals view(const Table& table) { return {table.begin(), table.end()}; }

    /// Raters who follow one signal with noise, rounded to `levels` values from 0, with a tenth missing.
    static Table randomTable(std::mt19937& random, std::size_t raters, std::size_t units, unsigned levels) {
        Table table(raters, Series(units));
        for (std::size_t unit = 0; unit < units; ++unit) {
            const unsigned truth = random() % levels;
            for (Series& rater : table) {
                rater[unit] = random() % 10 == 0 ? missing : random() % 2 == 0 ? truth : random() % levels;
            }
        }
        return table;
    }

    /// Alpha straight from its definition, over every pair of values.
    static double alphaByDefinition(const Table& table, const std::function<double(double, double)>& distance) {
        const auto allPairs = [&](const Series& values) {
            double sum = 0;
            for (const double a : values) {
                for (const double b : values) {
                    sum += a == b ? 0 : distance(a, b);
                }
            }
            return sum / static_cast<double>(values.size() - 1);
        };
        Series pairable;
        double observed = 0;
        for (std::size_t unit = 0; unit < table[0].size(); ++unit) {
            Series own;
            for (const Series& rater : table) {
                own.insert(own.end(), isMissing(rater[unit]) ? 0 : 1, rater[unit]);
            }
            if (own.size() > 1) {
                observed += allPairs(own);
                pairable.insert(pairable.end(), own.begin(), own.end());
            }
        }
        return 1 - observed / allPairs(pairable);
    }

private slots:
    void publishedAlphas() {
        const QJsonArray examples = knownAnswers("alpha");
        QCOMPARE(examples.size(), 4);
        for (const QJsonValue example : examples) {
            for (int level = 0; level < alphaLevelNames().size(); ++level) {
                DROLL_NEAR(krippendorffAlpha(view(tableOf(example["ratings"])), static_cast<AlphaLevel>(level)).value,
                           example["alpha"][alphaLevelNames()[level]].toDouble(), 1e-9);
            }
        }
    }

    void publishedIntraclassCorrelations() {
        const QJsonValue example = knownAnswers("icc").at(0);
        Table table = tableOf(example["ratings"]);
        // Neither a frame that someone missed nor a rater who rated nothing changes them.
        for (Series& rater : table) {
            rater.push_back(&rater == &table[1] ? missing : 3);
        }
        table.emplace_back(table[0].size(), missing);
        const Intraclass icc = intraclassCorrelations(view(table));
        QCOMPARE(icc.frames, 6U);
        for (std::size_t index = 0; index < iccNames.size(); ++index) {
            DROLL_NEAR(icc.coefficients[index].value, example["icc"][iccNames[index]].toDouble(), 1e-9);
        }
    }

    void publishedConcordance() {
        const QJsonValue example = knownAnswers("ccc").at(0);
        DROLL_NEAR(pairMoments(seriesOf(example["x"]), seriesOf(example["y"]))->concordance(),
                   example["ccc"].toDouble(), 1e-9);
    }

    void pearsonIgnoresWhatConcordancePunishes() {
        const PairMoments moments = *pairMoments(Series{0, 1, missing, 2}, Series{1, 2, 9, 3});
        DROLL_NEAR(*moments.pearson(), 1, 1e-12);
        DROLL_NEAR(moments.concordance(), 4.0 / 7, 1e-12);
        QVERIFY(!pairMoments(Series{1, missing}, Series{1, 2}));
    }

    void withinGroupAgreementComparesWithAUniformGuess() {
        // The variances are 0 and 1/8, and the third frame has one rater.
        DROLL_NEAR(intraclassCorrelations(view({{0.5, 0, 1}, {0.5, 0.5, missing}})).withinGroup.value,
                   1 - (0.125 / 2) * 3, 1e-12);
    }

    void anUndefinedAlphaHasAReason() {
        using enum Statistic::Undefined;
        QCOMPARE(krippendorffAlpha(view({{0.1, 0.1}, {0.1, 0.3 - 0.2}}), AlphaLevel::Interval).undefined, NoVariation);
        QCOMPARE(krippendorffAlpha(view({{1, 2, 3}}), AlphaLevel::Nominal).undefined, NoSharedFrames);
        QCOMPARE(krippendorffAlpha(view({{1, missing}, {missing, 2}}), AlphaLevel::Ordinal).undefined, NoSharedFrames);
        QCOMPARE(krippendorffAlpha(view({{1, -1}, {1, 2}}), AlphaLevel::Ratio).undefined, NegativeValues);
        QCOMPARE(intraclassCorrelations(view({{1, 1}, {1, 1}})).coefficients[1].undefined, NoVariation);
    }

    void alphaOfManyDistinctValuesFollowsTheDefinition() {
        std::mt19937 random(1);
        const Table table = randomTable(random, 4, 400, 3000);
        DROLL_NEAR(krippendorffAlpha(view(table), AlphaLevel::Ratio).value,
                   alphaByDefinition(table, [](double a, double b) { return std::pow((a - b) / (a + b), 2); }), 1e-10);
        DROLL_NEAR(krippendorffAlpha(view(table), AlphaLevel::Interval).value,
                   alphaByDefinition(table, [](double a, double b) { return (a - b) * (a - b); }), 1e-10);
    }

    void theQuickAlphasEqualTheGeneralOne() {
        std::mt19937 random(2);
        for (int round = 0; round < 50; ++round) {
            const std::size_t raters = round % 2 == 0 ? 2 : 5;
            Table table = randomTable(random, raters, 77, raters == 2 ? 2 : 3);
            std::vector<std::vector<Label>> labels(raters);
            for (std::size_t rater = 0; rater < raters; ++rater) {
                std::ranges::transform(table[rater], std::back_inserter(labels[rater]),
                                       [](double value) { return signLabel(value == 2 ? -1 : value); });
            }
            const double nominal = krippendorffAlpha(view(table), AlphaLevel::Nominal).value;
            DROLL_NEAR(labelAlpha({labels.begin(), labels.end()}).value, nominal, 1e-12);
            if (raters == 2) {
                DROLL_NEAR(raterAlphas({labels.begin(), labels.end()})[1], nominal, 1e-12);
                table = randomTable(random, 2, 30, 9);
                DROLL_NEAR(pairMoments(table[0], table[1])->intervalAlpha(),
                           krippendorffAlpha(view(table), AlphaLevel::Interval).value, 1e-12);
            }
        }
    }
};

DROLL_TEST(CoefficientsTest);

} // namespace droll

#include "coefficients_test.moc"
