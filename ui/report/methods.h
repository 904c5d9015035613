#pragma once

#include "ui/report/findings.h"

namespace droll {

/// What was done and found, in sentences that a paper can take over. Steps that the recipe switches off are left out.
[[nodiscard]] QString methodsParagraph(const Findings& findings);

} // namespace droll
