#pragma once

#include "core/model/series.h"

#include <QIODevice>
#include <QStringList>

#include <array>

namespace droll {

/// What people said of some texts. Each list has a value per text, missing where there is none. Models get these as
/// targets only: nothing that reads a text is handed one.
struct TextLabels {
    static constexpr std::size_t voteKinds = 6; ///< Not humor, then one to five stars.

    Series humor; ///< 1 or 0.
    Series ratings;
    std::array<Series, voteKinds> voteShares = {};
};

/// Names that the user gave. Where one is empty, the column is found by its usual names.
struct TextColumns {
    QString text = {};
    QString humor = {};
    QString rating = {};
};

struct TextTable {
    static constexpr qsizetype mostRows = 2'000'000;

    QStringList header;
    std::vector<QStringList> rows; ///< Every cell as it was written.
    QStringList texts;
    TextLabels labels; ///< Empty unless they were asked for.
};

enum class WithLabels : std::uint8_t { No, Yes };

/// Throws Error for a missing column and for a label that is none.
[[nodiscard]] TextTable readTextTable(const QString& path, const TextColumns& columns, WithLabels withLabels);

using NamedColumns = std::vector<std::pair<QString, Series>>;

/// The table's rows in order, followed by the new columns. Those replace old ones of the same names.
void writeTextTable(QIODevice& device, const TextTable& table, const NamedColumns& added);

} // namespace droll
