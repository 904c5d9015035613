#include "core/runs/fitted.h"

#include "core/model/text.h"
#include "core/runs/run_settings.h"
#include "core/runs/sealed_file.h"

namespace droll {

const std::vector<float>& FittedMember::array(const QString& key, std::size_t size) const {
    const auto found = arrays.find(key);
    if (found == arrays.end() || found->second.size() != size) {
        throw damagedModel();
    }
    return found->second;
}

QCborArray fittedCbor(const FittedModel& model, Arrays arrays) {
    QCborArray members;
    for (const FittedMember& member : model) {
        QCborArray modalities;
        for (const std::size_t modality : member.modalities) {
            modalities.append(static_cast<qint64>(modality));
        }
        QCborMap packed;
        if (arrays == Arrays::With) {
            for (const auto& [key, values] : member.arrays) {
                packed.insert(key, packFloats(values));
            }
        }
        members.append(QCborMap{{"name", member.name},
                                {"design", member.design},
                                {"modalities", modalities},
                                {"settings", QCborMap::fromJsonObject(settingsJson(member.settings))},
                                {"validation", member.validation},
                                {"epoch", member.epoch},
                                {"parameters", member.parameters},
                                {"arrays", packed}});
    }
    return members;
}

FittedModel fittedFromCbor(const QCborArray& cbor) {
    FittedModel model;
    for (const QCborValue map : cbor) {
        FittedMember member{.name = map["name"].toString(),
                            .design = map["design"].toString(),
                            .modalities = {},
                            .settings = settingsFromJson(map["settings"].toMap().toJsonObject()),
                            .validation = map["validation"].toDouble(missing),
                            .epoch = static_cast<int>(map["epoch"].toInteger()),
                            .parameters = map["parameters"].toInteger()};
        for (const auto modality : map["modalities"].toArray()) {
            member.modalities.push_back(modality.toInteger());
        }
        for (const auto [key, bytes] : map["arrays"].toMap()) {
            member.arrays[key.toString()] = unpackFloats(bytes.toByteArray());
        }
        model.push_back(std::move(member));
    }
    return model;
}

Error damagedModel(const QString& place) {
    return {Tr::tr("This is not a whole model: it is damaged, of a newer Droll, or another kind of file."),
            Tr::tr("Copy the file again, or train the model again and save it."), place};
}

} // namespace droll
