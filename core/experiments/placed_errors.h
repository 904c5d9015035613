#pragma once

#include "core/model/error.h"

namespace droll {

/// Returns work(). An Error that it throws has `place` put before its own.
template <class Work>
auto placedAt(const QString& place, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        const Problem& problem = error.problem();
        throw Error(problem.cause, problem.remedy, problem.place.isEmpty() ? place : place + ", " + problem.place);
    }
}

} // namespace droll
