#include "core/storage/snapshots.h"

#include "core/model/text.h"
#include "core/storage/blocks.h"

#include <QJsonDocument>

namespace droll {
namespace {

Error unknownSnapshot(const StudyFile& file, const QString& name) {
    QStringList names;
    std::ranges::transform(snapshotRows(file), std::back_inserter(names), &SnapshotRow::name);
    return {Tr::tr("The study has no snapshot “%1”.").arg(name),
            names.isEmpty() ? Tr::tr("Freeze a gold standard first.")
                            : Tr::tr("Its snapshots are: %1.").arg(listSome(names, 12)),
            file.path()};
}

} // namespace

void putSnapshotRow(StudyFile& file, const SnapshotRow& row, const QByteArray& gold) {
    if (row.name.isEmpty()) {
        throw Error(Tr::tr("A snapshot needs a name."), Tr::tr("Name it after what it is for."));
    }
    const QString about = QString::fromUtf8(QJsonDocument(row.about).toJson(QJsonDocument::Compact));
    if (file.run("INSERT INTO snapshots VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", row.name,
                 row.made.toMSecsSinceEpoch(), about, blockChecksum(gold), gold) == 0) {
        throw Error(Tr::tr("There is a snapshot “%1” already, and a snapshot never changes.").arg(row.name),
                    Tr::tr("Choose another name, or remove that snapshot first."), file.path());
    }
}

std::vector<SnapshotRow> snapshotRows(const StudyFile& file) {
    std::vector<SnapshotRow> rows;
    for (Statement row = file.query("SELECT name, made_ms, about FROM snapshots ORDER BY made_ms, name"); row.next();) {
        rows.push_back({row.text(0), QDateTime::fromMSecsSinceEpoch(row.integer(1)),
                        QJsonDocument::fromJson(row.bytes(2)).object()});
    }
    return rows;
}

SnapshotRow snapshotRow(const StudyFile& file, const QString& name) {
    for (const SnapshotRow& row : snapshotRows(file)) {
        if (row.name == name) {
            return row;
        }
    }
    throw unknownSnapshot(file, name);
}

QByteArray snapshotBytes(const StudyFile& file, const QString& name) {
    Statement row = file.query("SELECT checksum, gold FROM snapshots WHERE name = ?", name);
    if (!row.next()) {
        throw unknownSnapshot(file, name);
    }
    const QByteArray bytes = row.bytes(1);
    if (row.integer(0) != blockChecksum(bytes)) {
        throw damagedSnapshot(file, name);
    }
    return bytes;
}

void removeSnapshot(StudyFile& file, const QString& name) {
    if (file.run("DELETE FROM snapshots WHERE name = ?", name) == 0) {
        throw unknownSnapshot(file, name);
    }
}

Error damagedSnapshot(const StudyFile& file, const QString& name) {
    return file.damaged(Tr::tr("the snapshot “%1” is not as it was stored").arg(name));
}

} // namespace droll
