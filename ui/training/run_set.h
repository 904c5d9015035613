#pragma once

#include "core/runs/run_events.h"
#include "core/runs/run_result.h"
#include "ui/document/learner.h"

namespace droll {

/// The open study's training runs as their folders have them, with the curves of the one that is training now.
/// Use it from the GUI thread.
class RunSet : public QObject {
    Q_OBJECT

public:
    struct Run : TrainingRun {
        std::size_t foldsDone = 0;            ///< Of foldJobs().
        std::optional<RunResult> result = {}; ///< Empty while it is unfinished.
        std::vector<EpochReport> epochs = {};
    };

    /// Both outlive it.
    RunSet(Document& document, Learner& learner, QObject* parent = nullptr);

    /// Reads the folders again, on a worker. It does so by itself while a run trains.
    void refresh();
    /// Newest first.
    [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }
    [[nodiscard]] bool isTraining(const Run& run) const { return run.folder == training_; }
    /// Those on disk, and those of the jobs under way. The job that trains on all subjects is left out.
    [[nodiscard]] std::vector<EpochReport> epochsOf(const Run& run) const;

signals:
    void changed();
    /// An epoch has ended.
    void grew();
    /// This run begins or resumes. It is listed with the next changed().
    void began(const QString& folder);

private:
    void take(const QString& event, const QJsonObject& fields);

    Document& document_;
    std::vector<Run> runs_;
    QString training_;
    std::vector<EpochReport> liveEpochs_;
    Worker worker_;
};

} // namespace droll
