#include "core/model/installed_data.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace droll {

QString installedData(const QString& relativePath, const QString& whereBuilt) {
    const QString own = QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/" + relativePath);
    if (QFileInfo(own).isFile()) {
        return own;
    }
    const QString found = QStandardPaths::locate(QStandardPaths::GenericDataLocation, relativePath);
    return found.isEmpty() ? whereBuilt : found;
}

} // namespace droll
