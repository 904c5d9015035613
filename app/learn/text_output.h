#pragma once

#include "core/text/compare_groups.h"
#include "core/text/explain_text.h"

namespace droll {

[[nodiscard]] QJsonObject textScoresJson(const TextScores& scores);
/// A row for each named set of texts.
[[nodiscard]] QStringList textScoresLines(const std::vector<std::pair<QString, TextScores>>& rows);
[[nodiscard]] QJsonObject textModelJson(const TextModel& model);

/// With "texts", "summary" and, for trees, "tree".
[[nodiscard]] QJsonObject explanationsJson(const TextModel& model, const QStringList& texts,
                                           const std::vector<Explanation>& explanations);
/// The strongest pushes of a single text, or the summary of several.
[[nodiscard]] QStringList explanationLines(const std::vector<Explanation>& explanations);
[[nodiscard]] QStringList treeLines(const QJsonObject& node, const QString& indent = {});
/// `row,kind,name,value,push`, with rows from 1 and a row of kind "base" for each text.
void writeExplanations(QIODevice& device, const std::vector<Explanation>& explanations);

[[nodiscard]] QJsonObject groupScoresJson(const std::vector<GroupScore>& scores);
[[nodiscard]] QStringList groupScoresLines(const std::vector<GroupScore>& scores);

} // namespace droll
