#include "core/text/boosted_trees.h"

#include "core/model/text.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <xgboost/c_api.h>

#include <cmath>

namespace droll {
namespace {

using BoostHandle = std::unique_ptr<void, int (*)(void*)>;

void checkBoost(int status) {
    if (status != 0) {
        throw Error(Tr::tr("XGBoost failed: %1").arg(QString(XGBGetLastError()).section('\n', 0, 0)),
                    Tr::tr("Copy the file again, or train the model again and save it."));
    }
}

BoostHandle boostMatrix(const FeatureMatrix& inputs, const Indices& rows) {
    std::vector<float> values;
    values.reserve(rows.size() * inputs.width());
    for (const std::size_t row : rows) {
        values.insert(values.end(), inputs.row(row).begin(), inputs.row(row).end());
    }
    DMatrixHandle matrix = nullptr;
    checkBoost(XGDMatrixCreateFromMat_omp(values.data(), rows.size(), inputs.width(), NAN, &matrix, 1));
    return {matrix, XGDMatrixFree};
}

BoostHandle newBooster(const std::vector<DMatrixHandle>& cached) {
    BoosterHandle booster = nullptr;
    checkBoost(XGBSetGlobalConfig(R"({"verbosity": 0})"));
    checkBoost(XGBoosterCreate(cached.data(), cached.size(), &booster));
    BoostHandle owner(booster, XGBoosterFree);
    checkBoost(XGBoosterSetParam(booster, "nthread", "1"));
    return owner;
}

BoostHandle loadedBooster(const QByteArray& bytes) {
    BoostHandle booster = newBooster({});
    checkBoost(XGBoosterLoadModelFromBuffer(booster.get(), bytes.constData(), bytes.size()));
    return booster;
}

std::vector<float> boostOutput(const QByteArray& bytes, const FeatureMatrix& inputs, const Indices& rows, int kind) {
    if (rows.empty()) {
        return {};
    }
    const BoostHandle booster = loadedBooster(bytes);
    bst_ulong count = 0;
    const float* values = nullptr;
    checkBoost(XGBoosterPredict(booster.get(), boostMatrix(inputs, rows).get(), kind, 0, 0, &count, &values));
    return {values, values + count};
}

struct BoostPlan {
    int rounds;
    const char* settings;
};

BoostPlan planFor(BoostedTrees::Purpose purpose) {
    if (purpose == BoostedTrees::Purpose::OneTree) {
        // For labels of 1 and 0 the squared error is half the Gini impurity, so this is CART.
        return {
            1,
            "objective=reg:squarederror tree_method=exact max_depth=5 eta=1 lambda=0 base_score=0 min_child_weight=5"};
    }
    if (purpose == BoostedTrees::Purpose::Classify) {
        return {300, "objective=binary:logistic tree_method=hist max_depth=5 eta=0.05 subsample=0.8 "
                     "colsample_bytree=0.8 base_score=0.5"};
    }
    return {200, "objective=reg:squarederror tree_method=hist max_bin=32 max_depth=3 eta=0.02 subsample=0.7 "
                 "colsample_bytree=0.2 min_child_weight=50 base_score=0"};
}

QJsonObject treeNodeOf(const QJsonObject& dumped, const QStringList& names) {
    const double texts = dumped["cover"].toDouble();
    if (dumped.contains("leaf")) {
        return {{"texts", texts}, {"share", std::abs(dumped["leaf"].toDouble())}};
    }
    QJsonObject node{{"feature", names.value(dumped["split"].toString().mid(1).toInt())},
                     {"threshold", dumped["split_condition"]},
                     {"missing", dumped["missing"] == dumped["yes"] ? "below" : "above"},
                     {"texts", texts}};
    double humorous = 0;
    for (const auto& entry : dumped["children"].toArray()) {
        const QJsonObject child = treeNodeOf(entry.toObject(), names);
        node[entry.toObject().value("nodeid") == dumped["yes"] ? "below" : "above"] = child;
        humorous += child["share"].toDouble() * child["texts"].toDouble();
    }
    node["share"] = humorous / texts;
    return node;
}

} // namespace

BoostedTrees BoostedTrees::fit(Purpose purpose, const FeatureMatrix& inputs, const Indices& rows, const Series& targets,
                               const Job& job) {
    const BoostHandle matrix = boostMatrix(inputs, rows);
    std::vector<float> labels(rows.size());
    std::ranges::transform(rows, labels.begin(), [&](std::size_t row) { return static_cast<float>(targets[row]); });
    checkBoost(XGDMatrixSetFloatInfo(matrix.get(), "label", labels.data(), labels.size()));
    const BoostHandle booster = newBooster({matrix.get()});
    const BoostPlan plan = planFor(purpose);
    // The generator is per thread, so without a seed for each round the trees would depend on the thread's past.
    for (const QByteArray& setting : (plan.settings + QByteArray(" seed=1 seed_per_iteration=1")).split(' ')) {
        const QByteArrayList parts = setting.split('=');
        checkBoost(XGBoosterSetParam(booster.get(), parts[0].constData(), parts[1].constData()));
    }
    for (int round = 0; round < plan.rounds; ++round) {
        job.checkCancelled();
        checkBoost(XGBoosterUpdateOneIter(booster.get(), round, matrix.get()));
    }
    bst_ulong size = 0;
    const char* saved = nullptr;
    checkBoost(XGBoosterSaveModelToBuffer(booster.get(), R"({"format": "ubj"})", &size, &saved));
    return {QByteArray(saved, static_cast<qsizetype>(size))};
}

Series BoostedTrees::predict(const FeatureMatrix& inputs, const Indices& rows) const {
    constexpr int margins = 1;
    const std::vector<float> values = boostOutput(bytes, inputs, rows, margins);
    return {values.begin(), values.end()};
}

FeatureMatrix BoostedTrees::shapValues(const FeatureMatrix& inputs, const Indices& rows) const {
    constexpr int contributions = 4;
    return {boostOutput(bytes, inputs, rows, contributions), inputs.width() + 1};
}

QJsonObject BoostedTrees::firstTree(const QStringList& inputNames) const {
    const BoostHandle booster = loadedBooster(bytes);
    bst_ulong count = 0;
    const char** trees = nullptr;
    checkBoost(XGBoosterDumpModelEx(booster.get(), "", 1, "json", &count, &trees));
    return count == 0 ? QJsonObject() : treeNodeOf(QJsonDocument::fromJson(trees[0]).object(), inputNames);
}

} // namespace droll
