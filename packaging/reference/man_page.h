#pragma once

#include "packaging/reference/command_tree.h"

namespace droll::reference {

/// Fills in @VERSION@, @OPTIONS@ and @COMMANDS@ of a page in roff.
[[nodiscard]] QString manPage(const Node& droll, QString frame);

} // namespace droll::reference
