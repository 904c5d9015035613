#include "core/runs/run_events.h"

#include "core/runs/job_files.h"

namespace droll {

QJsonObject EpochReport::toJson() const {
    return {{"job", static_cast<qint64>(job)}, {"fold", fold},   {"seed", seed}, {"member", member},
            {"candidate", candidate},          {"epoch", epoch}, {"loss", loss}, {"validation", validation}};
}

EpochReport EpochReport::fromJson(const QJsonObject& json) {
    return {.job = static_cast<std::size_t>(json["job"].toInteger()),
            .fold = json["fold"].toString(),
            .seed = json["seed"].toInt(),
            .member = json["member"].toString(),
            .candidate = json["candidate"].toInt(),
            .epoch = json["epoch"].toInt(),
            .loss = json["loss"].toDouble(missing),
            .validation = json["validation"].toDouble(missing)};
}

std::vector<EpochReport> readCurves(const TrainingRun& run) {
    std::vector<EpochReport> curves;
    for (std::size_t job = 0; job < run.jobs.size(); ++job) {
        if (const std::optional<JobOutcome> outcome = readJobOutcome(run, job)) {
            curves.insert(curves.end(), outcome->curves.begin(), outcome->curves.end());
        }
    }
    return curves;
}

} // namespace droll
