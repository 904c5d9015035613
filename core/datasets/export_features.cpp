#include "core/datasets/export_features.h"

#include "core/datasets/feature_catalogue.h"
#include "core/formats/file_names.h"
#include "core/formats/table_writer.h"
#include "core/storage/load.h"
#include "core/tasks/output_file.h"

#include <QDir>

namespace droll {
namespace {

void writeFeatureTable(TableWriter& table, const FeatureKind& kind, const FeatureMatrix& rows, FrameRate rate) {
    QStringList header = QStringList{"start", "end"} + kind.columns;
    for (std::size_t column = 0; kind.columns.isEmpty() && column < kind.width; ++column) {
        header.append(QString::number(column));
    }
    table.header(header);
    for (std::size_t frame = 0; frame < rows.rows(); ++frame) {
        table.seconds(rate.startOf(frame)).seconds(rate.startOf(frame + 1));
        for (const float value : rows.row(frame)) {
            table.exactly(value);
        }
        table.endRow();
    }
    table.finish();
}

} // namespace

QStringList exportFeatures(const QString& studyPath, const QString& set, const QString& folder, const Job& job) {
    const StudyFile studyFile = StudyFile::open(studyPath, Access::Read);
    const Study study = loadOutline(studyFile);
    const FeatureStore store(studyPath);
    FeatureSet features = store.load(set, study);
    for (const QString& video : outdatedVideos(studyFile, study, store, features.kind)) {
        features.videos.erase(video);
    }
    if (features.videos.empty()) {
        throw Error(Tr::tr("The features “%1” are lacking or out of date for all of these videos: %2.")
                        .arg(set, listSome(study.videoNames())),
                    Tr::tr("Extract or import them again."), studyPath);
    }
    QStringList paths;
    for (const auto& [video, rows] : features.videos) {
        job.progress(Tr::tr("Writing the features"),
                     static_cast<double>(paths.size()) / static_cast<double>(features.videos.size()));
        paths.append(QDir(folder).filePath(safeFileName(video) + ".csv"));
        OutputFile file(paths.back());
        TableWriter table(file.device());
        writeFeatureTable(table, features.kind, rows, study.scheme.rate);
        file.commit();
    }
    return paths;
}

} // namespace droll
