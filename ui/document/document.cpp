#include "ui/document/document.h"

#include "core/model/text.h"
#include "core/storage/edits.h"
#include "core/storage/load.h"
#include "core/tasks/import_labels.h"
#include "ui/document/freed_on_worker.h"

#include <QFileInfo>

namespace droll {

/// An edit that is stored already, so its first redo does nothing.
class Document::UndoStep : public QUndoCommand {
public:
    UndoStep(Document& document, const QString& label, QByteArray changes)
        : QUndoCommand(label), document_(document), changes_(std::move(changes)) {}

    void undo() override { document_.replay(changes_, Replay::Undo); }
    void redo() override {
        if (std::exchange(pushed_, true)) {
            document_.replay(changes_, Replay::Redo);
        }
    }

private:
    Document& document_;
    QByteArray changes_;
    bool pushed_ = false;
};

Document::Document(QObject* parent) : QObject(parent) {
    constexpr int mostUndoSteps = 200;
    undoStack_.setUndoLimit(mostUndoSteps);
}

Document::~Document() = default;

Worker::OnFailure Document::reportFailure() {
    return [this](const Problem& problem) { emit failed(problem); };
}

void Document::open(const QString& path) {
    openResultOf([path](const Job&) { return path; });
}

void Document::openResultOf(std::function<QString(const Job&)> make, Worker::Delivery afterwards) {
    fileWorker_.run(
        [this, make = std::move(make), afterwards = std::move(afterwards)](const Job& job) -> Worker::Delivery {
            const QString path = QFileInfo(make(job)).absoluteFilePath();
            auto study = freedOnWorker(loadStudy(StudyFile::open(path, Access::Read), job));
            return [this, path, study, afterwards] {
                emit aboutToClose();
                path_ = path;
                study_.reset();
                analysis_.reset();
                imported_.reset();
                analysisProblem_.reset();
                selectedVideo_.clear();
                playhead_ = {};
                undoStack_.clear();
                adopt(study);
                emit analysisChanged();
                emit opened();
                if (afterwards) {
                    afterwards();
                }
            };
        },
        reportFailure());
}

void Document::reload() {
    if (!study_) {
        return;
    }
    fileWorker_.run(
        [this, path = path_, earlier = study_](const Job& job) -> Worker::Delivery {
            auto study = freedOnWorker(loadStudy(StudyFile::open(path, Access::Read), job, earlier.get()));
            return [this, path, study] {
                if (path == path_) {
                    adopt(study);
                }
            };
        },
        reportFailure());
}

void Document::edit(const QString& label, Edit edit, Worker::OnFailure onFailure) {
    fileWorker_.run(
        [this, label, edit = std::move(edit), path = path_, earlier = study_](const Job& job) -> Worker::Delivery {
            StudyFile file = StudyFile::open(path, Access::Write);
            Worker::Delivery result;
            const QByteArray changes = recordChanges(file, [&] { result = edit(file, job); });
            // The edit is stored, so from here on it cannot be cancelled.
            auto study = freedOnWorker(loadStudy(file, {}, earlier.get()));
            return [this, label, changes, path, study, result] {
                if (path != path_) {
                    return;
                }
                if (!changes.isEmpty() && !label.isEmpty()) {
                    undoStack_.push(new UndoStep(*this, label, changes));
                }
                adopt(study);
                if (result) {
                    result();
                }
            };
        },
        onFailure ? std::move(onFailure) : reportFailure());
}

void Document::change(const QString& label, std::function<void(StudyFile&)> write) {
    edit(label, [write = std::move(write)](StudyFile& file, const Job&) {
        write(file);
        return Worker::Delivery();
    });
}

void Document::replay(const QByteArray& changes, Replay direction) {
    edit(
        {},
        [changes, direction](StudyFile& file, const Job&) {
            replayChanges(file, changes, direction);
            return Worker::Delivery();
        },
        [this](const Problem& problem) {
            // The stack has moved and the file has not, so its steps no longer describe the file.
            undoStack_.clear();
            emit failed(problem);
        });
}

void Document::adopt(std::shared_ptr<const Study> study) {
    // A recipe that is being tried, or is still on its way to the file, outlasts the changes that come before it.
    const bool storedRecipeChanged = !study_ || study_->recipe != study->recipe;
    study_ = std::move(study);
    if (storedRecipeChanged && recipeEditsUnderWay_ == 0) {
        recipe_ = study_->recipe;
    }
    const bool selectionLost = study_->video(selectedVideo_) == nullptr;
    if (selectionLost) {
        selectedVideo_ = study_->videos.empty() ? QString() : study_->videos.front().name;
        playhead_ = {};
    }
    analyse();
    emit studyChanged();
    emit recipeChanged();
    if (selectionLost) {
        emit selectionChanged();
    }
}

void Document::analyse() {
    analysisWorker_.runInstead(
        [this, path = path_, study = study_, recipe = recipe_](const Job& job) -> Worker::Delivery {
            auto analysis = freedOnWorker(Analysis());
            if (std::optional<GoldStandard> labels = importedLabels(path, *study)) {
                analysis->gold = std::move(*labels);
                return [this, analysis] {
                    analysis_.reset();
                    imported_ = analysis;
                    analysisProblem_ = {Tr::tr("The study has imported labels and no ratings."),
                                        Tr::tr("Rate a video, or import rating files.")};
                    emit analysisChanged();
                };
            }
            analysis->gold = computeGoldStandard(*study, recipe, job);
            analysis->agreement = computeAgreement(analysis->gold, job);
            return [this, analysis] {
                analysis_ = analysis;
                analysisProblem_.reset();
                emit analysisChanged();
            };
        },
        [this](const Problem& problem) {
            analysis_.reset();
            imported_.reset();
            analysisProblem_ = problem;
            emit analysisChanged();
        });
}

void Document::tryRecipe(const Recipe& recipe) {
    if (study_ && recipe != recipe_) {
        recipe_ = recipe;
        // The running analysis may finish first, or a steady drag would show nothing until it stops.
        analysisWorker_.whenIdle(this, [this] {
            if (!analysisWorker_.busy() && (!analysis_ || analysis_->gold.recipe != recipe_)) {
                analyse();
            }
        });
        emit recipeChanged();
    }
}

void Document::setRecipe(const Recipe& recipe) {
    tryRecipe(recipe);
    // The count falls when the task is gone, however it ended.
    ++recipeEditsUnderWay_;
    const std::shared_ptr<void> underWay(nullptr, [this](void*) {
        QMetaObject::invokeMethod(
            this, [this] { --recipeEditsUnderWay_; }, Qt::QueuedConnection);
    });
    change(Tr::tr("Change the recipe"), [recipe, underWay](StudyFile& file) { putRecipe(file, recipe); });
}

const Video* Document::selectedVideo() const {
    return study_ ? study_->video(selectedVideo_) : nullptr;
}

void Document::selectVideo(const QString& name) {
    if (name != selectedVideo_ && study_ && study_->video(name) != nullptr) {
        selectedVideo_ = name;
        playhead_ = {};
        emit selectionChanged();
    }
}

void Document::notice(QStringList lines, const Warnings& warnings) {
    std::ranges::transform(warnings, std::back_inserter(lines), &Problem::text);
    if (!lines.isEmpty()) {
        emit noticed(lines.join('\n'));
    }
}

void Document::reveal(const QString& video, TimeRange span) {
    selectVideo(video);
    setPlayhead(span.start);
    emit revealed(span);
}

void Document::setPlayhead(Time time) {
    if (std::exchange(playhead_, time) != time) {
        emit playheadChanged(time);
    }
}

} // namespace droll
