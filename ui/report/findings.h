#pragma once

#include "core/analysis/diagnostics.h"
#include "core/tasks/evaluate.h"
#include "core/tasks/snapshots.h"

namespace droll {

/// All that a report tells.
struct Findings {
    QString name;
    Study study;
    GoldStandard gold;
    std::optional<Snapshot> snapshot; ///< Where the gold standard was frozen.
    Agreement agreement;
    Diagnostics diagnostics;
    Evaluation evaluation;
    Warnings warnings;
};

} // namespace droll
