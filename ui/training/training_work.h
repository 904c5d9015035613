#pragma once

#include "core/runs/training_run.h"
#include "ui/document/study_features.h"

namespace droll {

class Banner;

/// What can be asked of droll-learn about models of the open study. Each call returns at once, and the work waits in
/// the learner's queue.
class TrainingWork : public QObject {
    Q_OBJECT

public:
    /// The banner says what has to be done first, and has the button for it. All four outlive this.
    TrainingWork(Document& document, Learner& learner, StudyFeatures& features, Banner& banner, QObject* parent);

    /// If not, the banner says why, and `again` is called once the subjects are confirmed.
    [[nodiscard]] bool canTrain(const std::function<void()>& again);
    /// An empty name is made from the settings.
    void train(const RunSettings& settings, const QString& name);
    void resume(const TrainingRun& run);
    /// Trains it once more, on all subjects.
    void save(const TrainingRun& run, const QString& path);
    /// With its predictions in the study, whose removal alone can be undone.
    void remove(const TrainingRun& run);
    /// Extracts what the saved model needs, and stores its predictions for every video.
    void apply(const QString& path);
    /// The whole way: extracts the sets that need no download, trains on them, and predicts the unrated videos.
    void findHumor();

signals:
    /// The study now has these predictions.
    void predicted(const QString& model, const QString& task);
    /// findHumor() has ended. The video is the one to look at first.
    void humorFound(const QString& video);
    /// A run is gone.
    void removed();
    void addVideosRequested();
    void studyPageRequested();
    void annotatePageRequested();
    void goldPageRequested();

private:
    void startTraining(const QString& title, const QStringList& arguments);
    void extractThenTrain(QStringList sets);
    void trainOnWhatThereIs();

    Document& document_;
    Learner& learner_;
    StudyFeatures& features_;
    Banner& banner_;
};

} // namespace droll
