#pragma once

#include "core/formats/feature_columns.h"
#include "core/formats/feature_files.h"
#include "core/model/series.h"

namespace droll {

/// What a row of features says of its time and its face.
struct FeatureStamp {
    std::size_t row = 0; ///< Among the rows as they were read.
    qint64 line = 0;
    TimeRange time = {};          ///< As far as the table has columns for it.
    double frame = 0;             ///< Its number, else the row's.
    double wholeSecond = missing; ///< Py-Feat's time, rounded down.
    double face = missing;        ///< OpenFace's number of the face, or Py-Feat's width of it.
    bool failed = false;          ///< No face was found.
};

/// Leaves one stamp for each moment, in order, each with the time that it stands for. Tells `piece` how, and places
/// errors there. There is one stamp at least. Throws Error.
void giveTimes(std::vector<FeatureStamp>& stamps, const FeatureColumns& columns, std::optional<double> hertz,
               FeaturePiece& piece);

} // namespace droll
