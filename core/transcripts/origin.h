#pragma once

#include "core/model/transcript.h"

namespace droll {

/// How the transcript was made, such as "imported from talk.srt", in the user's language.
[[nodiscard]] QString originText(const Transcript& transcript);

} // namespace droll
