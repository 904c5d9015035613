#include "core/model/version.h"

namespace droll {

const char* version() {
    return DROLL_VERSION;
}

} // namespace droll
