#include "core/runs/catalogue.h"

#include "core/model/error.h"
#include "core/model/text.h"

#include <algorithm>
#include <cmath>

namespace droll {
namespace {

/// The settings that every network has, then the model's own, which win.
SettingGrid networkDefaults(SettingGrid own) {
    own.merge(SettingGrid{{"seeds", {5}},
                          {"first-seed", {1}},
                          {"epochs", {20}},
                          {"patience", {5}},
                          {"batch", {64}},
                          {"learning-rate", {0.001}},
                          {"weight-decay", {0}},
                          {"weighted", {1}},
                          {"dropout", {0.5}}});
    return own;
}

SettingGrid clipDefaults(double width) {
    return networkDefaults({{"hidden", {width}},
                            {"heads", {8}},
                            {"batch", {8}},
                            {"epochs", {15}},
                            {"patience", {4}},
                            {"weight-decay", {0.01}}});
}

} // namespace

QString SettingInfo::text(double value) const {
    return kind == Kind::Choice ? choices.value(static_cast<qsizetype>(value)) : QString::number(value, 'g', 12);
}

std::vector<double> SettingInfo::parse(const QString& typed) const {
    std::vector<double> values;
    for (const QString& word : typed.split(',')) {
        bool valid = true;
        const double value = kind == Kind::Choice ? static_cast<double>(choices.indexOf(word.trimmed().toLower()))
                                                  : word.toDouble(&valid);
        if (!(valid && value >= lowest && value <= highest && (kind == Kind::Real || value == std::floor(value)))) {
            const QString range = kind == Kind::Whole ? Tr::tr("Give a whole number from %1 to %2.")
                                                      : Tr::tr("Give a number from %1 to %2, with a decimal point.");
            throw Error(Tr::tr("“%1” is no value for the setting %2.").arg(word.trimmed(), key),
                        kind == Kind::Choice ? Tr::tr("Choose one of %1.").arg(choices.join(", "))
                                             : range.arg(text(lowest), text(highest)));
        }
        if (std::ranges::find(values, value) == values.end()) {
            values.push_back(value);
        }
    }
    if (values.size() > 1 && !searchable) {
        throw Error(Tr::tr("The setting %1 cannot be searched.").arg(key), Tr::tr("Give it one value."));
    }
    return values;
}

std::vector<SettingInfo> settingTable() {
    using enum SettingInfo::Kind;
    const QStringList noYes{"no", "yes"};
    return {
        {"seeds", Tr::tr("Seeds"), Tr::tr("How often each fold is trained, each time from another seed."), Whole, 1,
         100, false},
        {"first-seed", Tr::tr("First seed"), Tr::tr("The others count up from it."), Whole, 0, 1e9, false},
        {"epochs", Tr::tr("Epochs"), Tr::tr("The most passes over the training data."), Whole, 1, 10000, false},
        {"patience", Tr::tr("Patience"),
         Tr::tr("Stops after this many epochs without a better validation score. With 0 there is no validation."),
         Whole, 0, 10000, false},
        {"batch", Tr::tr("Batch size"), Tr::tr("Windows per step, or clips for a model that reads whole clips."), Whole,
         1, 65536},
        {"learning-rate", Tr::tr("Learning rate"), Tr::tr("The size of Adam's steps."), Real, 1e-8, 1},
        {"weight-decay", Tr::tr("Weight decay"), Tr::tr("As in AdamW. With 0 it is plain Adam."), Real, 0, 1},
        {"weighted", Tr::tr("Weighted classes"), Tr::tr("Whether both classes weigh the same in the loss."), Choice, 0,
         1, true, noYes},
        {"dropout", Tr::tr("Dropout"), Tr::tr("The share of values that are dropped in training."), Real, 0, 0.95},
        {"hidden", Tr::tr("Width"), Tr::tr("The width of the hidden layers."), Whole, 1, 2048},
        {"layers", Tr::tr("Layers"), Tr::tr("How many layers are stacked."), Whole, 1, 12},
        {"bidirectional", Tr::tr("Both directions"), Tr::tr("Whether the frames are also read backwards."), Choice, 0,
         1, true, noYes},
        {"heads", Tr::tr("Attention heads"), Tr::tr("Their number must divide the width."), Whole, 1, 64},
        {"rank", Tr::tr("Rank"), Tr::tr("The rank of the fusion."), Whole, 1, 64},
        {"stages", Tr::tr("Stages"),
         Tr::tr("Both stages of HMF-MD, the first alone, or the first without its Transformer layer."), Choice, 0, 2,
         false, QStringList{"both", "first", "first-plain"}},
        {"kernel", Tr::tr("Kernel"), Tr::tr("The kernel of the SVM."), Choice, 0, 2, true,
         QStringList{"linear", "rbf", "polynomial"}},
        {"cost", Tr::tr("Cost C"), Tr::tr("What a margin error costs the SVM."), Real, 1e-8, 100},
    };
}

SettingInfo settingInfo(const QString& key) {
    QStringList keys;
    for (const SettingInfo& setting : settingTable()) {
        if (setting.key == key) {
            return setting;
        }
        keys.append(setting.key);
    }
    throw Error(Tr::tr("There is no setting “%1”.").arg(key), Tr::tr("Choose one of %1.").arg(keys.join(", ")));
}

QStringList learningTasks() {
    return {"humor", "sentiment", "direction", "perception"};
}

std::vector<ModelInfo> modelCatalogue() {
    const QStringList classes = learningTasks().first(3);
    return {
        {"gru", Tr::tr("A GRU in both directions over the frames of a window, as in the Passau-SFCH paper."), 1, 1,
         learningTasks(), false,
         networkDefaults({{"hidden", {128}}, {"layers", {2}}, {"bidirectional", {1}}, {"weight-decay", {0.01}}})},
        {"muse-gru", Tr::tr("The small GRU of the MuSe 2024 baseline."), 1, 1, learningTasks(), false,
         networkDefaults({{"hidden", {64}},
                          {"layers", {2}},
                          {"bidirectional", {0}},
                          {"learning-rate", {0.0005}},
                          {"batch", {256}},
                          {"epochs", {100}},
                          {"patience", {3}},
                          {"weighted", {0}}})},
        {"svm", Tr::tr("A support vector machine on the mean frame of each humorous window."), 1, 1,
         QStringList{"sentiment", "direction"}, false,
         SettingGrid{
             {"seeds", {5}}, {"first-seed", {1}}, {"kernel", {0, 1, 2}}, {"cost", {0.0001, 0.001, 0.01, 0.1, 1, 10}}}},
        {"late-fusion", Tr::tr("A model for each feature set, and the weighted sum of their predictions."), 2, 6,
         learningTasks(), false, SettingGrid{}},
        {"lmf", Tr::tr("Low-rank fusion of audio, text and video within a window."), 3, 3, classes, false,
         networkDefaults({{"hidden", {64}}, {"rank", {3}}, {"dropout", {0.3}}})},
        {"misa", Tr::tr("Fuses what audio, text and video share and what each has alone, within a window."), 3, 3,
         classes, false,
         networkDefaults(
             {{"hidden", {128}}, {"layers", {1}}, {"heads", {2}}, {"dropout", {0.2}}, {"learning-rate", {0.0001}}})},
        {"mult", Tr::tr("Attention between audio, text and video within a window."), 3, 3, classes, false,
         networkDefaults({{"hidden", {30}}, {"layers", {2}}, {"heads", {5}}, {"dropout", {0.1}}})},
        {"mult-clips", Tr::tr("Attention between audio, text and video over whole clips."), 3, 3, classes, true,
         clipDefaults(64)},
        {"vfmm", Tr::tr("Attention between video and a blend of audio and text, over whole clips."), 3, 3, classes,
         true, clipDefaults(32)},
        {"hmf-md", Tr::tr("Scores each modality, then fuses features and scores; three variants vote."), 1, 3, classes,
         false,
         networkDefaults({{"hidden", {32}},
                          {"layers", {2}},
                          {"heads", {1}},
                          {"stages", {0}},
                          {"epochs", {100}},
                          {"dropout", {0.4}},
                          {"batch", {32}},
                          {"patience", {3}},
                          {"weighted", {0}}})},
    };
}

ModelInfo modelInfo(const QString& name) {
    QStringList names;
    for (const ModelInfo& model : modelCatalogue()) {
        if (model.name == name) {
            return model;
        }
        names.append(model.name);
    }
    throw Error(Tr::tr("There is no model “%1”.").arg(name), Tr::tr("Choose one of %1.").arg(names.join(", ")));
}

} // namespace droll
