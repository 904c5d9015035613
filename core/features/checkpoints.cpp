#include "core/features/checkpoints.h"

#include "core/datasets/digest.h"
#include "core/tasks/whole_file.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>

namespace droll {
namespace {

QString checkpointFolder(const FeatureStore& store, const QString& video, const QString& work) {
    return store.sidePath("unfinished", video, '.' + QString::fromLatin1(Digest().text(work).hex().left(12)));
}

} // namespace

std::vector<Stretch> stretchesOf(std::size_t frames, FrameRate rate, std::size_t mostFrames) {
    const std::size_t length = std::min(rate.framesIn(30), mostFrames);
    std::vector<Stretch> stretches;
    for (std::size_t first = 0; first < frames; first += length) {
        stretches.push_back({first, std::min(length, frames - first)});
    }
    return stretches;
}

Checkpoints::Checkpoints(const FeatureStore& store, const FeatureSource& source, const QString& work,
                         const QJsonObject& settings)
    : folder_(checkpointFolder(store, source.video, work)), key_(Digest()
                                                                     .bytes(QJsonDocument(settings).toJson())
                                                                     .text(source.media)
                                                                     .text(source.inputs)
                                                                     .number(source.rate.startOf(1000).count())
                                                                     .hex()) {}

void Checkpoints::clear() const {
    QDir(folder_).removeRecursively();
}

QString Checkpoints::pathOf(Stretch stretch) const {
    return folder_ + '/' + QString::number(stretch.first);
}

QByteArray Checkpoints::seal(Stretch stretch, std::size_t itemSize, QByteArrayView bytes) const {
    Digest digest;
    for (const std::size_t number : {stretch.first, stretch.count, itemSize}) {
        digest.number(static_cast<qint64>(number));
    }
    return digest.bytes(key_).bytes(bytes).hex();
}

std::optional<QByteArray> Checkpoints::read(Stretch stretch, std::size_t itemSize) const {
    QFile file(pathOf(stretch));
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    const QByteArray stored = file.read(key_.size());
    const QByteArray bytes = file.readAll();
    const bool whole =
        static_cast<std::size_t>(bytes.size()) % itemSize == 0 && stored == seal(stretch, itemSize, bytes);
    return whole ? std::optional(bytes) : std::nullopt;
}

void Checkpoints::write(Stretch stretch, std::size_t itemSize, QByteArrayView bytes) const {
    writeWholeFile(pathOf(stretch), seal(stretch, itemSize, bytes) + bytes.toByteArray());
}

void removeAbandonedCheckpoints(const FeatureStore& store) {
    const QDir all = QFileInfo(checkpointFolder(store, "any", {})).dir();
    const QDateTime limit = QDateTime::currentDateTimeUtc().addDays(-14);
    for (const QFileInfo& entry : all.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        QDir folder(entry.filePath());
        if (folder.entryInfoList(QDir::Files, QDir::Time).value(0, entry).lastModified() < limit) {
            folder.removeRecursively();
        }
    }
    QDir().rmdir(all.path());
}

} // namespace droll
