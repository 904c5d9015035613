#include "core/model/json_fields.h"

#include "core/model/error.h"
#include "core/model/text.h"

namespace droll {
namespace {

Error wrongType(const QString& key, QJsonValue::Type expected) {
    const std::map<QJsonValue::Type, QString> remedies{
        {QJsonValue::Bool, Tr::tr("Write true or false.")},
        {QJsonValue::Double, Tr::tr("Write a number, without quotes.")},
        {QJsonValue::String, Tr::tr("Write a text in quotes.")},
        {QJsonValue::Array, Tr::tr("Write a list of objects: [{…}, {…}].")},
        {QJsonValue::Object, Tr::tr("Write an object: {…}.")},
    };
    return {Tr::tr("The field “%1” has the wrong kind of value.").arg(key), remedies.at(expected)};
}

} // namespace

QJsonValue JsonFields::take(const QString& key, QJsonValue::Type type) {
    known_.append(key);
    const QJsonValue value = unread_.take(key);
    if (!value.isUndefined() && value.type() != type) {
        throw wrongType(key, type);
    }
    return value;
}

void JsonFields::read(const QString& key, QString& target) {
    target = take(key, QJsonValue::String).toString(target);
}

void JsonFields::read(const QString& key, bool& target) {
    target = take(key, QJsonValue::Bool).toBool(target);
}

void JsonFields::read(const QString& key, double& target, double lowest, double highest) {
    target = take(key, QJsonValue::Double).toDouble(target);
    if (target < lowest || target > highest) {
        throw Error(Tr::tr("The field “%1” is %2, which is out of range.").arg(key).arg(target),
                    Tr::tr("Write a number from %1 to %2.").arg(lowest).arg(highest));
    }
}

void JsonFields::read(const QString& key, int& target, int lowest, int highest) {
    double number = target;
    read(key, number, lowest, highest);
    target = static_cast<int>(number);
    if (target != number) {
        throw Error(Tr::tr("The field “%1” is %2.").arg(key).arg(number), Tr::tr("Write a whole number."));
    }
}

qsizetype JsonFields::choice(const QString& key, qsizetype current, const QStringList& names) {
    const QString name = take(key, QJsonValue::String).toString(names[current]);
    const qsizetype index = names.indexOf(name.trimmed().toLower());
    if (index < 0) {
        throw Error(Tr::tr("The field “%1” cannot be “%2”.").arg(key, name),
                    Tr::tr("Choose one of: %1.").arg(names.join(", ")));
    }
    return index;
}

std::vector<QJsonObject> JsonFields::objects(const QString& key) {
    std::vector<QJsonObject> objects;
    const QJsonArray items = take(key, QJsonValue::Array).toArray();
    for (const auto& item : items) {
        if (!item.isObject()) {
            throw wrongType(key, QJsonValue::Array);
        }
        objects.push_back(item.toObject());
    }
    return objects;
}

void JsonFields::finish() const {
    if (!unread_.isEmpty()) {
        throw Error(Tr::tr("There is no field “%1”.").arg(unread_.begin().key()),
                    Tr::tr("The fields here are: %1.").arg(known_.join(", ")));
    }
}

} // namespace droll
