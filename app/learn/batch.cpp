#include "app/learn/batch.h"

#include "app/commands/console.h"
#include "core/model/text.h"
#include "core/runs/learn_process.h"

namespace droll {

void reportBatch(const Warnings& warnings, bool anySucceeded) {
    printWarnings({warnings.begin(), warnings.end() - (anySucceeded ? 0 : 1)});
    if (!anySucceeded) {
        throw Error(warnings.back());
    }
}

void requireNoneFailed(QStringList failedVideos) {
    failedVideos.removeDuplicates();
    if (!failedVideos.isEmpty() && !reportsEvents()) {
        throw Error(Tr::tr("These videos failed: %1.").arg(listSome(failedVideos)),
                    Tr::tr("The warnings say why. All other results are complete."));
    }
}

} // namespace droll
