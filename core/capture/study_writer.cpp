#include "core/capture/study_writer.h"

#include "core/storage/passes.h"

namespace droll {
namespace {

constexpr std::chrono::milliseconds commitPeriod(150);

/// Moves the growth's changes into the pass, so that doing it twice adds nothing.
void absorb(Pass& pass, Pass& growth) {
    const std::vector<StickChange> added = std::exchange(growth.changes, {});
    if (pass.uid != growth.uid) {
        pass = growth;
    }
    pass.span = growth.span;
    pass.changes.insert(pass.changes.end(), added.begin(), added.end());
}

} // namespace

StudyWriter::StudyWriter(QString path)
    : path_(std::move(path)), thread_([this](const std::stop_token& stop) { run(stop); }) {}

StudyWriter::~StudyWriter() = default;

void StudyWriter::grow(const Pass& growth) {
    Item item{{}, growth};
    const std::scoped_lock lock(mutex_);
    if (!waiting_.empty() && waiting_.back().growth.uid == growth.uid) {
        absorb(waiting_.back().growth, item.growth);
    } else {
        waiting_.push_back(std::move(item));
        ++unsaved_;
    }
}

void StudyWriter::write(std::function<void(StudyFile&)> change) {
    add({std::move(change)});
}

std::future<Trace> StudyWriter::loadTake(const QString& video, const QString& rater) {
    const auto load = std::make_shared<std::packaged_task<Trace(StudyFile&)>>(
        [video, rater](const StudyFile& file) { return loadTrace(file, video, rater); });
    std::future<Trace> take = load->get_future();
    add({.step = [load](StudyFile& file) { (*load)(file); }, .changesStudy = false});
    return take;
}

bool StudyWriter::flush() {
    std::unique_lock lock(mutex_);
    const std::uint64_t next = attemptsBegun_ + 1;
    hurry_ = true;
    changed_.notify_all();
    changed_.wait(lock, [&] { return unsaved_ == 0 || attemptsEnded_ >= next; });
    return unsaved_ == 0;
}

bool StudyWriter::hasUnsaved() const {
    const std::scoped_lock lock(mutex_);
    return unsaved_ > 0;
}

std::optional<Problem> StudyWriter::problem() const {
    const std::scoped_lock lock(mutex_);
    return problem_;
}

void StudyWriter::add(Item item) {
    const std::scoped_lock lock(mutex_);
    unsaved_ += item.changesStudy ? 1 : 0;
    waiting_.push_back(std::move(item));
    hurry_ = true;
    changed_.notify_all();
}

void StudyWriter::run(const std::stop_token& stop) {
    auto due = std::chrono::steady_clock::now();
    for (bool last = false; !last;) {
        {
            std::unique_lock lock(mutex_);
            changed_.wait_until(lock, stop, due, [this] { return hurry_; });
            last = stop.stop_requested();
            due = std::chrono::steady_clock::now() + commitPeriod;
            hurry_ = false;
            ++attemptsBegun_;
            std::ranges::move(waiting_, std::back_inserter(taken_));
            waiting_.clear();
        }
        std::optional<Problem> problem;
        try {
            attempt();
        } catch (const std::exception& failure) {
            problem = problemOf(failure);
            // A drive that went away and came back needs a new connection.
            file_.reset();
        }
        const std::scoped_lock lock(mutex_);
        problem_ = std::move(problem);
        ++attemptsEnded_;
        changed_.notify_all();
    }
}

void StudyWriter::attempt() {
    if (!file_) {
        file_ = std::make_unique<StudyFile>(StudyFile::open(path_, Access::Write));
    }
    for (; !taken_.empty(); taken_.pop_front()) {
        Item& item = taken_.front();
        if (item.step) {
            item.step(*file_);
        } else {
            absorb(latestPass_, item.growth);
            savePass(*file_, latestPass_);
        }
        const std::scoped_lock lock(mutex_);
        unsaved_ -= item.changesStudy ? 1 : 0;
    }
}

} // namespace droll
