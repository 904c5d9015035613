#pragma once

#include "core/hub/stored_tensors.h"

namespace droll {

enum class TorchFileKind : std::uint8_t { Checkpoint, Script, Other };

/// Tells what torch.save writes from what torch.jit.save writes. Throws Error.
[[nodiscard]] TorchFileKind torchFileKind(const QString& path);

/// The state dictionary in a file of torch.save, in today's zip format or the one before PyTorch 1.6. It may be under
/// the key "state_dict". None of the file's code runs. Throws Error.
[[nodiscard]] StoredTensors readCheckpoint(const QString& path);

} // namespace droll
