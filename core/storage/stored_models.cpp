#include "core/storage/stored_models.h"

#include "core/storage/blocks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>
#include <set>

namespace droll {
namespace {

constexpr qsizetype bytesPerPrediction = 24;

QByteArray encodePredictions(const std::vector<Prediction>& rows) {
    QByteArray bytes(std::ssize(rows) * bytesPerPrediction, Qt::Uninitialized);
    char* out = bytes.data();
    for (const Prediction& row : rows) {
        qToLittleEndian<qint64>(row.time.start.count(), out);
        qToLittleEndian<qint64>(row.time.end.count(), out + 8);
        qToLittleEndian<double>(row.value, out + 16);
        out += bytesPerPrediction;
    }
    return bytes;
}

std::vector<Prediction> decodePredictions(const QByteArray& bytes) {
    std::vector<Prediction> rows;
    rows.reserve(bytes.size() / bytesPerPrediction);
    for (const char* in = bytes.begin(); bytes.end() - in >= bytesPerPrediction; in += bytesPerPrediction) {
        rows.push_back({{Time(qFromLittleEndian<qint64>(in)), Time(qFromLittleEndian<qint64>(in + 8))},
                        qFromLittleEndian<double>(in + 16)});
    }
    return rows;
}

QJsonObject aboutModel(const QString& stored) {
    return QJsonDocument::fromJson(stored.toUtf8()).object();
}

std::map<QString, QString> subjectsByVideo(const StudyFile& file) {
    std::map<QString, QString> subjects;
    for (Statement row = file.query("SELECT name, subject FROM videos"); row.next();) {
        subjects[row.text(0)] = row.text(1);
    }
    return subjects;
}

QStringList leakedVideosOf(const Predictions& predictions, const StudyFile& file) {
    std::map<QString, QString> subjects = subjectsByVideo(file);
    std::map<QString, std::set<QString>> foldsBySubject;
    for (const auto& [video, fold] : predictions.folds) {
        foldsBySubject[subjects[video]].insert(fold);
    }
    QStringList leaked;
    for (const auto& [video, rows] : predictions.videos) {
        const std::size_t ownFolds = predictions.folds.count(video);
        if (foldsBySubject[subjects[video]].size() > ownFolds) {
            leaked.append(video);
        }
    }
    return leaked;
}

} // namespace

std::vector<StoredModel> storedModels(const StudyFile& file) {
    std::map<QString, QString> subjects = subjectsByVideo(file);
    std::vector<StoredModel> models;
    for (Statement row = file.query(
             "SELECT name, task, about, coalesce((SELECT group_concat(video || ':' || checksum || ':' || subject) "
             "FROM predictions p JOIN videos v ON v.name = video WHERE p.model = m.name AND p.task = m.task), '') "
             "FROM models m ORDER BY name, task");
         row.next();) {
        const QJsonObject about = aboutModel(row.text(2));
        QString revision = row.text(2) + row.text(3);
        for (const QString& video : about["folds"].toObject().keys()) {
            revision += ',' + subjects[video];
        }
        models.push_back({row.text(0), row.text(1), revision.toUtf8(), about["source"].toString()});
    }
    return models;
}

std::optional<StoredModel> storedModel(const StudyFile& file, const QString& model, const QString& task) {
    for (const StoredModel& stored : storedModels(file)) {
        if (stored.name == model && stored.task == task) {
            return stored;
        }
    }
    return std::nullopt;
}

Predictions loadPredictions(const StudyFile& file, const QString& model, const QString& task) {
    const Transaction oneState(file, Access::Read);
    Statement head = file.query("SELECT about FROM models WHERE name = ? AND task = ?", model, task);
    if (!head.next()) {
        throw Error(Tr::tr("The study has no predictions of %1 by “%2”.").arg(task, model), Tr::tr("Import them."),
                    file.path());
    }
    const QJsonObject about = aboutModel(head.text(0));
    Predictions predictions{model, task, about["source"].toString()};
    predictions.unknownVideos = about["unknown_videos"].toVariant().toStringList();
    const QJsonObject folds = about["folds"].toObject();
    for (auto fold = folds.begin(); fold != folds.end(); ++fold) {
        predictions.folds[fold.key()] = fold->toString();
    }
    for (Statement row =
             file.query("SELECT video, checksum, rows FROM predictions WHERE model = ? AND task = ?", model, task);
         row.next();) {
        const QByteArray bytes = row.bytes(2);
        if (bytes.size() % bytesPerPrediction != 0 || blockChecksum(bytes) != row.integer(1)) {
            throw Error(Tr::tr("The stored predictions of “%1” for “%2” are damaged.").arg(model, row.text(0)),
                        Tr::tr("Import them again, or remove them."), file.path());
        }
        predictions.videos[row.text(0)] = decodePredictions(bytes);
    }
    predictions.leakedVideos = leakedVideosOf(predictions, file);
    return predictions;
}

void putPredictions(StudyFile& file, const Predictions& predictions) {
    if (predictions.model.isEmpty()) {
        throw Error(Tr::tr("The model has no name."), Tr::tr("Give it one."));
    }
    QJsonObject folds;
    for (const auto& [video, fold] : predictions.folds) {
        folds[video] = fold;
    }
    const QJsonObject about{{"source", predictions.source},
                            {"folds", folds},
                            {"unknown_videos", QJsonArray::fromStringList(predictions.unknownVideos)}};
    Transaction transaction(file);
    removePredictions(file, predictions.model, predictions.task);
    file.run("INSERT INTO models VALUES (?, ?, ?)", predictions.model, predictions.task,
             QString::fromUtf8(QJsonDocument(about).toJson(QJsonDocument::Compact)));
    for (const auto& [video, rows] : predictions.videos) {
        const QByteArray bytes = encodePredictions(rows);
        file.run("INSERT INTO predictions VALUES (?, ?, ?, ?, ?)", predictions.model, predictions.task, video,
                 blockChecksum(bytes), bytes);
    }
    transaction.commit();
}

void removePredictions(StudyFile& file, const QString& model, const QString& task) {
    Transaction transaction(file);
    file.run("DELETE FROM predictions WHERE model = ? AND task = ?", model, task);
    file.run("DELETE FROM models WHERE name = ? AND task = ?", model, task);
    transaction.commit();
}

} // namespace droll
