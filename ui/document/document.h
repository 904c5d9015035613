#pragma once

#include "core/analysis/agreement.h"
#include "core/storage/changes.h"
#include "ui/document/worker.h"

#include <QUndoStack>

namespace droll {

/// A gold standard with its agreement.
struct Analysis {
    GoldStandard gold;
    Agreement agreement;
};

/// The open study, as all pages share it: its latest state as an immutable value, its analysis, the selection and undo.
/// Use it from the GUI thread. Files are read and written on a worker, so every change arrives by a signal.
class Document : public QObject {
    Q_OBJECT

public:
    /// Runs on the worker, with a connection of its own. It commits once.
    using Edit = std::function<Worker::Delivery(StudyFile&, const Job&)>;

    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    /// Ends in opened() or failed(); after a failure the study that was open stays open.
    void open(const QString& path);
    /// Opens the study whose path `make` returns, after running it on the worker.
    void openResultOf(std::function<QString(const Job&)> make, Worker::Delivery afterwards = {});
    /// Reads what was stored behind the document's back, such as a recorded pass.
    void reload();
    /// Saves the edit at once, as one step of undo named `label` (none if that is empty). What it returns is called
    /// after studyChanged(). A failure goes to `onFailure` if there is one, else to failed().
    void edit(const QString& label, Edit edit, Worker::OnFailure onFailure = {});
    /// The same for an edit with no result.
    void change(const QString& label, std::function<void(StudyFile&)> write);

    /// Empty if no study is open.
    [[nodiscard]] const QString& path() const { return path_; }
    /// Null if no study is open.
    [[nodiscard]] const std::shared_ptr<const Study>& study() const { return study_; }
    /// Null until it is computed, and where analysisProblem() says why there is none.
    [[nodiscard]] const std::shared_ptr<const Analysis>& analysis() const { return analysis_; }
    /// What models are held against: the analysis, or in a study without ratings its imported labels, with no
    /// agreement.
    [[nodiscard]] const std::shared_ptr<const Analysis>& labels() const { return analysis_ ? analysis_ : imported_; }
    [[nodiscard]] const std::optional<Problem>& analysisProblem() const { return analysisProblem_; }

    /// The study's recipe, or the one that is being tried.
    [[nodiscard]] const Recipe& recipe() const { return recipe_; }
    /// Analyses with this recipe, without storing it.
    void tryRecipe(const Recipe& recipe);
    /// Stores the recipe. In a read-only study it stays in use until the study is closed.
    void setRecipe(const Recipe& recipe);

    /// Null if the study has no videos.
    [[nodiscard]] const Video* selectedVideo() const;
    /// Another video puts the playhead at 0.
    void selectVideo(const QString& name);
    [[nodiscard]] Time playhead() const { return playhead_; }
    void setPlayhead(Time time);
    /// Selects the video and asks for the span to be shown, and looped unless it is empty, in Review.
    void reveal(const QString& video, TimeRange span);

    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }
    /// Other long work on the study, such as an export, with the same progress, Cancel and failed().
    void work(Worker::Task task) { fileWorker_.run(std::move(task), reportFailure()); }
    /// Emits noticed().
    void notice(QStringList lines, const Warnings& warnings = {});
    [[nodiscard]] Worker& worker() { return fileWorker_; }
    /// Whether a change or an analysis is still under way.
    [[nodiscard]] bool busy() const { return fileWorker_.busy() || analysisWorker_.busy(); }

signals:
    /// Another study is about to replace this one.
    void aboutToClose();
    /// After studyChanged(), when it is another study.
    void opened();
    void studyChanged();
    void recipeChanged();
    void analysisChanged();
    void selectionChanged();
    void playheadChanged(droll::Time time);
    void revealed(droll::TimeRange span);
    /// A finished step that the user should hear of, such as an export; the window shows it.
    void noticed(const QString& text);
    void failed(const droll::Problem& problem);

private:
    class UndoStep;

    void replay(const QByteArray& changes, Replay direction);
    void adopt(std::shared_ptr<const Study> study);
    void analyse();
    [[nodiscard]] Worker::OnFailure reportFailure();

    QString path_;
    std::shared_ptr<const Study> study_;
    Recipe recipe_;
    int recipeEditsUnderWay_ = 0;
    std::shared_ptr<const Analysis> analysis_;
    std::shared_ptr<const Analysis> imported_;
    std::optional<Problem> analysisProblem_;
    QString selectedVideo_;
    Time playhead_{};
    QUndoStack undoStack_;
    Worker fileWorker_;
    Worker analysisWorker_;
};

} // namespace droll
