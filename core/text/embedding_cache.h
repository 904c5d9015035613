#pragma once

#include "core/encoders/text_encoder.h"

namespace droll {

/// For each layer, a row per text: the mean over its tokens, or missing for an empty text.
/// Unless `cacheKey` is empty, it stands for the encoder, and each finished chunk of texts is kept in the user's cache.
[[nodiscard]] std::vector<FeatureMatrix> embedInChunks(const TextEncoder& encoder, const QStringList& texts,
                                                       const std::vector<int>& layers, std::size_t mostTokens,
                                                       const QString& cacheKey, const Job& job);

} // namespace droll
