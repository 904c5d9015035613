#include "core/slurm/frozen_data.h"

#include "core/datasets/feature_kind_json.h"
#include "core/datasets/matrix_file.h"
#include "core/runs/sealed_file.h"

#include <QCborArray>
#include <QDir>

#include <filesystem>

namespace droll {
namespace {

constexpr const char* frozenKind = "Droll dataset 2";

QString frozenFolder(const TrainingRun& run) {
    return run.folder + "/slurm/data";
}

QString frozenFeatures(const TrainingRun& run, std::size_t modality) {
    return frozenFolder(run) + QString("/features-%1.npy").arg(modality);
}

template <class... Number>
QCborArray cborIntegers(Number... numbers) {
    return {static_cast<qint64>(numbers)...};
}

std::size_t sizeAt(const QCborArray& row, qsizetype index) {
    return static_cast<std::size_t>(row.at(index).toInteger());
}

TimeRange spanAt(const QCborArray& row, qsizetype index) {
    return {Time(row.at(index).toInteger()), Time(row.at(index + 1).toInteger())};
}

/// All but the features' values.
QCborMap outlineCbor(const Dataset& dataset) {
    QCborArray modalities;
    for (const FeatureKind& kind : dataset.modalities) {
        modalities.append(QCborMap::fromJsonObject(featureKindJson(kind)));
    }
    QCborArray subjects;
    for (const Dataset::Subject& subject : dataset.subjects) {
        subjects.append(cborIntegers(subject.partition) << subject.name);
    }
    QCborArray clips;
    for (const Dataset::Clip& clip : dataset.clips) {
        QCborArray rows;
        for (const FeatureMatrix& matrix : clip.features) {
            rows.append(static_cast<qint64>(matrix.rows()));
        }
        clips.append(cborIntegers(clip.subject, clip.time.start.count(), clip.time.end.count(), clip.frames,
                                  clip.windows.first, clip.windows.count)
                     << clip.name << clip.video << rows);
    }
    QCborArray windows;
    for (const Dataset::Window& window : dataset.windows) {
        windows.append(cborIntegers(window.clip, window.frames.first, window.frames.count, window.time.start.count(),
                                    window.time.end.count()));
    }
    return {{"layout", static_cast<int>(dataset.layout)},
            {"task", dataset.task},
            {"targets", QCborArray::fromStringList(dataset.targets)},
            {"rate", dataset.rate.hertz()},
            {"simulated", dataset.simulated},
            {"fingerprint", dataset.fingerprint},
            {"modalities", modalities},
            {"subjects", subjects},
            {"clips", clips},
            {"windows", windows},
            {"labels", packFloats(dataset.labels)}};
}

/// `features` has each modality's rows, clip after clip.
Dataset datasetFromCbor(const QCborMap& outline, const std::vector<FeatureMatrix>& features) {
    Dataset dataset;
    dataset.layout = static_cast<Dataset::Layout>(outline.value("layout").toInteger());
    dataset.task = outline.value("task").toString();
    dataset.targets = outline.value("targets").toVariant().toStringList();
    dataset.rate = FrameRate(outline.value("rate").toDouble());
    dataset.simulated = outline.value("simulated").toBool();
    dataset.fingerprint = outline.value("fingerprint").toByteArray();
    dataset.labels = unpackFloats(outline.value("labels").toByteArray());
    const auto eachRow = [&](const QString& key, const std::function<void(const QCborArray&)>& take) {
        for (const auto& row : outline.value(key).toArray()) {
            take(row.toArray());
        }
    };
    for (const auto& kind : outline.value("modalities").toArray()) {
        dataset.modalities.push_back(featureKindFromJson(kind.toMap().toJsonObject()));
    }
    eachRow("subjects", [&](const QCborArray& row) {
        dataset.subjects.push_back({row.at(1).toString(), static_cast<Dataset::Partition>(sizeAt(row, 0))});
    });
    std::vector<std::size_t> taken(features.size());
    eachRow("clips", [&](const QCborArray& row) {
        Dataset::Clip clip{sizeAt(row, 0), row.at(6).toString(), row.at(7).toString(), spanAt(row, 1), sizeAt(row, 3)};
        clip.windows = {sizeAt(row, 4), sizeAt(row, 5)};
        for (std::size_t modality = 0; modality < features.size(); ++modality) {
            const std::size_t rows = sizeAt(row.at(8).toArray(), static_cast<qsizetype>(modality));
            clip.features.push_back(features[modality].slice(taken[modality], rows));
            taken[modality] += rows;
        }
        dataset.clips.push_back(std::move(clip));
    });
    eachRow("windows", [&](const QCborArray& row) {
        dataset.windows.push_back({sizeAt(row, 0), {sizeAt(row, 1), sizeAt(row, 2)}, spanAt(row, 3)});
    });
    return dataset;
}

} // namespace

void DataFreezer::freeze(const TrainingRun& run, const Dataset& dataset) {
    if (frozenDataOf(run)) {
        return;
    }
    QDir().mkpath(frozenFolder(run));
    for (std::size_t modality = 0; modality < dataset.modalities.size(); ++modality) {
        freezeModality(dataset, modality, frozenFeatures(run, modality));
    }
    writeSealedFile(frozenFolder(run) + "/outline", frozenKind, outlineCbor(dataset));
}

void DataFreezer::freezeModality(const Dataset& dataset, std::size_t modality, const QString& path) {
    const std::size_t width = dataset.modalities[modality].width;
    Digest digest;
    digest.number(static_cast<qint64>(width));
    for (const Dataset::Clip& clip : dataset.clips) {
        digest.values(clip.features[modality].values());
    }
    QString& same = written_[digest.hex()];
    std::error_code unlinked;
    std::filesystem::create_hard_link(same.toStdU16String(), path.toStdU16String(), unlinked);
    if (unlinked) {
        MatrixWriter file(path, width);
        for (const Dataset::Clip& clip : dataset.clips) {
            file.append(clip.features[modality].values());
        }
        file.finish({});
        file.commit();
        same = path;
    }
}

std::optional<Dataset> frozenDataOf(const TrainingRun& run) {
    const std::optional<QCborMap> outline = readSealedFile(frozenFolder(run) + "/outline", frozenKind);
    if (!outline || outline->value("fingerprint").toByteArray() != run.fingerprint) {
        return std::nullopt;
    }
    std::vector<FeatureMatrix> features;
    while (std::ssize(features) < outline->value("modalities").toArray().size()) {
        const std::optional<MatrixFile> file = openMatrixFile(frozenFeatures(run, features.size()));
        if (!file) {
            return std::nullopt;
        }
        features.push_back(file->matrix);
    }
    return datasetFromCbor(*outline, features);
}

void removeFrozenData(const TrainingRun& run) {
    QDir(frozenFolder(run)).removeRecursively();
}

} // namespace droll
