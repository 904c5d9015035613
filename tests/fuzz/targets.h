#pragma once

#include <QByteArray>
#include <QString>

#include <map>

// One entry for each parser of ours. It takes any bytes, and throws only for a finding: an exception other than Error,
// or a result that breaks what its header promises.
namespace droll::fuzz {

/// Tells whether the parser accepted the input.
using Target = bool (*)(const QByteArray& input);

/// By the names of the folders in `inputs`.
[[nodiscard]] const std::map<QString, Target>& targets();

bool table(const QByteArray& input);
bool darma(const QByteArray& input);
bool subtitles(const QByteArray& input);
bool textGrid(const QByteArray& input);
bool elan(const QByteArray& input);
bool safetensors(const QByteArray& input);
bool checkpoint(const QByteArray& input);
bool npy(const QByteArray& input);
bool pack(const QByteArray& input);

} // namespace droll::fuzz
