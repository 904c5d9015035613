#include "core/model/pass.h"

#include <algorithm>

namespace droll {

Trace Pass::trace(std::size_t dimensions) const {
    Trace trace;
    for (std::size_t i = 0; i < changes.size(); ++i) {
        const Time until = i + 1 < changes.size() ? std::min(changes[i + 1].time, span.end) : span.end;
        RawAxes raw = changes[i].axes;
        if (dimensions == 1) {
            // The unused axis must not stretch the used one.
            raw[1] = static_cast<std::int16_t>(std::min(calibration.axes[1].centre, 32767.0));
        }
        const Point point = calibration.apply(raw);
        trace.append({std::max(changes[i].time, span.start), until}, {point[0], dimensions == 1 ? missing : point[1]});
    }
    return trace;
}

} // namespace droll
