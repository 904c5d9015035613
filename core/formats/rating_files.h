#pragma once

#include "core/formats/ratings.h"

namespace droll {

struct RatingFile {
    QString path;
    qsizetype argument = 0;  ///< The index of the file or folder that it came from.
    QString skipReason = {}; ///< Set where the name alone shows that it is no table.
};

/// Whether a file of this name is opened when it is met in a folder.
[[nodiscard]] bool isTableName(const QString& path);

/// The named files, and all files in the named folders to any depth, in an order that is the same everywhere.
/// Opens none of them. Throws Error for a path that does not exist and for a folder that cannot be listed.
[[nodiscard]] std::vector<RatingFile> listRatingFiles(const QStringList& filesOrFolders, const Job& job);

} // namespace droll
