#include "core/analysis/correlation.h"
#include "core/analysis/gold_standard.h"
#include "core/tasks/import_ratings.h"
#include "tests/support/testing.h"

namespace droll {

class RealRatersTest : public QObject {
    Q_OBJECT

    static Series fused(const QString& folder, Recipe::Method method) {
        ImportRequest request{{testing::sharedPath("data/ratings/green/" + folder)}};
        request.options.range = {0, 1};
        const Study study = loadSource(request, FrameRate(10), [&](const Study& read) {
                                return Recipe::standard(method, read.scheme);
                            }).study;
        return computeGoldStandard(study, study.recipe).fused[0];
    }

private slots:
    void aligningComesCloserToHowGreenTheVideoIs() {
        DROLL_NEED_SHARED();
        const Series truth = fused("truth", Recipe::Method::Continuous);
        const auto concordance = [&](Recipe::Method method) {
            Series estimate = fused("ratings", method);
            estimate.resize(truth.size(), missing);
            return pairMoments(estimate, truth).value_or(PairMoments()).concordance();
        };
        QVERIFY(concordance(Recipe::Method::Aligned) >= 0.93);
        QVERIFY(concordance(Recipe::Method::Continuous) < 0.92);
    }
};

DROLL_TEST(RealRatersTest);

} // namespace droll

#include "real_raters_test.moc"
