#pragma once

#include "core/analysis/gold_standard.h"

namespace droll {

struct GoldExport {
    QString path;            ///< "-" for the standard output.
    bool frames = false;     ///< The fused frames in place of windows. A recipe without a vote has only those.
    QStringList inputs = {}; ///< Files that must not be replaced.
};

struct GoldExported {
    std::size_t rows = 0;
    QString recipePath; ///< Empty where the table went to a stream.
};

/// The JSON that goes beside every export: the recipe and what it learned, the scheme and Droll's version.
[[nodiscard]] QByteArray exportNote(const GoldStandard& gold);

/// Writes the table, and its note as NAME.recipe.json. The same gold standard gives the same bytes.
GoldExported exportGold(const GoldStandard& gold, const GoldExport& request, const Job& job = {});

} // namespace droll
