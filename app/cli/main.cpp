#include "app/cli/commands.h"
#include "app/cli/transcript_commands.h"
#include "app/commands/system.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    using namespace droll;
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    Commands commands;
    for (const Commands& group : {studyCommands(), analysisCommands(), snapshotCommands(), teamCommands(),
                                  Commands{exportCommand(), evaluateCommand(), fuseCommand()}, transcriptCommands()}) {
        commands.insert(commands.end(), group.begin(), group.end());
    }
    commands.push_back({"features", "Extract, list or export a study's features", nullptr, Command::Program::Learn});
    commands.push_back({"faces", "Find the faces, and say which is the subject's", nullptr, Command::Program::Learn});
    commands.push_back({"clips", "Propose clips where the subject speaks", nullptr, Command::Program::Learn});
    commands.push_back(
        {"predict", "Extract a saved model's features from media, and apply it", nullptr, Command::Program::Learn});
    commands.push_back({"train", "Train a model, and score it on held-out subjects", nullptr, Command::Program::Learn});
    commands.push_back({"apply", "Apply a saved model to the features of a study", nullptr, Command::Program::Learn});
    commands.push_back({"transcribe", "Transcribe speech, or align a text to it", nullptr, Command::Program::Learn});
    commands.push_back({"text", "Find humor in texts", nullptr, Command::Program::Learn});
    commands.push_back(
        {"experiment", "Train a list of runs, and lay out their tables", nullptr, Command::Program::Learn});
    return runCommandLine(words, commands, [&](const QString&) { handOverTo("droll-gui", words.mid(1)); });
}
