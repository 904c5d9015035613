#include "app/commands/system.h"

#include "core/model/error.h"
#include "core/model/text.h"

#include <QFile>
#include <QLoggingCategory>
#include <QProcess>
#include <QStandardPaths>

#include <algorithm>
#include <array>
#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <thread>
#include <vector>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace droll {

void prepareConsole() {
#ifdef Q_OS_WIN
    // droll-gui has no console of its own, so its commands print on that of droll.
    AttachConsole(ATTACH_PARENT_PROCESS);
    SetConsoleOutputCP(CP_UTF8);
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode)) {
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    // A table that is printed has the same line ends as one that is written to a file.
    if (const int output = fileno(stdout); output >= 0) {
        _setmode(output, _O_BINARY);
    }
#endif
}

bool errorsGoToTerminal() {
    const int errors = fileno(stderr);
    return errors >= 0 && isatty(errors) != 0;
}

bool hasDisplay() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
#endif
}

void useNoDisplay() {
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    // Those two always have a display, and their own platforms know where the fonts are.
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    // On a server Qt would complain that there is no desktop session, which no command needs.
    QLoggingCategory::setFilterRules("default.warning=false");
}

void reuseFreedMemory() {
#ifdef __GLIBC__
    constexpr int megabyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, 32 * megabyte);
    mallopt(M_TRIM_THRESHOLD, 256 * megabyte);
    mallopt(M_TOP_PAD, 64 * megabyte);
    // Aligned blocks of ever new sizes leave holes that glibc never fills again: gigabytes within an hour of training.
    static const std::jthread trimmer([](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any stopped;
        while (!stopped.wait_for(lock, stop, std::chrono::seconds(15), [&] { return stop.stop_requested(); })) {
            malloc_trim(0);
        }
    });
#endif
}

void handOverTo(const QString& name, const QStringList& arguments) {
    const QString program = QStandardPaths::findExecutable(name, {QCoreApplication::applicationDirPath()});
#ifdef Q_OS_WIN
    if (const int exitCode = QProcess::execute(program, arguments); exitCode >= 0) {
        std::exit(exitCode);
    }
#else
    // Replacing this process keeps its id, so signals reach the program that does the work.
    QByteArrayList words;
    std::ranges::transform(QStringList{program} + arguments, std::back_inserter(words), QFile::encodeName);
    std::vector<char*> pointers;
    for (QByteArray& word : words) {
        pointers.push_back(word.data());
    }
    pointers.push_back(nullptr);
    execv(pointers[0], pointers.data());
#endif
    throw Error(Tr::tr("The program %1 could not be run.").arg(name),
                Tr::tr("It belongs in the same folder as droll. Build or install Droll again."),
                QCoreApplication::applicationDirPath());
}

} // namespace droll
