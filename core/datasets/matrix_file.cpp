#include "core/datasets/matrix_file.h"

#include "core/formats/npy.h"
#include "core/model/error.h"

#include <QDateTime>
#include <QDir>
#include <QDirIterator>
#include <QJsonDocument>
#include <QUuid>

#include <filesystem>

namespace droll {
namespace {

/// What a program left behind that was killed between finishing and committing.
void removeAbandonedDrafts(const QDir& folder) {
    // An import holds a draft for each video, so looking at them all for each would take the square of their number.
    constexpr int mostRecentDrafts = 8;
    QDirIterator drafts(folder.path(), {".draft-*"}, QDir::Files | QDir::Hidden);
    for (int recent = 0; recent < mostRecentDrafts && drafts.hasNext();) {
        if (const QFileInfo draft = drafts.nextFileInfo();
            draft.lastModified() < QDateTime::currentDateTimeUtc().addDays(-1)) {
            QFile::remove(draft.filePath());
        } else {
            ++recent;
        }
    }
}

} // namespace

std::optional<MatrixFile> openMatrixFile(const QString& path) {
    auto file = std::make_shared<QFile>(path);
    const qint64 size = file->open(QIODevice::ReadOnly) ? file->size() : 0;
    const uchar* start = size > 0 ? file->map(0, size) : nullptr;
    file->close();
    if (start == nullptr) {
        return std::nullopt;
    }
    const QByteArrayView bytes(start, size);
    NpyArray array;
    try {
        array = npyArrayIn(bytes, path);
    } catch (const Error&) {
        return std::nullopt;
    }
    const QJsonObject about =
        QJsonDocument::fromJson(QByteArray::fromRawData(array.data.end(), bytes.end() - array.data.end())).object();
    const QByteArray hash = about["hash"].toString().toLatin1();
    if (hash.isEmpty() || !bytes.startsWith(npyHeader(array.rows, array.width))) {
        return std::nullopt;
    }
    const std::span values(reinterpret_cast<const float*>(array.data.data()), array.rows * array.width);
    return MatrixFile{{values, array.width, std::move(file)}, about, hash, size};
}

MatrixWriter::MatrixWriter(const QString& path, std::size_t width) : path_(path), width_(width) {
    const QDir folder = QFileInfo(path).absoluteDir();
    folder.mkpath(".");
    removeAbandonedDrafts(folder);
    file_.setFileName(folder.filePath(".draft-" + QUuid::createUuid().toString(QUuid::Id128)));
    if (!file_.open(QIODevice::WriteOnly)) {
        fail(file_.errorString());
    }
    write(npyHeader(0, width));
}

MatrixWriter::~MatrixWriter() {
    QFile::remove(file_.fileName());
}

void MatrixWriter::append(std::span<const float> rows) {
    write({reinterpret_cast<const char*>(rows.data()), static_cast<qsizetype>(rows.size_bytes())});
    digest_.values(rows);
    values_ += rows.size();
}

void MatrixWriter::finish(QJsonObject about) {
    about_ = std::move(about);
    about_["hash"] = QString::fromLatin1(digest_.number(static_cast<qint64>(width_)).hex());
    write(QJsonDocument(about_).toJson(QJsonDocument::Compact));
    if (!file_.seek(0)) {
        fail(file_.errorString());
    }
    write(npyHeader(values_ / width_, width_));
    if (!file_.commit()) {
        fail(file_.errorString());
    }
}

bool MatrixWriter::commit() {
    const auto same = [&] {
        const std::optional<MatrixFile> there = openMatrixFile(path_);
        return there && there->about == about_ &&
               Digest().values(there->matrix.values()).number(static_cast<qint64>(width_)).hex() == there->hash;
    };
    if (same()) {
        return false;
    }
    std::error_code failure;
    std::filesystem::rename(QFileInfo(file_.fileName()).filesystemFilePath(), QFileInfo(path_).filesystemFilePath(),
                            failure);
    if (failure) {
        fail(QString::fromLocal8Bit(failure.message().c_str()));
    }
    return true;
}

void MatrixWriter::write(QByteArrayView bytes) {
    if (!bytes.empty() && file_.write(bytes.data(), bytes.size()) != bytes.size()) {
        fail(file_.errorString());
    }
}

void MatrixWriter::fail(const QString& reason) const {
    throw Error(Tr::tr("The features cannot be written (%1).").arg(reason),
                Tr::tr("Check that you may write to this folder and that the disk has room."), path_);
}

} // namespace droll
