#pragma once

#include "core/model/job.h"
#include "core/model/trace.h"

namespace droll {

/// The sound's peak level in 0..1 for each 40 ms, as the first dimension of a trace. A long file takes seconds, so
/// `onPart` gets the trace so far now and then. Throws Error.
[[nodiscard]] Trace readWaveform(const QString& path, const Job& job,
                                 const std::function<void(const Trace&)>& onPart = {});

} // namespace droll
