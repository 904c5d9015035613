#include "core/text/text_folds.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <random>

namespace droll {

Indices firstRows(std::size_t count) {
    Indices rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

Indices rowsWhere(const Indices& rows, const std::function<bool(std::size_t)>& wanted) {
    Indices kept;
    std::ranges::copy_if(rows, std::back_inserter(kept), wanted);
    return kept;
}

Indices rowsWithout(const Indices& rows, const Indices& removed) {
    return rowsWhere(rows, [&](std::size_t row) { return !std::ranges::binary_search(removed, row); });
}

Series valuesAt(const Series& values, const Indices& rows) {
    Series picked(rows.size());
    std::ranges::transform(rows, picked.begin(), [&](std::size_t row) { return values[row]; });
    return picked;
}

QStringList textsAt(const QStringList& texts, const Indices& rows) {
    QStringList picked;
    for (const std::size_t row : rows) {
        picked.append(texts[static_cast<qsizetype>(row)]);
    }
    return picked;
}

void putAt(Series& values, const Indices& rows, const Series& given) {
    for (std::size_t index = 0; index < rows.size(); ++index) {
        values[rows[index]] = given[index];
    }
}

Indices rowsWithText(const QStringList& texts) {
    return rowsWhere(firstRows(texts.size()),
                     [&](std::size_t row) { return !texts[static_cast<qsizetype>(row)].trimmed().isEmpty(); });
}

std::vector<Indices> groupFolds(const QStringList& groups, const Indices& rows) {
    std::map<QString, Indices, Bytewise> byName;
    for (const std::size_t row : rows) {
        byName[groups[static_cast<qsizetype>(row)]].push_back(row);
    }
    std::vector<Indices> folds;
    folds.reserve(byName.size());
    for (auto& [name, own] : byName) {
        folds.push_back(std::move(own));
    }
    return folds;
}

std::vector<Indices> dealTextFolds(const QStringList& texts, const Series& labels, const Indices& rows,
                                   std::size_t count, int seed) {
    QStringList plain;
    for (const QString& text : texts) {
        plain.append(text.simplified().toLower());
    }
    std::vector<Indices> copies = groupFolds(plain, rows);
    std::shuffle(copies.begin(), copies.end(), std::mt19937_64(seed));
    std::stable_partition(copies.begin(), copies.end(), [&](const Indices& own) { return labels[own.front()] == 1; });
    std::vector<Indices> folds(std::min(count, copies.size()));
    for (std::size_t index = 0; index < copies.size(); ++index) {
        std::ranges::copy(copies[index], std::back_inserter(folds[index % folds.size()]));
    }
    std::ranges::for_each(folds, std::ranges::sort);
    return folds;
}

} // namespace droll
