#include "core/tasks/export_folder.h"

#include "core/model/error.h"
#include "core/model/text.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace droll {
namespace {

constexpr const char* exportListName = "droll-export.json";

QString checksumOf(const QByteArray& bytes) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex());
}

/// Empty for anything but a file that can be read.
QByteArray contentOrNothing(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Error wouldReplace(const QString& path) {
    return {Tr::tr("The export would replace this file, which no export wrote or which has been changed since."),
            Tr::tr("Choose another folder, or move the file away."), path};
}

Error cannotPlace(const QString& path) {
    return {Tr::tr("The export cannot be written here."),
            Tr::tr("Choose a folder where you may write and that has room, and close its files in other programs."),
            path};
}

} // namespace

ExportFolder::ExportFolder(const QString& folder, QString format) : folder_(folder), format_(std::move(format)) {
    folders_.make(folder);
    if (!staging_.emplace(folder_.absoluteFilePath(".unfinished-XXXXXX")).isValid()) {
        throw cannotPlace(folder);
    }
    const QString list = folder_.filePath(exportListName);
    const QJsonValue files = QJsonDocument::fromJson(contentOrNothing(list)).object().value("files");
    if (QFileInfo::exists(list) && !files.isObject()) {
        throw wouldReplace(list);
    }
    earlier_ = files.toObject();
}

void ExportFolder::add(const QString& path, const QByteArray& bytes) {
    const QString target = folder_.filePath(path);
    if (QFileInfo::exists(target) && !isUntouchedExport(path) && contentOrNothing(target) != bytes) {
        throw wouldReplace(target);
    }
    stage(path, bytes);
    written_[path] = QJsonObject{{"format", format_}, {"md5", checksumOf(bytes)}};
}

QStringList ExportFolder::commit() {
    QJsonObject listed = written_;
    QStringList stale;
    for (const QString& path : earlier_.keys()) {
        if (written_.contains(path)) {
            continue;
        }
        if (earlier_.value(path)["format"] != format_) {
            listed[path] = earlier_.value(path);
        } else if (isUntouchedExport(path)) {
            stale.append(path);
        }
    }
    stage(exportListName, QJsonDocument(QJsonObject{{"files", listed}}).toJson());
    moveIntoPlace(stale + written_.keys() << exportListName);
    for (const QString& path : stale) {
        if (path.contains('/')) {
            folder_.rmdir(QFileInfo(path).path());
        }
    }
    return written_.keys();
}

bool ExportFolder::isUntouchedExport(const QString& path) const {
    // Anyone may have written the list, so it is believed only about files inside the folder.
    const QString file = QFileInfo(folder_.filePath(path)).canonicalFilePath();
    return file.startsWith(folder_.canonicalPath() + '/') && QFileInfo(file).isFile() &&
           earlier_.value(path)["md5"] == checksumOf(contentOrNothing(file));
}

void ExportFolder::stage(const QString& path, const QByteArray& bytes) {
    const QString staged = staging_->filePath("new/" + path);
    if (QFileInfo::exists(staged)) {
        throw Error(Tr::tr("Two names in the study give the same file name on this disk."),
                    Tr::tr("Export in a format of one table, or to a disk that tells letter case apart."),
                    folder_.filePath(path));
    }
    // Not an OutputFile: that waits for the disk after each file, and an export may have thousands.
    QDir().mkpath(QFileInfo(staged).path());
    QFile file(staged);
    bool sound = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    // A full disk first takes a part, and gives its reason only when it is asked for more.
    while (sound && file.pos() < bytes.size()) {
        sound = file.write(bytes.constData() + file.pos(), bytes.size() - file.pos()) > 0;
    }
    if (!sound) {
        throw Error(Tr::tr("The file cannot be written (%1).").arg(file.errorString()),
                    Tr::tr("Make room on the disk, or choose another place."), folder_.filePath(path));
    }
}

/// What is there is set aside first, so that a failure can put it back. A path with nothing staged is only removed.
void ExportFolder::moveIntoPlace(const QStringList& paths) {
    std::vector<std::pair<QString, QString>> moves;
    const auto move = [&](const QString& from, const QString& to, const QString& target) {
        if (!QDir().rename(from, to)) {
            throw cannotPlace(target);
        }
        moves.emplace_back(from, to);
    };
    try {
        for (const QString& path : paths) {
            const QString target = folder_.filePath(path);
            if (QFileInfo::exists(target)) {
                move(target, staging_->filePath(QString::number(moves.size())), target);
            }
            if (const QString staged = staging_->filePath("new/" + path); QFileInfo::exists(staged)) {
                folders_.make(QFileInfo(target).path());
                move(staged, target, target);
            }
        }
    } catch (...) {
        for (; !moves.empty(); moves.pop_back()) {
            QDir().rename(moves.back().second, moves.back().first);
        }
        throw;
    }
}

} // namespace droll
