#pragma once

#include "core/formats/header.h"

#include <QStringList>

namespace droll {

/// What the columns of a table of features are. Each index is none where the table has no such column.
struct FeatureColumns {
    enum class Format : std::uint8_t { Plain, OpenSmile, PyFeat, OpenFace, Muse };
    using Index = std::optional<std::size_t>;

    Format format = Format::Plain;
    std::size_t width = 0; ///< Of the table.
    Index name = {};       ///< Of a video, its file, or a clip.
    Index start = {};      ///< Or the only time stamp.
    Index end = {};
    Index frame = {}; ///< Used only where there is no time.
    TimeUnit startUnit = TimeUnit::Auto;
    TimeUnit endUnit = TimeUnit::Auto;
    Index success = {}; ///< OpenFace's, as is the next.
    Index faceId = {};
    Index wholeSecond = {}; ///< Py-Feat's, as is the next.
    Index faceWidth = {};
    std::vector<std::size_t> values = {};
    QStringList valueNames = {};
    QStringList wordNames = {}; ///< Of the columns that were left out because they hold words.

    [[nodiscard]] QString formatName() const;
};

/// Leaves out a workbook's notes: the sheets without rows of numbers, and those without times beside one that has them.
[[nodiscard]] std::vector<Table> sheetsOfFeatures(std::vector<Table> tables);

/// Finds the header and leaves `rows` on it, or before the first row if the table has numbers only. `patterns`, such as
/// "AU*", choose among the columns of values; none takes them all. Throws Error.
[[nodiscard]] FeatureColumns seekFeatureColumns(Rows& rows, const QStringList& patterns);

} // namespace droll
