#pragma once

#include "core/tasks/new_folders.h"

#include <QDir>
#include <QJsonObject>
#include <QTemporaryDir>

#include <optional>

namespace droll {

/// The files of one export, which reach their folder together or not at all. The folder's droll-export.json lists what
/// exports wrote there, with checksums. Only such files are replaced or removed, so never a study, a rater's original
/// file, or an export that someone has worked on since.
class ExportFolder {
public:
    /// Makes the folder if need be. Throws Error, as the others do.
    ExportFolder(const QString& folder, QString format);

    /// The path is relative to the folder.
    void add(const QString& path, const QByteArray& bytes);
    /// Also removes what an earlier export in this format wrote and this one does not. Returns the paths added.
    QStringList commit();

private:
    [[nodiscard]] bool isUntouchedExport(const QString& path) const;
    void stage(const QString& path, const QByteArray& bytes);
    void moveIntoPlace(const QStringList& paths);

    QDir folder_;
    QString format_;
    NewFolders folders_;
    std::optional<QTemporaryDir> staging_;
    QJsonObject earlier_;
    QJsonObject written_;
};

} // namespace droll
