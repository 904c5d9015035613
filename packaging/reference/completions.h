#pragma once

#include "packaging/reference/command_tree.h"

namespace droll::reference {

/// Fills in @CASES@ of the script.
[[nodiscard]] QString bashCompletion(const Node& droll, QString frame);
[[nodiscard]] QString zshCompletion(const Node& droll);
[[nodiscard]] QString fishCompletion(const Node& droll);

} // namespace droll::reference
