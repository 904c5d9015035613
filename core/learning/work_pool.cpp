#include "core/learning/work_pool.h"

#include "core/model/error.h"
#include "core/model/text.h"
#include "core/tensors/torch.h"

#include <QThread>

#include <mutex>
#include <thread>

namespace droll {
namespace {

void prepareComputingThread() {
    at::init_num_threads();
    // Gradients that fade below the smallest normal float would make each product many times slower.
    at::globalContext().setFlushDenormal(true);
}

void callWithPlainErrors(const std::function<void(std::size_t)>& work, std::size_t index) {
    try {
        work(index);
    } catch (const c10::Error& error) {
        throw Error(Tr::tr("LibTorch failed: %1").arg(QString::fromStdString(error.msg()).section('\n', 0, 0)),
                    Tr::tr("If memory ran out, use fewer threads or a smaller batch."));
    }
}

} // namespace

WorkPool::WorkPool(int threads)
    : spare_((threads > 0 ? threads : QThread::idealThreadCount()) - 1), torchThreadsBefore_(at::get_num_threads()) {
    at::set_num_threads(1);
    prepareComputingThread();
}

WorkPool::~WorkPool() {
    at::globalContext().setFlushDenormal(false);
    at::set_num_threads(torchThreadsBefore_);
}

bool WorkPool::takeSpare() {
    int spare = spare_;
    while (spare > 0 && !spare_.compare_exchange_weak(spare, spare - 1)) {
    }
    return spare > 0;
}

void WorkPool::each(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::exception_ptr> failures(count);
    const auto attempt = [&](std::size_t index) {
        try {
            callWithPlainErrors(work, index);
        } catch (...) {
            next = count;
            failures[index] = std::current_exception();
        }
    };
    const auto help = [&] {
        prepareComputingThread();
        for (std::size_t index = next++; index < count; index = next++) {
            attempt(index);
        }
        ++spare_;
    };
    std::vector<std::jthread> helpers;
    for (std::size_t index = next++; index < count; index = next++) {
        for (std::size_t waiting = next; waiting < count && takeSpare(); ++waiting) {
            helpers.emplace_back(help);
        }
        attempt(index);
    }
    if (!helpers.empty()) {
        // While this thread only waits, its core is spare.
        ++spare_;
        helpers.clear();
        --spare_;
    }
    for (const std::exception_ptr& failure : failures) {
        if (failure) {
            std::rethrow_exception(failure);
        }
    }
}

} // namespace droll
