#pragma once

#include "ui/report/findings.h"
#include "ui/report/paper.h"

namespace droll {

[[nodiscard]] Paper composeReport(const Findings& findings);

} // namespace droll
