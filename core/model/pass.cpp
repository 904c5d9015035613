#include "core/model/pass.h"

#include <algorithm>

namespace droll {

Trace Pass::trace(std::size_t dimensions) const {
    Trace trace;
    for (std::size_t i = 0; i < changes.size(); ++i) {
        const Time until = i + 1 < changes.size() ? std::min(changes[i + 1].time, span.end) : span.end;
        trace.append({std::max(changes[i].time, span.start), until}, calibration.apply(changes[i].axes, dimensions));
    }
    return trace;
}

} // namespace droll
