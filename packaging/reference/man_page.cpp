#include "packaging/reference/man_page.h"

#include "core/model/version.h"

namespace droll::reference {
namespace {

QString roff(const QString& text) {
    QString escaped = "\\&";
    for (const QChar letter : text) {
        if (letter == '-') {
            escaped += "\\-";
        } else if (letter == '|') {
            escaped += "|\\:"; // A line may break here.
        } else if (letter.unicode() > '~' || QString("\\'`").contains(letter)) {
            escaped += QString::asprintf("\\[u%04X]", letter.unicode());
        } else {
            escaped += letter;
        }
    }
    return escaped;
}

QString usageOf(const Argument& argument) {
    if (!argument.isFlag()) {
        return "\\fI" + roff(argument.names[0]) + "\\fR" + (argument.repeated ? "..." : "");
    }
    return "\\fB" + roff(argument.names.join(", ")) + "\\fR" +
           (argument.value.isEmpty() ? QString() : " \\fI" + roff(argument.value) + "\\fR");
}

QString argumentList(const Node& node) {
    QString list;
    for (const Argument& argument : node.arguments) {
        if (node.words.size() > 1 && argument.names.contains("--help")) {
            continue;
        }
        list += ".TP\n" + usageOf(argument) + '\n';
        for (const QString& line : argument.help.split('\n')) {
            list += roff(line.trimmed()) + "\n.br\n";
        }
    }
    return list;
}

QString synopsisOf(const Node& node) {
    QString synopsis = "\\fB" + roff(node.words.join(' ')) + "\\fR";
    bool hasOptions = false;
    for (Argument argument : node.arguments) {
        if (argument.required || !argument.isFlag()) {
            argument.names = argument.names.first(1);
            synopsis += argument.required ? ' ' + usageOf(argument) : " [" + usageOf(argument) + ']';
        } else {
            hasOptions = hasOptions || !argument.names.contains("--help");
        }
    }
    return synopsis + (node.commands.empty() ? "" : " \\fICOMMAND\\fR") + (hasOptions ? " [\\fIOPTION\\fR...]" : "");
}

} // namespace

QString manPage(const Node& droll, QString frame) {
    QString commands;
    for (const Node& command : droll.commands) {
        for (const Node* node : command.all()) {
            commands += ".SS " + roff(node->words.mid(1).join(' ')) + '\n' + synopsisOf(*node) + "\n.PP\n" +
                        roff(node->help) + ".\n" +
                        (command.program == "droll-learn" ? "Needs \\fBdroll\\-learn\\fR.\n" : "") +
                        argumentList(*node);
        }
    }
    return frame.replace("@VERSION@", version())
        .replace("@OPTIONS@\n", argumentList(droll))
        .replace("@COMMANDS@\n", commands);
}

} // namespace droll::reference
