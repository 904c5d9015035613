#pragma once

#include <QStringList>

// All that the programs do differently from one operating system to another.
namespace droll {

/// Makes the console take UTF-8 and the escape codes of the progress line. Call it before anything is printed.
void prepareConsole();

[[nodiscard]] bool errorsGoToTerminal();

/// False where opening a window is sure to fail.
[[nodiscard]] bool hasDisplay();

/// Makes the QApplication that is created next work without a display.
void useNoDisplay();

/// Makes the allocator keep what is freed, for some seconds. A network frees and allocates the same large
/// blocks at each step, and would otherwise pay for fresh pages each time.
void reuseFreedMemory();

/// Ends this program as the one of that name in its folder ends. Throws Error if that cannot be run.
[[noreturn]] void handOverTo(const QString& name, const QStringList& arguments);

} // namespace droll
