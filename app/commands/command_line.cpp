#include "app/commands/command_line.h"

#include "app/commands/console.h"
#include "app/commands/system.h"
#include "core/model/version.h"
#include "core/runs/learn_process.h"
#include "core/storage/study_file.h"

#include <QFileInfo>
#include <QJsonArray>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace droll {
namespace {

constexpr int exitFailure = 1;
constexpr int exitUsage = 2;

using Words = std::vector<std::string>;

template <class Value>
CLI::Option* addOption(CLI::App& app, const QString& declared, const QString& help,
                       const std::function<void(const Value&)>& take) {
    QString name = declared.section(' ', 0, 0);
    const bool required = !name.startsWith('-') && !name.startsWith('[');
    return app.add_option_function<Value>(name.remove('[').remove(']').toStdString(), take, help.toStdString())
        ->type_name(declared.section(' ', 1).toStdString())
        ->required(required);
}

/// Lists them all, and declares the arguments of the one that the words name.
Command::Run declareCommands(CLI::App& app, const QStringList& words, const Commands& commands) {
    Command::Run run;
    for (const Command& command : commands) {
        CLI::App& own = *app.add_subcommand(command.name.toStdString(), command.help.toStdString());
        if (command.name == words.value(0)) {
            Flags flags(own);
            run = command.parts.empty() ? command.declare(flags)
                                        : declareCommands(*own.require_subcommand(1), words.mid(1), command.parts);
        }
    }
    return run;
}

QJsonArray describeArguments(const CLI::App& app) {
    QJsonArray arguments;
    for (const CLI::Option* option : app.get_options()) {
        arguments.append(QJsonObject{{"name", QString::fromStdString(option->get_name(false, true))},
                                     {"value", QString::fromStdString(option->get_type_name())},
                                     {"help", QString::fromStdString(option->get_description())},
                                     {"required", option->get_required()},
                                     {"repeated", option->get_expected_max() > 1}});
    }
    return arguments;
}

/// What packaging/reference makes the man page and the shell completions from.
QJsonArray describeCommands(const Commands& commands) {
    QJsonArray described;
    for (const Command& command : commands) {
        QJsonObject json{{"name", command.name}, {"help", command.help}, {"commands", describeCommands(command.parts)}};
        if (command.declare != nullptr || !command.parts.empty()) {
            CLI::App own;
            Flags flags(own);
            const Command::Run targets = command.parts.empty() ? command.declare(flags) : Command::Run();
            json["arguments"] = describeArguments(own);
        } else {
            json["program"] = command.program == Command::Program::Learn ? "droll-learn" : "droll-gui";
        }
        described.append(json);
    }
    return described;
}

void parseAndRun(CLI::App& app, const QStringList& words, const Commands& commands,
                 const std::function<void(const QString&)>& window) {
    QString study;
    Flags(app).text("[STUDY]", study, "The study to open in the window");
    if (words.mid(1) == QStringList{"--describe"}) {
        return printJson({{"name", "droll"},
                          {"help", QString::fromStdString(app.get_description())},
                          {"arguments", describeArguments(app)},
                          {"commands", describeCommands(commands)}});
    }
    const auto named = std::ranges::find(commands, words.value(1), &Command::name);
    if (named != commands.end() && named->declare == nullptr && named->parts.empty()) {
        if (named->program == Command::Program::Learn) {
            std::exit(runLearnOnConsole(words.mid(1)));
        }
        handOverTo("droll-gui", words.mid(1));
    }
    const Command::Run run = declareCommands(app, words.mid(1), commands);
    if (named == commands.end() && !words.value(1, "-").startsWith('-') && !StudyFile::looksLikeOne(words[1]) &&
        !QFileInfo::exists(words[1])) {
        throw UsageError(QString("There is no command or study \"%1\".").arg(words[1]));
    }
    Words reversed;
    std::transform(words.rbegin(), words.rend() - 1, std::back_inserter(reversed), std::mem_fn(&QString::toStdString));
    app.parse(reversed);
    if (run ? !study.isEmpty() : !app.get_subcommands().empty()) {
        throw UsageError(QString("The argument \"%1\" was not expected.").arg(study));
    }
    if (run) {
        run(consoleJob());
        finishOutput();
    } else {
        window(study);
    }
}

} // namespace

void Flags::value(const QString& name, const QString& help, std::function<void(const QString&)> take) {
    addOption<std::string>(app_, name, help,
                           [take = std::move(take)](const std::string& word) { take(QString::fromStdString(word)); });
}

void Flags::text(const QString& name, QString& target, const QString& help) {
    value(name, help, [&target](const QString& word) { target = word; });
}

void Flags::texts(const QString& name, QStringList& target, const QString& help) {
    addOption<Words>(app_, name, help, [&target](const Words& words) {
        std::ranges::transform(words, std::back_inserter(target), QString::fromStdString);
    })->allow_extra_args(!name.startsWith('-'));
}

void Flags::flag(const QString& name, bool& target, const QString& help) {
    app_.add_flag(name.toStdString(), target, help.toStdString());
}

void Flags::choice(const QString& name, const QStringList& names, const QString& help, std::function<void(int)> take) {
    value(name + ' ' + names.join('|'), help, [name, names, take = std::move(take)](const QString& word) {
        if (!names.contains(word.toLower())) {
            throw UsageError(QString("%1: choose one of %2.").arg(name, names.join(", ")));
        }
        take(static_cast<int>(names.indexOf(word.toLower())));
    });
}

void Flags::number(const QString& name, double lowest, double highest, const QString& help,
                   std::function<void(double)> take) {
    value(name, help, [=, take = std::move(take)](const QString& word) {
        bool isNumber = false;
        const double number = word.toDouble(&isNumber);
        if (!(isNumber && number >= lowest && number <= highest)) {
            throw UsageError(QString("%1: give a number from %2 to %3.").arg(name).arg(lowest).arg(highest));
        }
        take(number);
    });
}

void Flags::require() {
    app_.get_options().back()->required();
}

int runCommandLine(const QStringList& words, const Commands& commands,
                   const std::function<void(const QString&)>& window) {
    prepareConsole();
    CLI::App app("Droll: rate video continuously, see where raters disagree, export a gold standard.\n"
                 "Without a command it opens the window.",
                 "droll");
    app.set_version_flag("--version", std::string("droll ") + version());
    app.require_subcommand(0, 1);
    app.get_formatter()->column_width(38);
    try {
        parseAndRun(app, words, commands, window);
        return 0;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : exitUsage;
    } catch (const UsageError& error) {
        printNotes({error.what(), "Run with --help for more information."});
        return exitUsage;
    } catch (const std::exception& failure) {
        printError(problemOf(failure));
        return exitFailure;
    }
}

} // namespace droll
