#pragma once

#include "core/formats/file_sink.h"
#include "core/model/job.h"
#include "core/model/series.h"

#include <span>

// A gold standard's windows in the layouts of MuSe-Humor and Passau-SFCH, which keep times in whole milliseconds.
namespace droll {

struct LabelWindow {
    TimeRange time;         ///< In the video.
    double humor = missing; ///< 0, 1 or missing.
    double sentiment = missing;
    double direction = missing;
    bool ruled = false; ///< The researcher decided it.
};

struct LabelledClip {
    QString subject;
    QString video;
    TimeRange range;
    std::vector<LabelWindow> windows = {};
    QString name = {}; ///< The segment's, as it was read.
};

/// label_segments/ and metadata/partition.csv. These hold no sentiment or direction.
void writeMuse(std::span<const LabelledClip> clips, const FileSink& sink);
/// labels/gold_standard.csv.
void writePassau(std::span<const LabelledClip> clips, const FileSink& sink);

/// Reads a package's folder, its label_segments, or one file of it, in the order of the paths. Throws Error.
[[nodiscard]] std::vector<LabelledClip> readMuseLabels(const QString& path, const Job& job = {});
/// Reads gold_standard.csv, in its order. A video's subject is the folder that the release keeps its features in, and
/// empty where there is none. Throws Error.
[[nodiscard]] std::vector<LabelledClip> readPassauGold(const QString& path);

} // namespace droll
