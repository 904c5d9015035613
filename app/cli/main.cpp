#include "app/cli/commands.h"
#include "app/cli/evaluate_command.h"
#include "app/cli/snapshot_commands.h"
#include "app/cli/transcript_commands.h"
#include "app/commands/system.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    using namespace droll;
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    Commands commands;
    for (const Commands& group : {studyCommands(), analysisCommands(), snapshotCommands(), teamCommands(),
                                  Commands{exportCommand(), evaluateCommand()}, transcriptCommands()}) {
        commands.insert(commands.end(), group.begin(), group.end());
    }
    return runCommandLine(words, commands, [&](const QString&) { handOverTo("droll-gui", words.mid(1)); });
}
