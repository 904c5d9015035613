#include "core/datasets/package_features.h"

#include "core/datasets/matrix_file.h"
#include "core/formats/feature_rows.h"
#include "core/formats/packages.h"
#include "core/formats/rating_files.h"
#include "core/model/version.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QStandardPaths>

#include <atomic>

namespace droll {
namespace {

constexpr qint64 largestCacheBytes = qint64{8} << 30;

/// What the files are now, as far as their folder tells.
struct FolderState {
    QString key;
    /// False if a file changed so lately that it could change again under the same time stamp.
    bool settled = true;
};

FolderState stateOf(const QStringList& files) {
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    Digest digest;
    digest.text(version());
    bool settled = true;
    for (const QString& path : files) {
        const QFileInfo file(path);
        digest.text(path).number(file.size());
        for (const QDateTime& time : {file.lastModified(), file.metadataChangeTime()}) {
            const qint64 stamp = time.toMSecsSinceEpoch();
            digest.number(stamp);
            // Whole seconds may be all that the file system keeps; FAT keeps every other one.
            settled = settled && std::abs(now - stamp) > (stamp % 1000 == 0 ? 2000 : 20);
        }
    }
    return {QString::fromLatin1(digest.hex()), settled};
}

PackageFeatures parseFeatureFiles(const QString& set, const QStringList& files, const Job& job) {
    std::vector<ClipFeatures> read(static_cast<std::size_t>(files.size()));
    std::vector<QByteArray> hashes(read.size());
    std::atomic<std::size_t> done = 0;
    FeatureGaps gaps;
    const QString step = Tr::tr("Reading the features “%1”").arg(set);
    parallelFor(read.size(), [&](std::size_t index) {
        read[index] = readClipFeatures(files[static_cast<qsizetype>(index)], gaps);
        hashes[index] = Digest().values(read[index].rows.values()).hex();
        job.progress(step, static_cast<double>(++done) / static_cast<double>(read.size()));
    });
    // The odd file is the one to name, even if it comes first.
    std::map<std::size_t, std::size_t> widths;
    for (const ClipFeatures& clip : read) {
        ++widths[clip.kind.width];
    }
    const ClipFeatures& usual =
        *std::ranges::max_element(read, {}, [&](const ClipFeatures& clip) { return widths[clip.kind.width]; });
    PackageFeatures features{{set, usual.kind.width, usual.kind.columns}};
    Digest digest;
    for (std::size_t index = 0; index < read.size(); ++index) {
        requireSameColumns(read[index].kind, read[index].place, usual.kind, usual.place);
        const QString& path = files[static_cast<qsizetype>(index)];
        const QString clip = clipOfFile(path);
        if (!features.clips.try_emplace(clip, read[index].rows).second) {
            throw Error(Tr::tr("The set has another file for “%1”.").arg(clip), Tr::tr("Take one of the two out."),
                        path);
        }
        digest.text(clip).bytes(hashes[index]);
    }
    features.hash = digest.hex();
    return features;
}

std::optional<PackageFeatures> cachedFeatures(const QString& path, const QString& set, const QString& key) {
    const std::optional<MatrixFile> file = openMatrixFile(path);
    if (!file || file->about["key"].toString() != key) {
        return std::nullopt;
    }
    PackageFeatures features{{set, file->matrix.width(), file->about["columns"].toVariant().toStringList()}};
    features.hash = file->about["content"].toString().toLatin1();
    std::size_t first = 0;
    for (const auto& entry : file->about["clips"].toArray()) {
        const QJsonArray clip = entry.toArray();
        const auto rows = static_cast<std::size_t>(clip[1].toInteger());
        features.clips.emplace(clip[0].toString(), file->matrix.slice(first, rows));
        first += rows;
    }
    if (QFile used(path); used.open(QIODevice::ReadOnly)) {
        used.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    }
    return first == file->matrix.rows() ? std::optional(std::move(features)) : std::nullopt;
}

void cacheFeatures(const QString& path, const PackageFeatures& features, const QString& key) {
    try {
        MatrixWriter writer(path, features.kind.width);
        QJsonArray clips;
        for (const auto& [name, rows] : features.clips) {
            writer.append(rows.values());
            clips.append(QJsonArray{name, static_cast<qint64>(rows.rows())});
        }
        writer.finish({{"key", key},
                       {"content", QString::fromLatin1(features.hash)},
                       {"columns", QJsonArray::fromStringList(features.kind.columns)},
                       {"clips", clips}});
        writer.commit();
        trimFeatureCache(path);
    } catch (const Error&) {
        // A cache that is full or read-only costs time and nothing else.
    }
}

QStringList featureFilesIn(const QString& folder, const Job& job) {
    QStringList files;
    for (const RatingFile& file : listRatingFiles({folder}, job)) {
        if (file.skipReason.isEmpty()) {
            files.append(file.path);
        }
    }
    return files;
}

} // namespace

PackageFeatures loadPackageFeatures(const QString& folder, bool useCache, const Job& job) {
    const QString set = QFileInfo(folder).fileName();
    const QString absolute = QDir::cleanPath(QFileInfo(folder).absoluteFilePath());
    const QStringList files = featureFilesIn(absolute, job);
    if (files.isEmpty()) {
        throw Error(Tr::tr("The feature set has no tables."), Tr::tr("Copy the package again from its source."),
                    folder);
    }
    if (!useCache) {
        return parseFeatureFiles(set, files, job);
    }
    const FolderState state = stateOf(files);
    const QString path = featureCacheFolder() + '/' + QString::fromLatin1(Digest().text(absolute).hex()) + ".npy";
    if (std::optional<PackageFeatures> cached = cachedFeatures(path, set, state.key)) {
        return std::move(*cached);
    }
    PackageFeatures features = parseFeatureFiles(set, files, job);
    if (state.settled) {
        cacheFeatures(path, features, state.key);
    }
    return features;
}

void trimFeatureCache(const QString& kept) {
    qint64 bytes = 0;
    for (const QFileInfo& file : QFileInfo(kept).dir().entryInfoList({"*.npy"}, QDir::Files, QDir::Time)) {
        bytes += file.size();
        if (bytes > largestCacheBytes && file != QFileInfo(kept)) {
            QFile::remove(file.filePath());
        }
    }
}

QString featureCacheFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/droll/features";
}

} // namespace droll
