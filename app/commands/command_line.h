#pragma once

#include "core/model/job.h"

#include <QStringList>

#include <stdexcept>
#include <vector>

namespace CLI {
class App;
}

namespace droll {

/// Thrown for a command line that makes no sense. The exit code is 2.
class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& what) : std::runtime_error(what.toStdString()) {}
};

/// Declares one command's arguments. A name without a dash is positional, and required unless it is in [brackets];
/// a flag may be followed by a space and the name of its value, as in "--rate HZ". The help is in English, as the flags
/// are.
class Flags {
public:
    explicit Flags(CLI::App& app) : app_(app) {}

    /// `take` may throw UsageError.
    void value(const QString& name, const QString& help, std::function<void(const QString&)> take);
    void text(const QString& name, QString& target, const QString& help);
    /// The rest of the words, or a flag that may be repeated.
    void texts(const QString& name, QStringList& target, const QString& help);
    void flag(const QString& name, bool& target, const QString& help);
    /// `take` gets the index of the chosen name.
    void choice(const QString& name, const QStringList& names, const QString& help, std::function<void(int)> take);
    void number(const QString& name, double lowest, double highest, const QString& help,
                std::function<void(double)> take);
    /// Makes the flag that was declared last a required one.
    void require();

private:
    CLI::App& app_;
};

struct Command {
    /// Prints its result, or throws Error or UsageError.
    using Run = std::function<void(const Job&)>;
    enum class Program : std::uint8_t { Gui, Learn };

    QString name;
    QString help;
    /// Declares the arguments and returns what runs with them. Null for a command of another program.
    Run (*declare)(Flags&) = nullptr;
    Program program = Program::Gui;  ///< That other program.
    std::vector<Command> parts = {}; ///< Where the next word names the command, as in `droll text train`.
};

using Commands = std::vector<Command>;

/// Parses `words`, which start with the program, runs the command that they name, and returns the exit code.
/// `window` runs if they name none, with the study or an empty string.
[[nodiscard]] int runCommandLine(const QStringList& words, const Commands& commands,
                                 const std::function<void(const QString& study)>& window);

} // namespace droll
