#pragma once

#include "core/model/error.h"
#include "core/model/pass.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>

namespace droll {

class StudyFile;

/// Writes a sitting to its study on a thread of its own, in the order given, so that a slow disk delays nobody. What
/// fails to be written stays in memory, with all that follows it, and is tried again until it succeeds. Any thread may
/// call anything.
class StudyWriter {
public:
    /// Opens the study for writing at once, so that problem() tells of a read-only one before anything is rated.
    explicit StudyWriter(QString path);
    /// Tries once more. Ask flush() first: what cannot be written now is lost.
    ~StudyWriter();

    /// A pass with only its new changes. It is committed within 150 ms, plus the time that the disk takes.
    void grow(const Pass& growth);
    /// Any other change. It must be safe to repeat after it threw.
    void write(std::function<void(StudyFile&)> change);
    /// The take once everything before this call is written. A failure to read it comes out of the future.
    [[nodiscard]] std::future<Trace> loadTake(const QString& video, const QString& rater);

    /// Waits for one more attempt at what is unsaved, and returns whether all is saved.
    bool flush();
    [[nodiscard]] bool hasUnsaved() const;
    /// Why the last attempt failed; empty once one succeeds.
    [[nodiscard]] std::optional<Problem> problem() const;
    [[nodiscard]] const QString& path() const { return path_; }

private:
    /// A growth of a pass, or else a step.
    struct Item {
        std::function<void(StudyFile&)> step;
        Pass growth = {};
        bool changesStudy = true;
    };

    void add(Item item);
    void run(const std::stop_token& stop);
    void attempt();

    const QString path_;
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Item> waiting_;
    std::size_t unsaved_ = 0; ///< Items that change the study, waiting or taken.
    std::uint64_t attemptsBegun_ = 0;
    std::uint64_t attemptsEnded_ = 0;
    bool hurry_ = true;
    std::optional<Problem> problem_;

    // The writer thread's own.
    std::deque<Item> taken_;
    Pass latestPass_;
    std::unique_ptr<StudyFile> file_;
    std::jthread thread_;
};

} // namespace droll
