#include "core/hub/mapped_file.h"

#include "core/model/error.h"
#include "core/model/text.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace droll {

MappedFile::MappedFile(const QString& path) : file_(path) {
    const bool opened = file_.open(QIODevice::ReadOnly);
    const uchar* start = opened ? file_.map(0, file_.size()) : nullptr;
    if (!opened || (start == nullptr && file_.size() > 0)) {
        throw Error(Tr::tr("This file of the model cannot be read (%1).").arg(file_.errorString()),
                    Tr::tr("Check that you may read it."), path);
    }
    bytes_ = QByteArrayView(start, file_.size());
    if (bytes_.startsWith("version https://git-lfs")) {
        throw Error(Tr::tr("This is only Git's placeholder for a large file."),
                    Tr::tr("Run \"git lfs pull\" in its folder, or name the model by its id."), path);
    }
}

QByteArrayView MappedFile::bytes(qint64 first, qint64 count) const {
    if (first < 0 || count < 0 || first > bytes_.size() || count > bytes_.size() - first) {
        failAsDamaged(path());
    }
    return bytes_.sliced(first, count);
}

void failAsDamaged(const QString& path) {
    // In the cache it is a link, and the file behind it is what has to go.
    const QFileInfo file(path);
    throw Error(Tr::tr("This file of the model is cut short or damaged."),
                Tr::tr("Copy it again, or delete it if it is in the cache, so that it is downloaded afresh."),
                file.isSymLink() ? file.symLinkTarget() : path);
}

QJsonObject jsonObjectOf(const QByteArray& text, const QString& path) {
    const QJsonDocument document = QJsonDocument::fromJson(text);
    if (!document.isObject()) {
        failAsDamaged(path);
    }
    return document.object();
}

} // namespace droll
