#include "core/hub/model_files.h"

#include "core/hub/mapped_file.h"
#include "core/model/text.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLockFile>
#include <QRegularExpression>
#include <QSaveFile>

#include <algorithm>
#include <filesystem>
#include <zlib.h>

namespace droll {
namespace {

QStringList weightPatterns() {
    return {"*.safetensors", "pytorch_model*.bin"};
}

/// Whether a name that came from a user or a file stays inside the folder that it is appended to.
bool staysInside(const QString& relative) {
    static const QRegularExpression plain(QRegularExpression::anchoredPattern(R"(\w[\w.+-]*(/\w[\w.+-]*)*)"));
    return plain.match(relative).hasMatch();
}

void makeCacheFolderFor(const QString& path) {
    std::error_code failure;
    std::filesystem::create_directories(QFileInfo(path).filesystemAbsolutePath(), failure);
    if (failure) {
        failToCache(QString::fromStdString(failure.message()), QFileInfo(path).absolutePath());
    }
}

void writeCacheNote(const QString& path, const QByteArray& bytes) {
    makeCacheFolderFor(path);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        failToCache(file.errorString(), path);
    }
}

/// Where there are no symbolic links, the blob itself moves, as it does with Hugging Face's own tools.
void linkToBlob(const QString& blob, const QString& link) {
    makeCacheFolderFor(link);
    const QFileInfo place(link);
    std::error_code failure;
    std::filesystem::remove(place.filesystemFilePath(), failure); // One whose blob is gone.
    std::filesystem::create_symlink(QFileInfo(place.dir().relativeFilePath(blob)).filesystemFilePath(),
                                    place.filesystemFilePath(), failure);
    if (failure && !QFileInfo::exists(link) && !QFile::rename(blob, link)) {
        failToCache(QString::fromStdString(failure.message()), link);
    }
}

} // namespace

ModelFiles::ModelFiles(const QString& name, HubSettings hub) : hub_(std::move(hub)), name_(name) {
    if (const QFileInfo local(name); local.exists()) {
        singleFile_ = local.isDir() ? QString() : local.absoluteFilePath();
        folder_ = local.isDir() ? QDir(name).absolutePath() : local.absolutePath();
        return;
    }
    if (name.contains('@')) {
        name_ = name.section('@', 0, 0);
        wanted_ = name.section('@', 1);
    }
    static const QRegularExpression fileEnding(R"(\.(pt|pth|ts|bin|onnx|safetensors)$)");
    if (!staysInside(name_) || name_.count('/') > 1 || name_.contains("--") || name_.contains(fileEnding) ||
        !staysInside(wanted_)) {
        throw Error(Tr::tr("There is no such file or folder, and it is not a Hugging Face id."),
                    Tr::tr("Name a model's folder, a TorchScript file, or an id such as google/vit-base-patch16-224."),
                    name);
    }
    repository_ = hub_.cache + "/models--" + QString(name_).replace('/', "--");
    if (isCommit(wanted_)) {
        commit_ = wanted_;
    } else if (QFile reference(repository_ + "/refs/" + wanted_); reference.open(QIODevice::ReadOnly)) {
        const QString commit = reference.read(100).trimmed();
        commit_ = isCommit(commit) ? commit : QString();
    }
}

QString ModelFiles::snapshot() const {
    return folder_.isEmpty() ? repository_ + "/snapshots/" + commit_ : folder_;
}

QString ModelFiles::absenceMark(const QString& file) const {
    return repository_ + "/.no_exist/" + commit_ + '/' + file;
}

bool ModelFiles::isAtHand(const QString& file) const {
    return !(folder_.isEmpty() && commit_.isEmpty()) && QFileInfo(snapshot() + '/' + file).isFile();
}

bool ModelFiles::fetch(const QString& file, const Job& job) const {
    if (!folder_.isEmpty() || (!commit_.isEmpty() && QFileInfo::exists(absenceMark(file)))) {
        return false;
    }
    const HubFile remote = askHub(hub_, {name_, commit_.isEmpty() ? wanted_ : commit_, file}, job);
    if (commit_.isEmpty() && !remote.commit.isEmpty()) {
        writeCacheNote(repository_ + "/refs/" + wanted_, remote.commit.toLatin1());
        commit_ = remote.commit;
    }
    if (!remote.exists) {
        // Without any file of this commit at hand, a mirror's 404 may also mean that it lacks the commit.
        if (!commit_.isEmpty() && QFileInfo::exists(snapshot())) {
            writeCacheNote(absenceMark(file), {});
        }
        return false;
    }
    const QString blob = repository_ + "/blobs/" + remote.hash;
    // Python's tools lock in another way, so the unfinished file has a name that they do not write to.
    const QString partial = blob + ".droll.incomplete";
    makeCacheFolderFor(blob);
    QLockFile lock(partial + ".lock");
    lock.setStaleLockTime(0);
    while (!lock.tryLock(200)) {
        if (lock.error() != QLockFile::LockFailedError) {
            failToCache(Tr::tr("its folder is full or read-only"), blob);
        }
        job.progress(Tr::tr("Waiting for another download of %1").arg(name_), 0);
    }
    if (!isAtHand(file)) {
        if (!QFileInfo::exists(blob)) {
            downloadFromHub(hub_, {name_, commit_, file}, remote, partial, blob, job);
        }
        linkToBlob(blob, snapshot() + '/' + file);
    }
    return true;
}

std::optional<QString> ModelFiles::firstOf(const QStringList& files, const Job& job) const {
    const std::scoped_lock lock(mutex_);
    for (const QString& file : files) {
        if (!staysInside(file)) {
            throw Error(Tr::tr("\"%1\" is not the name of a file inside the model.").arg(file),
                        Tr::tr("Get the model again from its publisher."), name_);
        }
        if (isAtHand(file)) {
            return file;
        }
    }
    const auto found = std::ranges::find_if(files, [&](const QString& file) { return fetch(file, job); });
    return found == files.end() ? std::nullopt : std::optional(*found);
}

QString ModelFiles::path(const QString& file, const Job& job) const {
    if (!firstOf({file}, job)) {
        throw Error(
            Tr::tr("The model has no file %1.").arg(file),
            Tr::tr("Name a whole model, as save_pretrained writes it together with its tokenizer or processor."),
            name_);
    }
    const std::scoped_lock lock(mutex_);
    return snapshot() + '/' + file;
}

QJsonObject ModelFiles::json(const QString& file, const Job& job) const {
    const MappedFile mapped(path(file, job));
    QByteArray text = mapped.bytes().toByteArray();
    if (!text.contains("Infinity") && !text.contains("NaN")) {
        return jsonObjectOf(text, mapped.path());
    }
    // Python writes these two, which are not JSON.
    static const QRegularExpression notFinite(R"((?<=": )(-?Infinity|NaN)(?=\s*[,}]))");
    return jsonObjectOf(QString::fromUtf8(text).replace(notFinite, "null").toUtf8(), mapped.path());
}

QJsonObject ModelFiles::optionalJson(const QString& file, const Job& job) const {
    try {
        return firstOf({file}, job) ? json(file, job) : QJsonObject();
    } catch (const HubUnreachable&) {
        // The weights come last, so with them all else is there. Other tools do not always note what is absent.
        const std::scoped_lock lock(mutex_);
        if (commit_.isEmpty() || QDir(snapshot()).entryList(weightPatterns(), QDir::Files).isEmpty()) {
            throw;
        }
        return {};
    }
}

QString ModelFiles::revision(const Job& job) const {
    if (folder_.isEmpty()) {
        const std::scoped_lock lock(mutex_);
        return commit_;
    }
    const QStringList patterns = singleFile_.isEmpty() ? weightPatterns() << "*.json"
                                                                          << "vocab.txt"
                                                       : QStringList{"preprocessor_config.json"};
    QFileInfoList files = QDir(folder_).entryInfoList(patterns, QDir::Files, QDir::Name);
    if (!singleFile_.isEmpty()) {
        files.append(QFileInfo(singleFile_));
    }
    // CRC-32 tells a changed file as well, at ten times the rate of SHA-256.
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const QFileInfo& file : std::as_const(files)) {
        job.checkCancelled();
        const MappedFile mapped(file.filePath());
        const QByteArrayView bytes = mapped.bytes();
        const qulonglong sum = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
        hash.addData(QString("%1 %2\n").arg(bytes.size()).arg(sum).toLatin1());
    }
    return hash.result().toHex();
}

QString ModelFiles::pinnedName() const {
    if (folder_.isEmpty()) {
        return name_ + '@' + revision();
    }
    return singleFile_.isEmpty() ? folder_ : singleFile_;
}

} // namespace droll
