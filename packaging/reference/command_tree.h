#pragma once

#include <QStringList>

#include <vector>

namespace droll::reference {

struct Argument {
    QStringList names; ///< "-o" and "--output", or the one name of a positional argument.
    QString value;     ///< What follows a flag, such as "FILE" or "text|csv"; empty if nothing does.
    QString help;      ///< Further lines are a list of "choice: meaning".
    bool required = false;
    bool repeated = false;

    [[nodiscard]] bool isFlag() const { return names[0].startsWith('-'); }
    [[nodiscard]] QString summary() const;
    [[nodiscard]] QStringList choices() const;
    [[nodiscard]] bool takesPath() const;
};

struct Node {
    QStringList words; ///< From "droll" on.
    QString help;
    QString program; ///< The sibling that runs it, or empty.
    std::vector<Argument> arguments;
    std::vector<Node> commands;

    /// This one and all below it, each before its own commands.
    [[nodiscard]] std::vector<const Node*> all() const;
};

/// Asks droll and its siblings, in that order, for their commands. Throws Error if droll names a command that the
/// sibling lacks. The commands of a sibling that is not among the programs have no arguments.
[[nodiscard]] Node readCommandTree(const QStringList& programs);

} // namespace droll::reference
