#include "core/media/media_file.h"

#include "core/model/error.h"
#include "core/model/text.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace droll {

void checkMediaFile(const QString& path) {
    const QFileInfo info(path);
    if (!info.exists()) {
        throw Error(Tr::tr("The media file does not exist."),
                    Tr::tr("Check whether it was moved or renamed, and whether its drive is connected."), path);
    }
    if (!info.isFile()) {
        throw Error(Tr::tr("This is a folder or a device, not a media file."), Tr::tr("Choose a video or sound file."),
                    path);
    }
    if (!QFile(path).open(QIODevice::ReadOnly)) {
        throw Error(Tr::tr("The media file cannot be read."), Tr::tr("Check that you have permission to read it."),
                    path);
    }
    if (info.size() == 0) {
        throw Error(Tr::tr("The media file is empty."), Tr::tr("Copy it again from its source."), path);
    }
}

QString fingerprintOf(const QString& path) {
    // Studies store fingerprints, so these numbers must never change.
    constexpr qint64 blockCount = 5;
    constexpr qint64 blockSize = 65536;
    constexpr qsizetype hashBytes = 16;

    checkMediaFile(path);
    QFile file(path);
    bool readable = file.open(QIODevice::ReadOnly);
    const qint64 size = file.size();
    const qint64 length = std::min(size, blockSize);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (qint64 block = 0; readable && block < blockCount; ++block) {
        readable = file.seek((size - length) * block / (blockCount - 1));
        const QByteArray bytes = file.read(length);
        readable = readable && bytes.size() == length;
        hash.addData(bytes);
    }
    if (!readable) {
        throw Error(Tr::tr("The media file cannot be read: %1.").arg(file.errorString()),
                    Tr::tr("Check that its drive is connected."), path);
    }
    return QString::number(size) + '-' + QString::fromLatin1(hash.result().first(hashBytes).toHex());
}

} // namespace droll
