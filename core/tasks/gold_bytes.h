#pragma once

#include "core/analysis/gold_standard.h"

// A whole gold standard as bytes: the format's version (uint32, big-endian), the length of the fields (likewise), and
// the fields as a zlib stream. Fields are little-endian with no padding: doubles as float64, labels and flags as one
// byte, every other number as int64, times in microseconds. A list is its length and its items; a text, or the JSON of
// the scheme and the recipe, is a list of UTF-8 bytes. gold_bytes.cpp has their order.
namespace droll {

[[nodiscard]] QByteArray encodeGold(const GoldStandard& gold);

/// Empty if the bytes are no gold standard. Throws Error if they are of a newer version.
[[nodiscard]] std::optional<GoldStandard> decodeGold(const QByteArray& bytes);

} // namespace droll
