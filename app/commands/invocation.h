#pragma once

#include "app/commands/command_line.h"

#include <memory>

namespace droll {

/// For Command::declare, where a class declares the flags in its constructor and has the command as `run(job)`.
template <class Invocation>
Command::Run declareInvocation(Flags& flags) {
    return [invocation = std::make_shared<Invocation>(flags)](const Job& job) { invocation->run(job); };
}

} // namespace droll
