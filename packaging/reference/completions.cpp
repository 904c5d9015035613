#include "packaging/reference/completions.h"

#include <QRegularExpression>

namespace droll::reference {
namespace {

/// As one word in any of the three shells.
QString quoted(QString text) {
    return '\'' + text.replace('\'', "'\\''") + '\'';
}

QStringList commandNames(const Node& node) {
    QStringList names;
    for (const Node& command : node.commands) {
        names.append(command.words.last());
    }
    return names;
}

QString zshFunctionName(const Node& node) {
    return '_' + node.words.join('_');
}

QString zshFlag(const Argument& flag, const QString& name) {
    static const QRegularExpression special(R"(([\[\]:]))");
    QString spec = (flag.repeated ? "*" : "") + name + (name.startsWith("--") && !flag.value.isEmpty() ? "=[" : "[") +
                   flag.summary().replace(special, "\\\\1") + ']';
    if (!flag.value.isEmpty()) {
        const QString choices = flag.choices().join(' ');
        const QString paths = choices.isEmpty() ? "_files" : "{_files; compadd " + choices + '}';
        spec += ':' + QString(flag.value).replace(special, "\\\\1") + ':' +
                (flag.takesPath() ? paths : '(' + choices + ')');
    }
    return quoted(spec);
}

QString zshFunction(const Node& node) {
    QStringList specs;
    bool takesPaths = false;
    for (const Argument& argument : node.arguments) {
        takesPaths = takesPaths || !argument.isFlag();
        for (const QString& name : argument.isFlag() ? argument.names : QStringList()) {
            specs.append(zshFlag(argument, name));
        }
    }
    const QString next = " \\\n        ";
    if (node.commands.empty()) {
        return zshFunctionName(node) + "() {\n    _arguments" + next + (specs << "'*:file:_files'").join(next) +
               "\n}\n\n";
    }
    QStringList commands;
    for (const Node& command : node.commands) {
        commands.append(quoted(command.words.last() + ':' + command.help));
    }
    return QString(R"(%1() {
    local curcontext=$curcontext state line commands=(
        %2
    )
    _arguments -C%3
    case $state in
    command) _describe command commands%4 ;;
    rest) (($+functions[%1_$words[1]])) && %1_$words[1] ;;
    esac
}

)")
        .arg(zshFunctionName(node), commands.join("\n        "),
             next + (specs << "'1: :->command'"
                           << "'*:: :->rest'")
                        .join(next),
             takesPaths ? "; _files -g '*.droll'" : "");
}

QString fishFlag(const Argument& flag) {
    QString options;
    for (const QString& name : flag.names) {
        options += name.startsWith("--") ? " -l " + name.mid(2) : " -s " + name.mid(1);
    }
    if (!flag.value.isEmpty()) {
        options += flag.takesPath() ? " -r -F" : " -x";
    }
    if (!flag.choices().isEmpty()) {
        options += " -a " + quoted(flag.choices().join(' '));
    }
    return options + " -d " + quoted(flag.summary());
}

} // namespace

QString bashCompletion(const Node& droll, QString frame) {
    QString cases;
    for (const Node* node : droll.all()) {
        QStringList flags;
        QString values;
        for (const Argument& argument : node->arguments) {
            if (argument.isFlag()) {
                flags += argument.names;
            }
            if (argument.isFlag() && !argument.value.isEmpty()) {
                values += QString("        %1) value=%2 choices=%3 ;;\n")
                              .arg(argument.names.join(" | "), argument.takesPath() ? "path" : "word",
                                   quoted(argument.choices().join(' ')));
            }
        }
        cases +=
            QString(
                "    %1)\n        commands=%2\n        flags=%3\n        case $prev in\n%4        esac\n        ;;\n")
                .arg(quoted(node->words.join(' ')), quoted(commandNames(*node).join(' ')), quoted(flags.join(' ')),
                     values);
    }
    return frame.replace("@CASES@\n", cases);
}

QString zshCompletion(const Node& droll) {
    QString script = "#compdef droll\n\n";
    for (const Node* node : droll.all()) {
        script += zshFunction(*node);
    }
    return script + "_droll \"$@\"\n";
}

QString fishCompletion(const Node& droll) {
    QString script = R"(# Whether the words after droll match the pattern.
function __droll_at
    string match -q -- $argv[1] (string join ' ' -- droll (commandline -opc)[2..] '')
end

)";
    for (const Node* node : droll.all()) {
        const QString start = QString("complete -c droll -n '__droll_at \"%1 %2\"'")
                                  .arg(node->words.join(' '), node->commands.empty() ? "*" : "");
        for (const Node& command : node->commands) {
            script += start + (node == &droll ? " -a " : " -f -a ") + command.words.last() + " -d " +
                      quoted(command.help) + '\n';
        }
        for (const Argument& argument : node->arguments) {
            script += argument.isFlag() ? start + fishFlag(argument) + '\n' : QString();
        }
    }
    return script;
}

} // namespace droll::reference
