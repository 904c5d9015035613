#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

namespace droll {

/// Reads an object that a person may have typed. An absent field leaves its target as it is. A field of the wrong type,
/// out of range or of an unknown name throws Error: a misspelt setting must not pass for the default.
class JsonFields {
public:
    explicit JsonFields(QJsonObject object) : unread_(std::move(object)) {}

    void read(const QString& key, QString& target);
    void read(const QString& key, bool& target);
    void read(const QString& key, double& target, double lowest, double highest);
    void read(const QString& key, int& target, int lowest, int highest);
    /// Reads one of `names`, which are in the order of the enumeration.
    template <class Enum>
    void readChoice(const QString& key, Enum& target, const QStringList& names) {
        target = static_cast<Enum>(choice(key, static_cast<qsizetype>(target), names));
    }
    [[nodiscard]] QJsonObject object(const QString& key) { return take(key, QJsonValue::Object).toObject(); }
    [[nodiscard]] std::vector<QJsonObject> objects(const QString& key);

    /// Throws if a field was never read.
    void finish() const;

private:
    QJsonValue take(const QString& key, QJsonValue::Type type);
    qsizetype choice(const QString& key, qsizetype current, const QStringList& names);

    QJsonObject unread_;
    QStringList known_;
};

} // namespace droll
