#pragma once

#include "core/model/features.h"

#include <array>
#include <functional>

namespace droll {

/// Gives a row for each word, missing where it has none.
using WordVectors = std::function<FeatureMatrix(const QStringList& lowerWords)>;

/// Looks words up in a word2vec file, binary or text, which it reads through once for each call. Words that the file
/// has in lower case win over others. Throws Error, also when it is called.
[[nodiscard]] WordVectors word2vecFile(const QString& path);

inline constexpr std::array incongruityNames{"disconnection", "repetition"};

/// The largest and the smallest cosine distance between two of the vectors. Missing if there are not two.
[[nodiscard]] std::array<double, incongruityNames.size()>
incongruityOf(const std::vector<std::span<const float>>& vectors);

} // namespace droll
