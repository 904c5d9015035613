#pragma once

#include "core/storage/study_file.h"

#include <QDateTime>

// The rows of the table `snapshots`. core/tasks/snapshots.h gives them their meaning.
namespace droll {

struct SnapshotRow {
    QString name;
    QDateTime made;
    QJsonObject about;
};

/// Never replaces one: throws Error if the name is empty or taken.
void putSnapshotRow(StudyFile& file, const SnapshotRow& row, const QByteArray& gold);
/// Oldest first.
[[nodiscard]] std::vector<SnapshotRow> snapshotRows(const StudyFile& file);
/// Throws Error if there is none of this name.
[[nodiscard]] SnapshotRow snapshotRow(const StudyFile& file, const QString& name);
/// Throws Error if there is none of this name, or if its bytes are not as they were stored.
[[nodiscard]] QByteArray snapshotBytes(const StudyFile& file, const QString& name);
/// Throws Error if there is none of this name.
void removeSnapshot(StudyFile& file, const QString& name);

[[nodiscard]] Error damagedSnapshot(const StudyFile& file, const QString& name);

} // namespace droll
