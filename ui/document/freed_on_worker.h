#pragma once

#include <QThreadPool>

#include <memory>

namespace droll {

/// Shares a value that pages read. They let go of it last, and giving the memory of a large study back would stall the
/// GUI thread, so another thread destroys it.
template <class Value>
[[nodiscard]] std::shared_ptr<Value> freedOnWorker(Value value) {
    return {new Value(std::move(value)), [](const Value* unused) {
                // There is no pool once the application is going down.
                if (QThreadPool* pool = QThreadPool::globalInstance()) {
                    pool->start([unused] { delete unused; });
                } else {
                    delete unused;
                }
            }};
}

} // namespace droll
