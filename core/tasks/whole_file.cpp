#include "core/tasks/whole_file.h"

#include "core/tasks/output_file.h"

#include <QFile>
#include <QJsonDocument>

namespace droll {

void writeWholeFile(const QString& path, const QByteArray& bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

QJsonObject readOwnJson(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

} // namespace droll
